package solve

import (
	"math"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// A world is one way in which the game can stand, with how likely it is.
type world[A core.Action] struct {
	game   Game[A]
	id     fingerprint.Print
	weight float64
}

// A situation is the worlds that the player cannot tell apart, and so must play alike.
type situation[A core.Action] []world[A]

// AppendKey has the weights only in their proportions.
func (s situation[A]) AppendKey(key []byte) []byte {
	for _, w := range s {
		key = w.id.AppendKey(key)
		key = fingerprint.Numbers(key, int32(math.Float32bits(float32(w.weight/s[0].weight))))
	}
	return key
}

// A choice is an action in one world of a situation. The action is nil for a look at the player's own cards.
type choice[A core.Action] struct {
	world  int
	action *A
}

// A spread is all the ways in which some choices can go.
type spread[A core.Action] struct {
	choices []choice[A]
	ways    []way
	// next are the situations in which the turn goes on.
	next []situation[A]
}

// A way is the cases of a choice that end alike.
type way struct {
	end
	chance float64
	// picks and facts are those of the first of them.
	picks []int
	facts []unknown.Fact
}

// An end is where a choice leads. If its standing is open, that is a world of one of the next situations.
type end struct {
	choice           int
	standing         standing
	situation, world int
}

const (
	// mostCases and mostWorlds bound what one action is counted through.
	mostCases  = 50_000
	mostWorlds = 20_000
	// caseCost is what a case takes from the budget beyond its action.
	caseCost = 3
)

// A spreader plays choices in each of their cases.
type spreader[A core.Action] struct {
	*oddsSearch[A]
	spread[A]
	ways       map[end]int
	worlds     map[fingerprint.Print]end
	situations map[fingerprint.Print]int
}

// spreadOut returns the ways of some choices, and whether it could go through them.
func (o *oddsSearch[A]) spreadOut(s situation[A], choices []choice[A]) (spread[A], bool) {
	if all, isCounted := o.spreadBy(s, choices, (*spreader[A]).countCases); isCounted || o.dice == nil {
		return all, isCounted
	}
	return o.spreadBy(s, choices, (*spreader[A]).sampleCases)
}

func (o *oddsSearch[A]) spreadBy(
	s situation[A], choices []choice[A], play func(*spreader[A], int, world[A]) bool,
) (spread[A], bool) {
	p := spreader[A]{o, spread[A]{choices: choices}, map[end]int{}, map[fingerprint.Print]end{}, map[fingerprint.Print]int{}}
	o.how.Probes = false
	for i, c := range choices {
		if !play(&p, i, s[c.world]) {
			return spread[A]{}, false
		}
	}
	return p.spread, true
}

func (p *spreader[A]) countCases(choice int, from world[A]) bool {
	most := mostCases
	if p.dice != nil {
		most = p.samples
	}
	p.how.Rewind()
	for cases := 1; ; cases++ {
		standing := p.playCase(choice, from)
		if cases > most || p.how.Cases() > float64(most) || len(p.worlds) > mostWorlds || p.isSpent() {
			return false
		}
		p.add(end{choice: choice, standing: standing}, from.weight, p.how.Chance)
		if !p.how.Next() {
			return true
		}
	}
}

func (p *spreader[A]) sampleCases(choice int, from world[A]) bool {
	p.how.Dice = p.dice
	defer func() { p.how.Dice = nil }()
	for range p.samples {
		p.how.Rewind()
		p.add(end{choice: choice, standing: p.playCase(choice, from)}, from.weight, 1/float64(p.samples))
	}
	return !p.isSpent()
}

func (p *spreader[A]) playCase(choice int, from world[A]) standing {
	p.scratch = clone(from.game, p.scratch)
	standing := p.playOn(p.scratch, p.choices[choice].action)
	p.played += caseCost
	p.isInexact = p.isInexact || p.how.Untold && !p.how.Blind
	for _, fact := range p.how.Facts {
		p.learned[fact.Side] = true
	}
	return standing
}

// add notes the case that has just been played.
func (p *spreader[A]) add(to end, weight, chance float64) {
	if to.standing == open {
		at := p.place()
		to.situation, to.world = at.situation, at.world
		p.next[at.situation][at.world].weight += weight * chance
	}
	isTold := p.tells && to.standing != open && len(p.how.Facts) > 0
	if i, isKnown := p.ways[to]; isKnown && !isTold {
		p.spread.ways[i].chance += chance
		return
	}
	w := way{end: to, chance: chance}
	if p.tells {
		w.picks, w.facts = p.how.Picks(), p.how.Facts
	}
	if !isTold {
		p.ways[to] = len(p.spread.ways)
	}
	p.spread.ways = append(p.spread.ways, w)
}

// place returns where the game that has just been played is among the next situations.
func (p *spreader[A]) place() end {
	id := p.identify(p.scratch)
	if at, isKnown := p.worlds[id]; isKnown {
		return at
	}
	w := world[A]{game: clone(p.scratch, nil), id: id}
	if p.hooks.Table != nil {
		p.hooks.Table(p.scratch).Veil(p.how.Player)
	}
	seen := p.identify(p.scratch)
	i, isKnown := p.situations[seen]
	if !isKnown {
		i = len(p.next)
		p.situations[seen] = i
		p.next = append(p.next, nil)
	}
	p.worlds[id] = end{situation: i, world: len(p.next[i])}
	p.next[i] = append(p.next[i], w)
	return p.worlds[id]
}
