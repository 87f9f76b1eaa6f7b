package solve

import (
	"cmp"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
)

// A plan is a way to play a situation. The nil plan never wins.
type plan[A core.Action] struct {
	// wins has the chance of a win in each world. It is 1 only if no case loses.
	wins []float64
	// action is the player's, and next has a plan for each situation that can follow.
	action A
	next   []*plan[A]
	// length is the most actions that one of its wins takes.
	length int32
}

const (
	// tolerance is less than any difference of odds that matters, and more than the errors of rounding.
	tolerance = 1e-12
	mostPlans = 64 // that are kept for one situation
)

// odds returns the chance of a win from a situation of one world.
func (p *plan[A]) odds() float64 { return p.winsIn(0) }

func (p *plan[A]) winsIn(world int) float64 {
	if p == nil {
		return 0
	}
	return p.wins[world]
}

// mean returns the chance of a win by a situation's weights.
func (p *plan[A]) mean(s situation[A]) float64 {
	var t tally
	for i, w := range s {
		t.add(w.weight, p.wins[i])
	}
	return t.odds()
}

// A tally adds up the chances of winning and of losing.
type tally struct{ win, loss float64 }

func (t *tally) add(chance, wins float64) {
	t.win += chance * wins
	t.loss += chance * (1 - wins)
}

// odds never rounds a loss away.
func (t tally) odds() float64 {
	if t.loss == 0 {
		return 1
	}
	return min(t.win/(t.win+t.loss), math.Nextafter(1, 0))
}

// A draft is a plan for some of the next situations, with what each choice then comes to so far.
type draft[A core.Action] struct {
	next    []*plan[A]
	tallies []tally
}

// combine returns the plans that take one of the options for each next situation.
func (o *oddsSearch[A]) combine(s situation[A], all spread[A], options [][]*plan[A]) (plans []*plan[A]) {
	first := draft[A]{make([]*plan[A], len(options)), make([]tally, len(all.choices))}
	waysTo := make([][]way, len(options))
	for _, w := range all.ways {
		switch w.standing {
		case won:
			first.tallies[w.choice].add(w.chance, 1)
		case lost:
			first.tallies[w.choice].add(w.chance, 0)
		case open:
			waysTo[w.situation] = append(waysTo[w.situation], w)
		}
	}
	drafts := []draft[A]{first}
	for i, ways := range waysTo {
		drafts = extend(drafts, i, ways, options[i])
		if len(options[i]) > 1 {
			drafts = o.keepBestDrafts(s, all.choices, drafts)
		}
	}
	for _, d := range drafts {
		if p := d.finish(len(s), all.choices); slices.Max(p.wins) > 0 {
			plans = append(plans, p)
		}
	}
	return plans
}

// extend returns each draft with each of the options for one more situation.
func extend[A core.Action](drafts []draft[A], situation int, ways []way, options []*plan[A]) (longer []draft[A]) {
	if len(options) == 0 {
		options = []*plan[A]{nil}
	}
	for _, d := range drafts {
		for _, option := range options {
			with := d
			if len(options) > 1 {
				with = draft[A]{slices.Clone(d.next), slices.Clone(d.tallies)}
			}
			with.next[situation] = option
			for _, w := range ways {
				with.tallies[w.choice].add(w.chance, option.winsIn(w.world))
			}
			longer = append(longer, with)
		}
	}
	return longer
}

// finish has the opponent make the choice that is worst for the player in each world.
func (d draft[A]) finish(worlds int, choices []choice[A]) *plan[A] {
	p := &plan[A]{wins: slices.Repeat([]float64{1}, worlds), next: d.next}
	for i, c := range choices {
		p.wins[c.world] = min(p.wins[c.world], d.tallies[i].odds())
	}
	for _, next := range d.next {
		if next != nil {
			p.length = max(p.length, next.length)
		}
	}
	if choices[0].action != nil {
		p.length++
	}
	return p
}

func (o *oddsSearch[A]) keepBestDrafts(s situation[A], choices []choice[A], drafts []draft[A]) []draft[A] {
	worth := func(d draft[A]) (sum float64) {
		for i, c := range choices {
			sum += s[c.world].weight * d.tallies[i].win
		}
		return sum
	}
	slices.SortStableFunc(drafts, func(a, b draft[A]) int { return cmp.Compare(worth(b), worth(a)) })
	kept, isWhole := unbeaten(drafts, func(a, b draft[A]) bool {
		return slices.EqualFunc(a.tallies, b.tallies, func(a, b tally) bool { return a.win >= b.win })
	})
	o.isInexact = o.isInexact || !isWhole
	return kept
}

// keepBest puts first the best plan by a situation's weights, and of several the shortest.
func (o *oddsSearch[A]) keepBest(s situation[A], plans []*plan[A], keepsAll bool) []*plan[A] {
	slices.SortStableFunc(plans, func(a, b *plan[A]) int {
		ofA, ofB := a.mean(s), b.mean(s)
		if math.Abs(ofA-ofB) > tolerance || ofA == 1 != (ofB == 1) {
			return cmp.Compare(ofB, ofA)
		}
		return cmp.Compare(a.length, b.length)
	})
	if !keepsAll {
		return plans[:min(1, len(plans))]
	}
	kept, isWhole := unbeaten(plans, func(a, b *plan[A]) bool {
		return slices.EqualFunc(a.wins, b.wins, func(a, b float64) bool { return a >= b })
	})
	o.isInexact = o.isInexact || !isWhole
	return kept
}

// unbeaten returns the entries of a list, the best first, that no earlier one is as good as in every way. It
// reports whether there was room for them all.
func unbeaten[T any](list []T, isAsGood func(a, b T) bool) (kept []T, isWhole bool) {
	for _, entry := range list {
		if slices.ContainsFunc(kept, func(earlier T) bool { return isAsGood(earlier, entry) }) {
			continue
		}
		if len(kept) == mostPlans {
			return kept, false
		}
		kept = append(kept, entry)
	}
	return kept, true
}
