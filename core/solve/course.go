package solve

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// A course is how a plan goes on from one world: the steps of the player's action, or of each of the
// opponent's answers.
type course[A core.Action] struct {
	choices [][]step[A]
	isAsked bool // the opponent
}

// A step is one way in which an action goes.
type step[A core.Action] struct {
	move         Move[A]
	facts        []unknown.Fact
	chance, wins float64
	// next is nil once the turn is won or given up.
	next *course[A]
}

// writeOdds fills in the lines of a plan.
func (s *solver[A]) writeOdds(best *plan[A], result *Result[A]) {
	s.looks = true
	o := newOddsSearch(s.tree)
	if !result.BestFound {
		best, result.Shortest = o.shorten(s.root, best, s.budget)
	}
	played := s.played
	o.tells, o.until = true, math.MaxInt
	u := unfolder[A]{o, map[*plan[A]][]*course[A]{}}
	start := u.unfold(situation[A]{{game: s.root, weight: 1}}, []choice[A]{{}}, best)[0]
	s.played = played
	if s.ctx.Err() != nil {
		return
	}
	names := s.wording()
	writeLines(start, names, result)
	if best.odds() < 1 {
		result.Condition, result.BeatenBy = conditionOf(start, names)
	}
}

// An unfolder plays plans again, to tell their courses.
type unfolder[A core.Action] struct {
	*oddsSearch[A]
	done map[*plan[A]][]*course[A]
}

// coursesOf returns one for each world of a situation.
func (u unfolder[A]) coursesOf(s situation[A], p *plan[A]) []*course[A] {
	switch {
	case p == nil:
		return make([]*course[A], len(s))
	case u.done[p] != nil:
	case s[0].game.ToAct() == u.player:
		u.done[p] = u.unfold(s, inEveryWorld(s, p.action), p)
	default:
		u.done[p] = u.unfold(s, answersIn(s), p)
	}
	return u.done[p]
}

func (u unfolder[A]) unfold(s situation[A], choices []choice[A], p *plan[A]) []*course[A] {
	all, _ := u.spreadOut(s, choices) // as when the plan was made
	next := make([][]*course[A], len(all.next))
	for i := range all.next {
		next[i] = u.coursesOf(all.next[i], p.next[i])
	}
	mover := s[0].game.ToAct()
	steps := make([][]step[A], len(choices))
	for _, w := range all.ways {
		st := step[A]{move: Move[A]{Player: core.Onlooker, Picks: w.picks}, facts: w.facts, chance: w.chance}
		if action := choices[w.choice].action; action != nil {
			st.move.Player, st.move.Action = mover, *action
		}
		switch w.standing {
		case won:
			st.wins = 1
		case open:
			st.wins, st.next = p.next[w.situation].winsIn(w.world), next[w.situation][w.world]
		}
		steps[w.choice] = append(steps[w.choice], st)
	}
	courses := make([]*course[A], len(s))
	for i, c := range choices {
		if courses[c.world] == nil {
			courses[c.world] = &course[A]{isAsked: mover != u.player}
		}
		courses[c.world].choices = append(courses[c.world].choices, steps[i])
	}
	return courses
}

// worst returns the steps of the choice that wins least.
func (c *course[A]) worst() []step[A] {
	oddsOf := func(steps []step[A]) float64 {
		var t tally
		for _, st := range steps {
			t.add(st.chance, st.wins)
		}
		return t.odds()
	}
	return slices.MinFunc(c.choices, func(a, b []step[A]) int { return cmp.Compare(oddsOf(a), oddsOf(b)) })
}

// winning returns the steps that can win: the last choice's first, and of each choice first those after
// which the opponent is not asked, and then the likeliest.
func (c *course[A]) winning() (steps []step[A]) {
	rank := func(st step[A]) float64 {
		if st.next != nil && st.next.isAsked {
			return st.chance*st.wins - 1
		}
		return st.chance * st.wins
	}
	for _, choice := range slices.Backward(c.choices) {
		choice = slices.DeleteFunc(slices.Clone(choice), func(st step[A]) bool { return st.wins == 0 })
		slices.SortStableFunc(choice, func(a, b step[A]) int { return cmp.Compare(rank(b), rank(a)) })
		steps = append(steps, choice...)
	}
	return steps
}

// A trail is some steps from the start.
type trail[A core.Action] []step[A]

// follow returns a trail to its likeliest win, and the other trails that it has passed by.
func (t trail[A]) follow(from *course[A]) (whole trail[A], others []trail[A]) {
	for whole = t; from != nil; from = whole[len(whole)-1].next {
		steps := from.winning()
		for _, st := range steps[1:] {
			others = append(others, append(slices.Clone(whole), st))
		}
		whole = append(slices.Clone(whole), steps[0])
	}
	return whole, others
}

func (t trail[A]) moves() (moves []Move[A]) {
	for _, st := range t {
		moves = append(moves, st.move)
	}
	return moves
}

func (t trail[A]) facts() (facts []unknown.Fact) {
	for _, st := range t {
		facts = append(facts, st.facts...)
	}
	return facts
}

// writeLines fills in the line, and a branch for each win that has other actions.
func writeLines[A core.Action](start *course[A], names wording, result *Result[A]) {
	const mostTrails = 5000
	main, others := trail[A]{}.follow(start)
	result.Moves = main.moves()
	lines := [][]A{actionsOf(result.Moves)}
	facts := [][]unknown.Fact{nil}
	for tried := 0; len(others) > 0 && tried < mostTrails && !result.MoreBranches; tried++ {
		whole, more := others[0].follow(others[0][len(others[0])-1].next)
		others = append(others[1:], more...)
		line := actionsOf(whole.moves())
		i := slices.IndexFunc(lines, func(earlier []A) bool { return slices.Equal(earlier, line) })
		switch {
		case i >= 0:
			facts[i] = append(facts[i], whole.facts()...)
		case len(result.Branches) == mostBranches:
			result.MoreBranches = true
		default:
			branch := Branch[A]{After: sharedStart(lines, line), Line: line, Moves: whole.moves()}
			result.Branches = append(result.Branches, branch)
			lines = append(lines, line)
			facts = append(facts, whole.facts())
		}
	}
	result.MoreBranches = result.MoreBranches || len(others) > 0
	for i := range result.Branches {
		result.Branches[i].Given = names.given(facts[i+1], fmt.Sprint(lines[i+1]))
	}
}

// sharedStart returns how many actions of a line, but for its last, begin one of some others too.
func sharedStart[A core.Action](others [][]A, line []A) (most int) {
	for _, other := range others {
		shared := 0
		for shared < min(len(other), len(line)-1) && other[shared] == line[shared] {
			shared++
		}
		most = max(most, shared)
	}
	return most
}
