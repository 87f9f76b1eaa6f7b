package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// A mage is one side of the battle. Lanes count from 0 here, and from 1 in text.
type mage struct {
	*loadout
	health    int32
	energy    counters
	lanes     [maxLanes]creature
	occupied  zones.Places
	arrived   zones.Places        // this turn
	belt      [maxBelt]cardset.ID // from the front; the rest are None
	played    scrollSet
	usedRunes zones.Shown
}

// A scrollSet is a set of places among a mage's scrolls.
type scrollSet [maxDeck / 8]zones.Places

func (s *scrollSet) add(place int)      { s[place/8] = s[place/8].With(uint8(place % 8)) }
func (s *scrollSet) has(place int) bool { return s[place/8].Has(uint8(place % 8)) }

// A loadout is what cannot change in a battle (WYRD-1.6, 1.8), so clones share it.
type loadout struct {
	scrolls, skills, artifacts []cardset.ID
	equipment                  []cardset.ID // the skills, and then the artifacts
	// learned tells apart the scrolls that a question has put in the place of unknown ones.
	learned fingerprint.Print
}

type creature struct {
	serial       serial
	card         cardset.ID
	doomed       bool // destroyed outright
	wounds       int32
	attackChange int32
}

// A serial tells a creature from a later one in its lane. An empty lane has 0.
type serial uint32

// A roll is some creatures that were on a side when a step began (WYRD-R15).
type roll struct {
	lanes zones.Places
	// No creature with a later serial was there.
	latest serial
}

// callRoll returns those of a side's creatures that are there now.
func (g *Game) callRoll(m *mage) roll { return roll{m.occupied, g.serials} }

// stillThere reports whether the creature that a roll has in a lane is there yet.
func (m *mage) stillThere(r roll, lane uint8) bool {
	return m.occupied.Has(lane) && m.lanes[lane].serial <= r.latest
}

// holds reports whether a creature is still in its lane.
func (m *mage) holds(lane int, s serial) bool { return m.lanes[lane].serial == s }

func (g *Game) emptyLanes(m *mage) zones.Places {
	return zones.FirstPlaces(g.options.Lanes).Except(m.occupied)
}

func (g *Game) healthLeft(c *creature) int32 { return max(0, int32(g.def(c.card).Health)-c.wounds) }

func (g *Game) place(p core.Player, lane int, card cardset.ID) *creature {
	g.serials++
	m := &g.mages[p]
	m.occupied = m.occupied.With(uint8(lane))
	c := &m.lanes[lane]
	*c = creature{serial: g.serials, card: card}
	g.abilities.Enter(c.ref(p, lane))
	return c
}

func (c *creature) ref(p core.Player, lane int) ability.Ref {
	return ability.PlaceRef(ability.Creature, p, lane, c.card, uint32(c.serial))
}

// unbuffedAttack returns a creature's attack before its buffs, and before its floor.
func (g *Game) unbuffedAttack(p core.Player, lane int, sight ability.Sight) int64 {
	c := &g.mages[p].lanes[lane]
	return int64(g.def(c.card).Attack) + int64(c.attackChange) + int64(g.abilities.AttackBonus(p, lane, sight))
}

// leave takes a creature out of its lane.
func (g *Game) leave(r ability.Ref) {
	m, lane := &g.mages[r.Side()], r.Place()
	g.abilities.Leave(r)
	g.clearTemporary(r.Side(), lane)
	m.lanes[lane] = creature{}
	m.occupied = m.occupied.Without(uint8(lane))
}

// arrive summons a creature into an empty lane, and returns it as it came.
func (g *Game) arrive(p core.Player, lane int, card cardset.ID, rule core.RuleID) ability.Ref {
	c := g.place(p, lane, card)
	arrived := c.ref(p, lane)
	g.abilities.Note(ability.TurnArrivals, p, card)
	g.mages[p].arrived = g.mages[p].arrived.With(uint8(lane))
	g.ref.Tell(rule, "summon", "{player}'s {card} arrives in lane {n}",
		facts{Player: p, Card: card, N: int32(lane + 1)})
	g.abilities.Notify(&ability.Event{When: ability.AnySummoned, Subject: arrived})
	from := source{owner: p, card: card, lane: lane, serial: c.serial, rule: "WYRD-R16"}
	g.fire(&from, whenEnergyChanges)
	from.rule = "WYRD-R21"
	g.fire(&from, whenSummoned)
	return arrived
}

// noteHealth follows whatever can leave a creature without health.
func (g *Game) noteHealth(c *creature) { g.dying = g.dying || g.healthLeft(c) == 0 }

// wound hurts a creature. The caller checks for deaths.
func (g *Game) wound(p core.Player, c *creature, amount int32, rule core.RuleID) {
	c.wounds = limit.Add(c.wounds, amount)
	g.noteHealth(c)
	if g.ref.Listening() {
		g.tellWound(p, c, amount, rule)
	}
}

// hurt takes health from a mage, down to 0 (WYRD-R1). The caller checks for a winner.
func (g *Game) hurt(p core.Player, amount int32, rule core.RuleID) {
	m := &g.mages[p]
	m.health = limit.Add(m.health, -amount)
	if !g.options.HealthBelowZero {
		m.health = max(0, m.health)
	}
	g.ref.Tell(rule, "damage", "{player} takes {n} and has {m} health left",
		facts{Player: p, N: amount, M: m.health, At: referee.AtPlayer(p)})
}

// checkForWinner ends the battle by one rule if one mage is dead, and by
// another if both are.
func (g *Game) checkForWinner(one, both core.RuleID) {
	north, south := &g.mages[core.North], &g.mages[core.South]
	if min(north.health, south.health) <= 0 {
		g.ref.Judge(g.active, north.health <= 0, south.health <= 0, one, both, "out of health")
	}
}
