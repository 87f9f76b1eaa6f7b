package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// A Preview is the ways in which a line can go. It takes no unknown trap to spring.
type Preview[A any] struct {
	// Ways has those together in which the opponent answers alike, and of them the likeliest first. The first
	// answers decline, where they can.
	Ways []Way[A]
	// More says that some cases were left out, as they were too many. The chances are then too low.
	More bool
	// Assumes is as in a [Result].
	Assumes []string
}

// A Way is the cases of a line in which the same rules act on the same places, and the opponent answers alike.
type Way[A any] struct {
	// Chance is how likely those cases are, given the opponent's answers.
	Chance float64
	Cases  int
	// Moves are those of the first case, which Given words if it names a card. They stop short where the rest of
	// the line is not legal.
	Moves []Move[A]
	Given string
	// Untold says that the last move reads what cannot be known, such as the size of a deck that was left out.
	// It has no events, and its views are those before it.
	Untold bool
}

// mostPreviewed bounds the actions that one preview plays.
const mostPreviewed = 600

// Preview plays some actions of the question's player in every case, and against every answer that the opponent
// has within the turn. If the line is legal in no case, the error is a refusal.
func (q *Question[A]) Preview(line ...A) (Preview[A], error) {
	if len(line) == 0 {
		return Preview[A]{}, errors.New("there is no action to preview")
	}
	p := previewer[A]{solver: newSolver(context.Background(), q, q.ToAct(), 0), wayOf: map[string]int{}}
	p.play(trial[A]{game: p.root, chance: 1, rest: line[1:]}, p.player, line[0])
	if !p.isLegal && p.refusal != nil {
		return Preview[A]{}, p.refusal
	}
	p.sortWays()
	p.preview.Assumes = p.assumptions()
	return p.preview, nil
}

// IsSure reports whether a legal action does the same in every case, unknown traps aside.
func (q *Question[A]) IsSure(action A) bool {
	how := unknown.Case{Player: unknown.Side(q.ToAct()), Declines: true, Probes: true}
	err := q.applyIn(&how, q.Game(), q.ToAct(), action)
	return err == nil && !how.Branches && !how.Untold
}

func (q *Question[A]) applyIn(how *unknown.Case, g Game[A], player core.Player, action A) error {
	how.Begin()
	if q.hooks.Table != nil {
		table := q.hooks.Table(g)
		table.Case = how
		defer func() { table.Case = nil }()
	}
	return g.Apply(player, action)
}

type previewer[A core.Action] struct {
	*solver[A]
	preview Preview[A]
	// wayOf has each way's place among them, by its key.
	wayOf map[string]int
	plays int
	// isLegal says that some case has played the whole line, and refusal is the first that another has met.
	isLegal bool
	refusal error
}

// A trial is one case of a line, so far.
type trial[A core.Action] struct {
	game   Game[A]
	chance float64
	facts  []unknown.Fact
	// moves have no views yet; games has the game after each.
	moves  []Move[A]
	games  []Game[A]
	untold bool
	// rest are the actions of the line that are left.
	rest []A
}

// play goes on from a trial with each case of an action.
func (p *previewer[A]) play(from trial[A], player core.Player, action A) {
	how := unknown.Case{Player: unknown.Side(p.player), Declines: true}
	for hasCase := true; hasCase; hasCase = how.Next() {
		if p.plays++; p.plays > mostPreviewed {
			p.preview.More = true
			return
		}
		g, move := clone(from.game, nil), Move[A]{Player: player, Action: action}
		g.Listen(func(e core.Event) { move.Events = append(move.Events, e) })
		if err := p.question.applyIn(&how, g, player, action); err != nil {
			p.refusal = cmp.Or(p.refusal, err)
			p.add(from)
			return
		}
		p.goOn(from.after(move, g, how.Course))
	}
}

func (t trial[A]) after(move Move[A], g Game[A], course unknown.Course) trial[A] {
	if t.untold = course.Untold; t.untold {
		move.Events = nil
	} else {
		t.game = g
	}
	t.chance *= course.Chance
	t.facts = slices.Concat(t.facts, course.Facts)
	t.moves = append(slices.Clip(t.moves), move)
	t.games = append(slices.Clip(t.games), t.game)
	return t
}

// goOn plays the opponent's answers, or else the next action of the line.
func (p *previewer[A]) goOn(t trial[A]) {
	goesOn := !t.untold && !t.game.Outcome().Over() && !p.isLate(t.game)
	switch opponent := p.player.Opponent(); {
	case goesOn && t.game.ToAct() == opponent:
		for _, answer := range slices.Backward(t.game.Actions(nil)) { // the last declines, where they can
			p.play(t, opponent, answer)
		}
	case goesOn && len(t.rest) > 0:
		next := t.rest[0]
		t.rest = t.rest[1:]
		p.play(t, p.player, next)
	default:
		p.isLegal = true
		p.add(t)
	}
}

// add counts a trial that has ended.
func (p *previewer[A]) add(t trial[A]) {
	for _, fact := range t.facts {
		p.learned[fact.Side] = true
	}
	key := t.key()
	if _, isKnown := p.wayOf[key]; !isKnown {
		p.wayOf[key] = len(p.preview.Ways)
		p.preview.Ways = append(p.preview.Ways, p.newWay(t))
	}
	way := &p.preview.Ways[p.wayOf[key]]
	way.Chance += t.chance
	way.Cases++
}

// key is the same for the trials of one way.
func (t trial[A]) key() string {
	var key strings.Builder
	for _, m := range t.moves {
		fmt.Fprintln(&key, m.Action)
		for _, e := range m.Events {
			fmt.Fprintln(&key, e.Kind, e.Rule, e.Player, e.Target)
		}
	}
	return key.String()
}

func (p *previewer[A]) newWay(t trial[A]) Way[A] {
	way := Way[A]{Moves: slices.Clone(t.moves), Untold: t.untold}
	for i, g := range t.games {
		way.Moves[i].Views = p.question.viewsOf(g)
	}
	if len(t.facts) > 0 {
		way.Given = strings.Join(p.wording().clauses(t.facts), ", and ")
	}
	return way
}

func (p *previewer[A]) sortWays() {
	met := slices.Clone(p.preview.Ways)
	firstAlike := func(way Way[A]) int {
		sameAction := func(a, b Move[A]) bool { return a.Action == b.Action }
		return slices.IndexFunc(met, func(other Way[A]) bool { return slices.EqualFunc(way.Moves, other.Moves, sameAction) })
	}
	slices.SortStableFunc(p.preview.Ways, func(a, b Way[A]) int {
		return cmp.Or(cmp.Compare(firstAlike(a), firstAlike(b)), cmp.Compare(b.Chance, a.Chance))
	})
}

func (p *previewer[A]) assumptions() (notes []string) {
	if p.learned != [2]bool{} {
		notes = p.question.assumes(p.learned)
	}
	opponent := p.player.Opponent()
	if p.hooks.Table != nil && p.hooks.Table(p.root).HasStandIn(unknown.Side(opponent), unknown.Traps) {
		notes = append(notes, fmt.Sprintf("This leaves out %v's unknown traps, which may stop it.", opponent))
	}
	return notes
}
