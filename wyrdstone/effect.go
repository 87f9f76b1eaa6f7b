package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// An act is one effect on one of the things that it reaches.
type act struct {
	*effect
	rule core.RuleID // by which it happens
	side core.Player // whose thing it is
	lane int         // or onMage
	// Amount has its count worked out, and brings its card picked.
	Amount int
	brings cardset.ID
	record ability.Record
}

// The code of the deeds, which the rows of deedwords.go name.

func (g *Game) creatureAt(a act) *creature { return &g.mages[a.side].lanes[a.lane] }

func (g *Game) poison(a act) { g.afflict(a, poisoned) }
func (g *Game) stun(a act)   { g.afflict(a, stunned) }
func (g *Game) buff(a act)   { g.afflict(a, buffed) }

func (g *Game) damage(a act) {
	g.abilities.Damage(g.abilities.At(a.side, a.lane), int32(a.Amount), a.rule)
}

// bring does nothing if an earlier arrival has filled the lane.
func (g *Game) bring(a act) {
	if !g.mages[a.side].occupied.Has(uint8(a.lane)) {
		g.abilities.Made(a.record, g.arrive(a.side, a.lane, a.brings, a.rule))
	} else {
		g.tellNoLane(a.side, a.brings)
	}
}

func (g *Game) healMage(a act) {
	m := &g.mages[a.side]
	amount := int32(a.Amount)
	isSetUp := a.rule == "WYRD-1.7"                               // which adds to the base, whatever the cap
	if most := int32(g.options.HealthCap); most > 0 && !isSetUp { // WYRD-R1
		amount = min(amount, max(0, most-m.health))
	}
	m.health = limit.Add(m.health, amount)
	g.ref.Tell(a.rule, "heal", "{player} gains {n} and has {m} health",
		facts{Player: a.side, N: amount, M: m.health, At: referee.AtPlayer(a.side)})
	g.noteHealing(a, amount)
}

func (g *Game) healCreature(a act) {
	c := g.creatureAt(a)
	amount := min(int32(a.Amount), c.wounds) // WYRD-R1
	c.wounds -= amount
	about := facts{Player: a.side, Card: c.card, N: amount, M: g.healthLeft(c), At: referee.At(a.side, a.lane)}
	g.ref.Tell(a.rule, "mend", "{player}'s {card} regains {n} and has {m} health", about)
	g.noteHealing(a, amount)
}

func (g *Game) giveEnergy(a act) {
	change := amountAt(a.element, a.Amount)
	if a.trigger.Moments == atSetup {
		g.adjust(a.side, &change, &counters{}, a.rule) // WYRD-R23: this triggers nothing
	} else {
		g.changeEnergy(a.side, change, a.rule)
	}
}

func (g *Game) giveRandomEnergy(a act) {
	g.changeEnergy(a.side, amountAt(g.abilities.Roll(a.side, elements), a.Amount), a.rule)
}

// giveHighestEnergy takes the first of the elements that tie (WYRD-R43).
func (g *Game) giveHighestEnergy(a act) {
	energy := g.mages[a.side].energy[:]
	g.changeEnergy(a.side, amountAt(slices.Index(energy, slices.Max(energy)), a.Amount), a.rule)
}

// showScrolls shows all of a mage's that are hidden or, with an amount, so many that chance picks (WYRD-R35).
// One that a question does not know stays so, as no scroll of another can change a turn.
func (g *Game) showScrolls(a act) {
	m := &g.mages[a.side]
	var room [maxDeck]int
	hidden := room[:0]
	for place := range m.scrolls {
		if !m.played.has(place) {
			hidden = append(hidden, place)
		}
	}
	if a.Amount > 0 && len(hidden) > a.Amount {
		for i := range a.Amount {
			picked := i + g.abilities.Roll(a.side, len(hidden)-i)
			hidden[i], hidden[picked] = hidden[picked], hidden[i]
		}
		hidden = hidden[:a.Amount]
	}
	for _, place := range hidden {
		if !g.ref.Names.IsStandIn(m.scrolls[place]) {
			m.played.add(place)
		}
	}
	g.ref.Tell("WYRD-R35", "show", "{player} shows scrolls: {n}", facts{Player: a.side, N: int32(len(hidden))})
}

func (g *Game) noteHealing(a act, amount int32) {
	if a.trigger.Moments != atSetup { // WYRD-R23
		g.abilities.Healed(g.abilities.At(a.side, a.lane), amount)
	}
}

func (g *Game) destroy(a act) {
	c := g.creatureAt(a)
	g.abilities.Remember(c.ref(a.side, a.lane)) // WYRD-R25
	c.wounds = int32(g.def(c.card).Health)
	c.doomed = true
	g.dying = true
	g.ref.Tell(a.rule, "doom", "{player}'s {card} loses all its health", facts{Player: a.side, Card: c.card})
}

func (g *Game) strengthen(a act) {
	c := g.creatureAt(a)
	about := facts{Player: a.side, Card: c.card, N: int32(a.Amount)}
	c.attackChange = limit.Add(c.attackChange, about.N)
	g.ref.Tell(a.rule, "strengthen", "The attack of {player}'s {card} changes by {n}", about)
}

func (g *Game) transform(a act) {
	c := g.creatureAt(a)
	about := facts{Player: a.side, Card: c.card, Other: a.brings}
	c.card = a.brings // keeping all else: WYRD-R16
	g.abilities.Change(c.ref(a.side, a.lane))
	g.noteHealth(c)
	rule := a.rule
	if a.trigger.threshold {
		rule = "WYRD-6.5"
	}
	g.ref.Tell(rule, "transform", "{player}'s {card} becomes {other}", about)
}
