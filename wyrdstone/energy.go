package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/prose"
)

const elements = 5

// groups are the five elements and then Neutral.
var groups = [...]Element{Fire, Water, Air, Earth, Death, Neutral}

// index returns the element's place among the groups, or -1.
func (e Element) index() int { return slices.Index(groups[:], e) }

func (e Element) title() string { return prose.Capital(string(e)) }

// counters are energy, or a change of it, by element (WYRD-6.1).
type counters [elements]int32

// amountOf returns n of one element, or of each if e is none of the five.
func amountOf(e Element, n int) counters { return amountAt(e.index(), n) }

// amountAt is amountOf for an element's index.
func amountAt(element, n int) (c counters) {
	isOne := element >= 0 && element < elements
	for i := range c {
		if i == element || !isOne {
			c[i] = int32(n)
		}
	}
	return c
}

func (e Energy) list() [elements]int { return [...]int{e.Fire, e.Water, e.Air, e.Earth, e.Death} }

func (e Energy) counters() (c counters) {
	for i, n := range e.list() {
		c[i] = int32(n)
	}
	return c
}

func (c counters) export() Energy {
	return Energy{int(c[0]), int(c[1]), int(c[2]), int(c[3]), int(c[4])}
}

func (e Energy) check(most int) error {
	return mistake.First(
		mistake.Range(string(Fire), e.Fire, 0, most),
		mistake.Range(string(Water), e.Water, 0, most),
		mistake.Range(string(Air), e.Air, 0, most),
		mistake.Range(string(Earth), e.Earth, 0, most),
		mistake.Range(string(Death), e.Death, 0, most),
	)
}

// covers reports whether each part of a cost can be paid (WYRD-6.2, 6.3).
func (c *counters) covers(cost *counters) bool {
	short := 0
	for i := range c {
		short += zones.OneIf(c[i] < cost[i])
	}
	return short == 0
}

func (c *counters) negated() counters { return counters{-c[0], -c[1], -c[2], -c[3], -c[4]} }

// adjust changes p's energy, down to 0 (WYRD-R9), and notes what did change.
func (g *Game) adjust(p core.Player, by, changed *counters, rule core.RuleID) {
	energy := &g.mages[p].energy
	for i := range energy {
		was := energy[i]
		energy[i] = max(0, limit.Add(was, by[i]))
		changed[i] = energy[i] - was
	}
	if g.ref.Listening() && *changed != (counters{}) {
		g.tellEnergy(p, *changed, rule)
	}
}

// changeEnergy makes one change, whose triggers interrupt whatever is running
// (WYRD-6.4, R9, R22).
func (g *Game) changeEnergy(p core.Player, by counters, rule core.RuleID) {
	from := source{owner: p, rule: "WYRD-6.4"}
	g.adjust(p, &by, &from.changed, rule)
	if g.abilities.Awaits(whenEnergyChanges) && from.changed != (counters{}) {
		m := &g.mages[p]
		g.fireCreatures(&from, g.callRoll(m), whenEnergyChanges)
		g.fireEach(&from, m.skills, whenEnergyChanges)
		g.fireEach(&from, m.artifacts, whenEnergyChanges)
	}
}

// watched returns the change in the element that an effect watches, or in all five.
func (c *counters) watched(e *effect) []int32 {
	if e.watch >= 0 {
		return c[e.watch : e.watch+1]
	}
	return c[:]
}

func (g *Game) hasRisen(from source, e *effect) bool  { return slices.Max(from.changed.watched(e)) > 0 }
func (g *Game) hasFallen(from source, e *effect) bool { return slices.Min(from.changed.watched(e)) < 0 }

func (g *Game) isAbove(from source, e *effect) bool {
	arrives := from.changed == counters{} // no change at all: WYRD-R16
	if !arrives && from.changed[e.watch] == 0 {
		return false
	}
	return int(g.mages[from.owner].energy[e.watch]) > e.Above
}
