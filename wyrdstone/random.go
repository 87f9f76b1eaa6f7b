package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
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
	// asListed is that of a scroll whose own effects decide its price, or narrow its targets.
	asListed
)

// A packed is five counters in one word, so that one subtraction compares them all. Each has 12
// bits, of which the highest is clear.
type packed uint64

const (
	mostPacked         = 1<<11 - 1
	highestBits packed = 1<<11 | 1<<23 | 1<<35 | 1<<47 | 1<<59
)

func (c *counters) packed() (all packed) {
	for _, n := range c {
		all = all<<12 | packed(min(n, mostPacked))
	}
	return all
}

// covers is that of counters: a part that is short borrows its highest bit.
func (energy packed) covers(cost packed) bool {
	return ((energy|highestBits)-cost)&highestBits == highestBits
}

func (d *definition) findShape() shape {
	switch {
	case slices.Max(d.cost[:]) > mostPacked, d.script.PricesItself(), !d.script.ChoosesFreely(d.script.Played(0)):
		return asListed
	case d.creature && d.choice != nil:
		return asListed
	case d.creature:
		return inEmptyLane
	case d.choice == nil:
		return atNothing
	case !d.choice.Sides.Has(false):
		return atOwn
	case !d.choice.Sides.Has(true):
		return atEnemy
	}
	return atEither
}

// An outline is all that counting needs of a scroll. A mage's cannot change in a battle (WYRD-1.6).
type outline struct {
	cost  packed
	shape shape
}

// outline returns those of a mage's scrolls, or nil if one is of the shape asListed, or may be a copy.
func (g *Game) outline(outlines []outline, m *mage) []outline {
	for _, card := range m.scrolls {
		if g.def(card).outline.shape == asListed || g.options.lenient {
			return nil
		}
		outlines = append(outlines, g.def(card).outline)
	}
	return outlines
}

// PlayRandom plays up to most actions, and returns how many. Each is the one that
// chance.IntN would pick from [Game.Actions], so this is random play, only faster.
func (g *Game) PlayRandom(chance *core.Chance, most int) (played int) {
	var c counter
	var room [2][minDeck]outline // enough for most decks
	outlines := [...][]outline{g.outline(room[0][:0], &g.mages[0]), g.outline(room[1][:0], &g.mages[1])}
	for ; played < most && !g.ref.Over(); played++ {
		g.carryOut(g.active, g.pickRandom(&c, outlines[g.active], chance))
	}
	return played
}

// A counter has the counts of the actions of the mage who must act.
type counter struct {
	// byShape has those of a card of each shape.
	byShape [8]uint16
	// upToScroll and upToRune have, for each card, the number up to and with its own.
	upToScroll [maxDeck]uint16
	upToRune   [maxBelt]uint16
	room       [2 * maxLanes]Action
}

func (g *Game) pickRandom(c *counter, outlines []outline, chance *core.Chance) Action {
	p := g.active
	m := &g.mages[p]
	own, enemy := uint16(m.occupied.Count()), uint16(g.mages[p.Opponent()].occupied.Count())
	c.byShape[inEmptyLane], c.byShape[atNothing] = uint16(g.options.Lanes)-own, 1
	c.byShape[atOwn], c.byShape[atEnemy], c.byShape[atEither] = own, enemy, own+enemy
	var plays uint16
	if outlines != nil && !g.abilities.ChangesPlays() && !g.abilities.NarrowsChoices() {
		plays = c.countOutlined(outlines, m.energy.packed())
	} else {
		plays = g.countPlays(c, m)
	}
	uses := g.countUses(c, m)
	number := uint16(chance.IntN(int(plays + uses + 1)))
	switch {
	case number == plays+uses:
		return g.action(move{verb: pass}, target{})
	case number >= plays:
		place, way := locate(c.upToRune[:], number-plays)
		return g.listTargets(c.room[:0], p, move{verb: use, card: m.belt[place]})[way]
	}
	place, way := locate(c.upToScroll[:], number)
	card := m.scrolls[place]
	if g.def(card).creature {
		return g.action(move{verb: summon, card: card}, target{lane: g.lanesFor(p, card).List()[way]})
	}
	return g.listTargets(c.room[:0], p, move{verb: cast, card: card})[way]
}

// locate returns the card to which an action belongs by its number, and its number among that card's.
func locate(upTo []uint16, number uint16) (place int, way uint16) {
	before := uint16(0)
	for upTo[place] <= number {
		before = upTo[place]
		place++
	}
	return place, number - before
}

// ways returns the number of actions of a scroll that can be paid for, or of a rune that can be used.
func (g *Game) ways(c *counter, card cardset.ID) uint16 {
	if shape := g.def(card).outline.shape; shape != asListed && !g.abilities.NarrowsChoices() {
		return c.byShape[shape]
	}
	return uint16(len(g.listPlays(c.room[:0], g.active, card)))
}

func (g *Game) countPlays(c *counter, m *mage) (plays uint16) {
	for i, card := range m.scrolls {
		if !g.isCopy(m, i) && g.checkCost(g.active, card).Allowed() {
			plays += g.ways(c, card)
		}
		c.upToScroll[i] = plays
	}
	return plays
}

// countOutlined is countPlays for when each scroll costs what is printed.
func (c *counter) countOutlined(outlines []outline, energy packed) (plays uint16) {
	upTo := c.upToScroll[:len(outlines)]
	for i := range outlines {
		ways := c.byShape[outlines[i].shape%8]
		plays += ways * uint16(zones.OneIf(energy.covers(outlines[i].cost)))
		upTo[i] = plays
	}
	return plays
}

func (g *Game) countUses(c *counter, m *mage) (uses uint16) {
	for i, card := range zones.Filled(m.belt[:]) {
		if g.listsRune(m, i) {
			uses += g.ways(c, card)
		}
		c.upToRune[i] = uses
	}
	return uses
}
