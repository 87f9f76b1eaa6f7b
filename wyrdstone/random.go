package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A position has about 80 actions. A random one is found by counting those of each scroll, in
// the order of list.go, so that the others are never built.

// A shape is where a scroll can be played. Scrolls of one shape have the same number of actions.
type shape uint8

const (
	inEmptyLane shape = iota
	atNothing
	atOwn
	atEnemy
	atEither
)

func (d *definition) findShape() shape {
	switch {
	case d.creature:
		return inEmptyLane
	case d.choice == nil:
		return atNothing
	case !d.choice.sides.Has(false):
		return atOwn
	case !d.choice.sides.Has(true):
		return atEnemy
	}
	return atEither
}

// PlayRandom plays up to most actions, and returns how many. Each is the one that
// chance.IntN would pick from [Game.Actions], so this is random play, only faster.
func (g *Game) PlayRandom(chance *core.Chance, most int) (played int) {
	var room [2 * maxLanes * maxBelt]Action
	for ; played < most && !g.ref.Over(); played++ {
		g.carryOut(g.active, g.pickRandom(chance, room[:0]))
	}
	return played
}

func (g *Game) pickRandom(chance *core.Chance, room []Action) Action {
	if g.abilities != nil { // a script can change any cost or target
		legal := g.Actions(room)
		return legal[chance.IntN(len(legal))]
	}
	p := g.active
	m := &g.mages[p]
	var byScroll [maxDeck]uint8
	plays, uses := g.countPlays(&byScroll), g.listRunes(room, p)
	number := chance.IntN(plays + len(uses) + 1)
	switch {
	case number == plays+len(uses):
		return g.action(move{verb: pass}, target{})
	case number >= plays:
		return uses[number-plays]
	}
	scroll := 0
	for ; number >= int(byScroll[scroll]); scroll++ {
		number -= int(byScroll[scroll])
	}
	card := m.scrolls[scroll]
	if g.def(card).creature {
		return g.action(move{verb: summon, card: card}, target{lane: g.emptyLanes(m).List()[number]})
	}
	return g.listTargets(room, p, move{verb: cast, card: card})[number]
}

// countPlays counts the ways to play each scroll, and returns their sum.
func (g *Game) countPlays(byScroll *[maxDeck]uint8) (plays int) {
	m := &g.mages[g.active]
	own, enemy := m.occupied.Count(), g.mages[g.active.Opponent()].occupied.Count()
	byShape := [...]int{
		inEmptyLane: g.emptyLanes(m).Count(),
		atNothing:   1,
		atOwn:       own,
		atEnemy:     enemy,
		atEither:    own + enemy,
	}
	for i, card := range m.scrolls {
		d := g.def(card)
		ways := byShape[d.shape] * zones.OneIf(m.energy.covers(&d.cost))
		byScroll[i] = uint8(ways)
		plays += ways
	}
	return plays
}
