package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// The battle as the scripts of its cards read and change it.

// A board implements ability.Board.
type board struct{ *Game }

func (g *Game) layTable() {
	if g.cards.book != nil {
		g.abilities = g.cards.book.NewTable(board{g}, &g.ref)
	}
}

// dropIdleTable spares a battle its table unless one of its cards, or of some more, needs one.
func (g *Game) dropIdleTable(more ...[]cardset.ID) {
	if g.abilities == nil || !g.abilities.IsIdle() {
		return
	}
	cards := slices.Concat(more...)
	for p := range g.mages {
		m := &g.mages[p]
		cards = slices.Concat(cards, m.scrolls, m.skills, m.artifacts, m.belt[:])
		for _, c := range m.lanes {
			cards = append(cards, c.card)
		}
	}
	if !slices.ContainsFunc(cards, func(card cardset.ID) bool { return g.def(card).needsTable }) {
		g.abilities = nil
	}
}

// refAt returns what is in a lane of p's, or the mage.
func (g *Game) refAt(p core.Player, lane int) ability.Ref {
	if lane == onMage {
		return ability.PlayerRef(p)
	}
	c := &g.mages[p].lanes[lane]
	r := ability.Ref{
		Sort:   ability.Creature,
		Side:   p,
		Place:  int8(lane),
		Lane:   int8(lane),
		Card:   c.card,
		Serial: uint32(c.serial),
	}
	if c.serial == 0 {
		r.Sort = ability.Vacancy
	}
	return r
}

func laneOf(r ability.Ref) int {
	if r.Sort == ability.Player {
		return onMage
	}
	return int(r.Place)
}

func (b board) Active() core.Player                         { return b.active }
func (b board) Places(core.Player) int                      { return b.options.Lanes }
func (b board) At(p core.Player, lane int) ability.Ref      { return b.refAt(p, lane) }
func (b board) Pile(core.Player, ability.Pile) []cardset.ID { return nil }
func (b board) Settle()                                     { b.checkDeaths() }
func (b board) Wait(u ability.Use)                          { b.abilities.Enqueue(u) }
func (b board) Done(ability.Use)                            {}

func (b board) Equipment(p core.Player) []cardset.ID {
	m := &b.mages[p]
	if len(m.skills) == 0 {
		return m.artifacts
	}
	return slices.Concat(m.skills, m.artifacts)
}

func (b board) Look(r ability.Ref, thing ability.Thing, sight ability.Sight) ability.Thing {
	m, lane := &b.mages[r.Side], laneOf(r)
	thing.States = b.statesOf(r.Side, lane)
	if lane == onMage {
		thing.Numbers[ability.Health] = max(0, m.health)
		copy(thing.Numbers[ability.OwnSlots:], m.energy[:])
		return thing
	}
	attack := limit.Clamp(b.buffedAttack(r.Side, lane, sight))
	thing.Numbers[ability.Attack] = max(0, attack)
	thing.Deficit = max(0, -attack)
	thing.Numbers[ability.Health] = b.healthLeft(&m.lanes[lane])
	thing.Numbers[ability.Wounds] = m.lanes[lane].wounds
	thing.Keywords |= b.abilities.Granted(r, sight)
	return thing
}

func (g *Game) statesOf(p core.Player, lane int) (states ability.States) {
	for _, t := range g.temporary {
		if t.isOn(p, lane) && t.turns > 0 {
			states |= [...]ability.States{poisoned: isPoisoned, stunned: isStunned, buffed: 0}[t.kind]
		}
	}
	if lane != onMage && g.mages[p].lanes[lane].wounds > 0 {
		states |= isDamaged
	}
	if lane != onMage && g.mages[p.Opponent()].occupied.Has(uint8(lane)) {
		states |= isOpposed
	}
	return states
}

func (b board) Do(a ability.Act) {
	e := *a.Own.(*effect)
	e.Amount = int(a.Amount)
	e.change = amountOf(e.Element, e.Amount)
	e.brings = a.Brings
	if thing := slices.Index(sortsOf[:], a.On.Sort); thing >= 0 && e.deed.does[thing] != nil {
		e.deed.does[thing](b.Game, act{&e, a.Rule, a.On.Side, laneOf(a.On)})
	}
}

func (b board) Harm(victim ability.Ref, amount int32, rule core.RuleID) int32 {
	if victim.Sort == ability.Player {
		b.hurt(victim.Side, amount, rule)
	} else {
		b.wound(victim.Side, &b.mages[victim.Side].lanes[victim.Place], amount, rule)
	}
	return amount
}

// remains are what the scripts can still ask of a creature that has died.
type remains struct {
	ability.Ref
	doomed bool
}

// remainsOf is called as a creature dies, and ends what lasts on it.
func (g *Game) remainsOf(p core.Player, lane int) *remains {
	if g.abilities == nil {
		return nil
	}
	r := &remains{g.abilities.Remember(g.refAt(p, lane)), g.mages[p].lanes[lane].doomed}
	g.abilities.Clear(r.Ref)
	return r
}

// perform is fire for a card that has a script.
func (g *Game) perform(from *source, when moment) {
	ev := ability.Event{When: scriptMoments[when], Side: from.owner, Rule: from.rule}
	holder := ability.PlayerRef(from.owner)
	switch {
	case when == whenDead:
		holder = from.remains.Ref
	case g.isGone(from):
		return
	case from.serial != 0:
		holder = g.refAt(from.owner, from.lane)
	}
	if from.remains != nil {
		ev.Subject = from.remains.Ref
	}
	u := g.abilities.Answer(from.card, holder, ev)
	cause := *from
	u.Effects = g.def(from.card).script.Keep(u.Effects, func(own any) bool { return g.meets(cause, own.(*effect)) })
	if when == whenPlayed {
		u.Marks |= ability.Told
	}
	if chosen := from.chosen; chosen.serial != 0 {
		g.abilities.Aim(&u, g.refAt(chosen.side, chosen.lane))
	}
	g.abilities.Perform(&u)
}

// meets reports whether a moment is the very one that a trigger waits for.
func (g *Game) meets(from source, e *effect) bool {
	if e.When == Slain {
		return !from.remains.doomed
	}
	return e.trigger.met == nil || e.trigger.met(g, from, e)
}

// runWaiting runs the triggers that have waited for a strike or an effect to be done (WYRD-R31).
func (g *Game) runWaiting() {
	if g.abilities != nil {
		g.abilities.Run()
	}
}
