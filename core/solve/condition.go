package solve

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The words for what a win depends on.

// walk visits each step of a plan against the best answers, with how likely it is. It goes on from a step
// only if visit says so.
func walk[A core.Action](start *course[A], visit func(st step[A], chance float64) (goesOn bool)) {
	for level := map[*course[A]]float64{start: 1}; len(level) > 0; {
		next := map[*course[A]]float64{}
		for c, chance := range level {
			for _, st := range c.worst() {
				if visit(st, chance*st.chance) && st.next != nil {
					next[st.next] += chance * st.chance
				}
			}
		}
		level = next
	}
}

// explains reports whether every way to one ending, a win or else a loss, has one of some facts.
func explains[A core.Action](start *course[A], facts []unknown.Fact, isWin bool) bool {
	isExplained := len(facts) > 0
	walk(start, func(st step[A], _ float64) bool {
		if slices.ContainsFunc(st.facts, func(f unknown.Fact) bool { return slices.Contains(facts, f) }) {
			return false
		}
		isExplained = isExplained && (st.next != nil || st.wins == 1 != isWin)
		return true
	})
	return isExplained
}

// conditionOf words what a plan's win depends on, and names the cards that are sure to stop it.
func conditionOf[A core.Action](start *course[A], names wording) (condition string, beatenBy []string) {
	tallies := map[unknown.Fact]tally{}
	walk(start, func(st step[A], chance float64) bool {
		for _, fact := range st.facts {
			t := tallies[fact]
			t.add(chance, st.wins)
			tallies[fact] = t
		}
		return true
	})
	where := func(has func(tally) bool) []unknown.Fact {
		return slices.DeleteFunc(slices.Collect(maps.Keys(tallies)), func(f unknown.Fact) bool { return !has(tallies[f]) })
	}
	losing := where(func(t tally) bool { return t.win == 0 })
	for _, fact := range losing {
		if fact.Side != names.player {
			beatenBy = append(beatenBy, names.Name(fact.Card))
		}
	}
	slices.Sort(beatenBy)
	needed := where(func(t tally) bool { return t.loss == 0 })
	if !explains(start, needed, true) {
		needed = where(func(t tally) bool { return t.win > 0 })
	}
	isNeeded := len(needed) < len(tallies) && explains(start, needed, true)
	isPlainer := len(needed) <= len(losing) && (len(beatenBy) == 0 || len(losing) > mostNames)
	switch {
	case explains(start, losing, false) && (!isNeeded || !isPlainer):
		condition = "unless " + names.any(losing)
	case isNeeded && (len(needed) <= len(losing) || len(losing) == 0):
		condition = "only if " + names.any(needed)
	case len(losing) > 0:
		condition = "only with luck, and never if " + names.any(losing)
	case len(tallies) > 0:
		condition = "only with luck in the unknown cards"
	default:
		condition = "only if chance goes its way"
	}
	return condition, slices.Compact(beatenBy)
}

// A wording puts facts into words.
type wording struct {
	*cardset.Index
	player unknown.Side
	// setCards counts each side's set creatures and traps, and holdsUnknown says that the player begins
	// with an unknown card in hand.
	setCards     map[unknown.Where]int
	holdsUnknown bool
}

const mostNames = 8 // in one list

func (s *solver[A]) wording() wording {
	table := s.hooks.Table(s.root)
	w := wording{table.Assumed().Names, s.how.Player, map[unknown.Where]int{}, table.HasStandIn(s.how.Player, unknown.Hand)}
	for side := range unknown.Side(2) {
		for _, zone := range [...]unknown.Zone{unknown.SetCreatures, unknown.Traps} {
			w.setCards[unknown.Where{Side: side, Zone: zone}] = len(table.Zones.Cards(side, zone))
		}
	}
	return w
}

// any words that one of some facts holds.
func (w wording) any(facts []unknown.Fact) string { return strings.Join(w.clauses(facts), ", or ") }

// given words the case of a line. Of the player's own cards it names those that the line plays.
func (w wording) given(facts []unknown.Fact, line string) string {
	isUnplayed := func(f unknown.Fact) bool { return f.Side == w.player && !strings.Contains(line, w.Name(f.Card)) }
	return strings.Join(w.clauses(slices.DeleteFunc(facts, isUnplayed)), ", and ")
}

// clauses returns one for each place of some facts.
func (w wording) clauses(facts []unknown.Fact) (clauses []string) {
	cards := map[unknown.Where][]string{}
	for _, fact := range facts {
		cards[fact.Where] = append(cards[fact.Where], w.Name(fact.Card))
	}
	byPlace := func(a, b unknown.Where) int {
		return cmp.Or(cmp.Compare(a.Zone, b.Zone), cmp.Compare(a.Side, b.Side), cmp.Compare(a.Place, b.Place))
	}
	for _, where := range slices.SortedFunc(maps.Keys(cards), byPlace) {
		names := slices.Compact(slices.Sorted(slices.Values(cards[where])))
		if len(names) > mostNames {
			names = append(names[:mostNames-1], fmt.Sprintf("one of %d others", len(names)-mostNames+1))
		}
		clauses = append(clauses, w.subject(where)+" "+prose.Or(names...))
	}
	return clauses
}

func (w wording) subject(where unknown.Where) string {
	owner := core.Player(where.Side).String()
	hasSeveral := w.setCards[unknown.Where{Side: where.Side, Zone: where.Zone}] > 1
	place := prose.If(hasSeveral, fmt.Sprint(" in place ", where.Place))
	whose := "the"
	if where.Side == w.player {
		whose = owner + "'s"
	}
	switch {
	case where.Zone == unknown.SetCreatures:
		return whose + " set creature" + place + " is"
	case where.Zone == unknown.Traps:
		return whose + " trap" + place + " is"
	case where.Zone == unknown.Deck:
		return owner + "'s deck turns up"
	case where.Zone == unknown.Discards:
		return owner + " loses"
	case where.Side == w.player && !w.holdsUnknown:
		return owner + " draws"
	}
	return owner + " has"
}
