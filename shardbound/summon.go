package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

func (g *Game) checkSummon(p core.Player, m move) referee.Verdict {
	switch kind := g.def(m.card).Kind; {
	case kind == FusionCard:
		return referee.Forbid("SHARD-7.1", "a Fusion creature is summoned by a spell")
	case kind == SpellCard && m.verb == set:
		return referee.Forbid("SHARD-R12", "spells are cast, never set")
	case kind != CreatureCard:
		return referee.Forbid("SHARD-2.6", "only a creature can be summoned")
	}
	return g.checkPlay(p, m.card).
		And(g.checkAllowance()).
		And(g.checkArrival(m.verb)).
		And(g.checkSacrifices(&g.binders[p], m.card, m.sacrifices))
}

func (g *Game) checkAllowance() referee.Verdict {
	switch {
	case g.allowanceSpent:
		return referee.Forbid("SHARD-3.1", "a creature has been summoned or set this turn already")
	case g.phase == EndPhase && g.options.SummonInBuildOnly:
		return referee.Forbid("SHARD-R3", "creatures are summoned and set in Build only")
	}
	return referee.Allow()
}

func (g *Game) checkArrival(v verb) referee.Verdict {
	if v == summonInDefense && !g.options.SummonInDefense {
		return referee.Forbid("SHARD-R4", "a summon arrives in attack position; set the creature to defend")
	}
	return referee.Allow()
}

// sacrificesFor returns how many sacrifices a creature needs (SHARD-3.2, R1).
func (g *Game) sacrificesFor(card cardset.ID) (needed int) {
	level := g.def(card).Level
	if level >= g.options.OneSacrificeLevel {
		needed++
	}
	if level >= g.options.TwoSacrificesLevel {
		needed++
	}
	return needed
}

var sacrificesNeeded = [...]string{
	"a creature of this level takes no sacrifice",
	"a creature of this level takes exactly one sacrifice",
	"a creature of this level takes exactly two sacrifices",
}

func (g *Game) checkSacrifices(b *binder, card cardset.ID, sacrifices places) referee.Verdict {
	needed := g.sacrificesFor(card)
	switch {
	case sacrifices.Count() != needed:
		return referee.Forbid("SHARD-3.2", sacrificesNeeded[needed])
	case !sacrifices.Within(b.occupied):
		return referee.Forbid("SHARD-3.2", "there is no creature to sacrifice in that place")
	}
	return g.checkRoom(b, needed)
}

func (g *Game) summon(p core.Player, m move) {
	b := &g.binders[p]
	for _, place := range m.sacrifices.List() {
		about := facts{Player: p, Card: b.field[place].card}
		g.dropSteps(p, place)
		g.toDust(p, place, 0)
		g.ref.Tell("SHARD-3.2", "sacrifice", "{player} sacrifices {card}", about)
	}
	if m.verb == set {
		g.setFromHand(b, m.card)
	} else {
		b.takeFromHand(m.card)
		g.abilities.Note(ability.TurnPlays, p, m.card)
	}
	g.allowanceSpent = true
	about := facts{Player: p, Card: m.card}
	switch m.verb {
	case set:
		g.enter(p, m.card, FaceDown)
		g.ref.Confide("SHARD-3.5", "set", "{player} sets {card}", "{player} sets a creature", about)
	case summonInDefense:
		g.welcome(p, g.enter(p, m.card, DefensePosition))
		g.ref.Tell("SHARD-R4", "summon", "{player} summons {card} in defense position", about)
	default:
		g.welcome(p, g.enter(p, m.card, AttackPosition))
		g.ref.Tell("SHARD-3.1", "summon", "{player} summons {card}", about)
	}
}

// welcome schedules what follows any summon: On summon and the window for
// traps (SHARD-R9). The step pushed last runs first.
func (g *Game) welcome(p core.Player, place uint8) {
	first, second := onSummon, summonWindow
	if g.options.TrapsFirst {
		first, second = second, first
	}
	g.pending.push(step{kind: second, player: p, place: place})
	g.pending.push(step{kind: first, player: p, place: place})
	g.abilities.Notify(&ability.Event{When: ability.AnySummoned, Subject: g.binders[p].field[place].ref()})
}

// onSummonOf returns the On summon effects of a step's creature.
func (g *Game) onSummonOf(s step) ability.Use {
	c := &g.binders[s.player].field[s.place]
	u := g.usualUse(s.player, c.card, "SHARD-R9")
	u.Self = c.ref()
	return u
}

// asksOnSummon reports whether they have several targets to choose from.
func (g *Game) asksOnSummon(s step) bool {
	if g.def(g.binders[s.player].field[s.place].card).choice == nil {
		return false
	}
	u := g.onSummonOf(s)
	return g.abilities.CountCandidates(&u) > 1
}

// fireOnSummon queues them, and then those that are attached. With one target or none, none need be chosen.
func (g *Game) fireOnSummon(s step, chosen target) {
	u := g.onSummonOf(s)
	g.tellNoRevival(s.player, u.Card)
	if u.Effects != 0 {
		g.aim(&u, chosen)
		g.abilities.Enqueue(&u)
	}
	g.abilities.TriggerAttached(u.Self, &ability.Event{When: ability.Summoned, Rule: u.Rule})
}

func (g *Game) checkPositionChange(p core.Player, m move) referee.Verdict {
	b := &g.binders[p]
	switch {
	case !g.mayBuild(p):
		return referee.Forbid("SHARD-3.6", "a creature changes position in its owner's Build or End")
	case !b.occupied.Has(m.place):
		return referee.Forbid("SHARD-3.6", "there is no creature in that place")
	case m.verb != b.field[m.place].positionVerb():
		return referee.Forbid("SHARD-3.9", "a set creature is flipped, and a face-up one is switched")
	case g.has(&b.field[m.place], rooted):
		return referee.Forbid("SHARD-R34", "the creature is Rooted")
	}
	return b.field[m.place].checkMobile()
}

func (c *creature) positionVerb() verb {
	if c.stance == FaceDown {
		return flip
	}
	return switchPosition
}

// isMobile reports whether a creature can change position. checkMobile says why not.
func (c *creature) isMobile() bool {
	return zones.OneIf(c.arrived)|zones.OneIf(c.attacked)|zones.OneIf(c.changed) == 0
}

func (c *creature) checkMobile() referee.Verdict {
	switch {
	case c.isMobile():
		return referee.Allow()
	case c.arrived:
		return referee.Forbid("SHARD-3.7", "the creature arrived this turn")
	case c.attacked:
		return referee.Forbid("SHARD-3.8", "the creature has attacked this turn")
	}
	return referee.Forbid("SHARD-3.6", "the creature has changed position this turn already")
}

func (g *Game) changePosition(p core.Player, place uint8) {
	c := &g.binders[p].field[place]
	c.changed = true // SHARD-3.6, R6
	switch c.stance {
	case FaceDown:
		g.turnTo(c, AttackPosition)
		g.abilities.Note(ability.TurnArrivals, p, c.card)
		g.ref.Tell("SHARD-3.9", "flip", "{player} flips {card} into attack position", facts{Player: p, Card: c.card})
		g.welcome(p, place)
	case DefensePosition:
		g.toAttack(p, place, "SHARD-3.6")
	default:
		g.toDefense(p, place, "SHARD-3.6")
	}
}

func (g *Game) toAttack(p core.Player, place uint8, rule core.RuleID) {
	c := &g.binders[p].field[place]
	g.turnTo(c, AttackPosition)
	g.ref.Tell(rule, "position", "{player}'s {card} goes to attack position", facts{Player: p, Card: c.card})
	g.abilities.Trigger(c.ref(), &ability.Event{When: ability.TurnedToAttack})
}

func (g *Game) toDefense(p core.Player, place uint8, rule core.RuleID) {
	c := &g.binders[p].field[place]
	g.turnTo(c, DefensePosition)
	g.ref.Tell(rule, "position", "{player}'s {card} goes to defense position", facts{Player: p, Card: c.card})
	g.dropAttackBy(p, place)
	g.abilities.Trigger(c.ref(), &ability.Event{When: ability.TurnedToDefense})
}
