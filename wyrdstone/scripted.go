package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// The rules as scripts change them, and the deeds that only scripts have.

// has reports whether a creature has a keyword, in a battle with scripts.
func (g *Game) has(p core.Player, lane int, keyword ability.Keywords) bool {
	return g.abilities != nil && g.abilities.Has(g.refAt(p, lane), keyword)
}

// attackUnderScripts makes a creature's strikes, with the bonus of its buffs (WYRD-R32).
func (g *Game) attackUnderScripts(p core.Player, lane int, order core.RuleID, bonus int64) {
	attacker := g.refAt(p, lane)
	about := facts{Player: p, Card: attacker.Card, N: int32(lane + 1), At: referee.At(p, lane)}
	if g.has(p, lane, noAttack) {
		g.ref.Tell("WYRD-R32", "skip", "{player}'s {card} in lane {n} does not attack", about)
		return
	}
	isThere := func() bool { return g.mages[p].holds(lane, serial(attacker.Serial)) && !g.ref.Over() }
	for strikes := 0; isThere() && (strikes == 0 || strikes == 1 && g.has(p, lane, twice)); strikes++ {
		about.Card = g.mages[p].lanes[lane].card
		g.ref.Credit(about.Card, about.At)
		g.ref.Tell(order, "attack", "{player}'s {card} in lane {n} attacks", about)
		g.abilities.Engage(g.refAt(p, lane), g.facedBy(p, lane))
		g.runWaiting()
		if isThere() {
			g.strikeUnderScripts(p, lane, limit.Clamp(g.unbuffedAttack(p, lane, ability.Whole)+bonus))
		}
	}
}

// facedBy returns what a creature of p's would strike.
func (g *Game) facedBy(p core.Player, lane int) ability.Ref {
	if r := g.refAt(p.Opponent(), lane); r.Sort == ability.Creature {
		return r
	}
	return ability.PlayerRef(p.Opponent())
}

func (g *Game) strikeUnderScripts(p core.Player, lane int, attack int32) {
	attacker, victim := g.refAt(p, lane), g.facedBy(p, lane)
	target := &g.mages[victim.Side].lanes[lane]
	f := Resolve(Fighter{Attack: int(attack)}, Fighter{Health: int(g.healthLeft(target))})
	about := facts{Player: p, Card: attacker.Card, Other: victim.Card, N: int32(f.Damage)}
	about.At = referee.At(victim.Side, laneOf(victim))
	g.ref.Credit(attacker.Card, referee.At(p, lane))
	g.tellStrike(f.Rule, &about)
	hit := ability.Hit{By: attacker.AsDealer(), InFight: true, Victim: victim, Amount: about.N, Rule: "WYRD-R6"}
	about.N = g.abilities.Deal(hit)
	about.M = g.healthLeft(target)
	if victim.Sort == ability.Player {
		about.M = g.mages[victim.Side].health
	}
	if g.strikes != nil {
		g.noteStrike(lane, about)
	}
	g.checkDeaths()
}

// priced returns a scroll as p would have to pay for it now.
func (g *Game) priced(p core.Player, card cardset.ID) *definition {
	if g.abilities == nil {
		return g.def(card)
	}
	return g.repriced(p, card)
}

// repriced changes each part of a cost; for a free scroll, that of its element (WYRD-R33).
func (g *Game) repriced(p core.Player, card cardset.ID) *definition {
	change, barred := g.abilities.CostChange(p, card), g.abilities.Bars(p, card)
	if change == 0 && !barred {
		return g.def(card)
	}
	d := *g.def(card)
	if barred {
		d.unpaid = referee.Forbid("WYRD-R33", "an effect bars the scroll")
	}
	paidIn := d.cost
	if paidIn == (counters{}) {
		paidIn = amountOf(d.Element, 1)
	}
	for i, part := range paidIn {
		if barred {
			d.cost[i] = limit.Sum + 1 // which no energy covers
		} else if part > 0 {
			d.cost[i] = max(0, limit.Add(d.cost[i], change))
		}
	}
	return &d
}

// scriptedCandidates is candidates for a card that has a script.
func (g *Game) scriptedCandidates(p core.Player, d *definition, z zone) (lanes zones.Places) {
	u := ability.Use{Card: g.ref.Names.Find(d.Name), Owner: p, Effects: d.script.At(ability.Played, 0)}
	for _, r := range g.abilities.Candidates(&u) {
		if z == ownLane && r.Side == p || z == enemyLane && r.Side != p {
			lanes = lanes.With(uint8(r.Place))
		}
	}
	return lanes
}

// notePlay follows a scroll. Its subject is the creature, if that is in its lane.
func (g *Game) notePlay(p core.Player, a Action) {
	played := ability.CardRef(p, a.card)
	if r := g.refAt(p, int(a.lane)); a.verb == summon && r.Card == a.card {
		played = r
	}
	g.abilities.Notify(ability.Event{When: ability.AnyPlayed, Subject: played})
	g.runWaiting()
}

func (g *Game) noteHealing(a act, amount int32) {
	if g.abilities != nil && a.When != Setup { // WYRD-R23
		g.abilities.Healed(g.refAt(a.side, a.lane), amount)
	}
}

func (g *Game) missesTurn(p core.Player) bool {
	misses := g.abilities.Spend(ability.PlayerRef(p), ability.Skip)
	if misses {
		g.ref.Tell("WYRD-R34", "miss", "{player} misses the turn", facts{Player: p})
	}
	return misses
}

func (g *Game) giveRandomEnergy(a act) {
	element := groups[g.abilities.Roll(a.side, elements)]
	g.changeEnergy(a.side, amountOf(element, a.Amount), a.rule)
}

// move gives the creature a new serial, so that the running step passes it over (WYRD-R34).
func (g *Game) move(a act) {
	m := &g.mages[a.side]
	empty := g.emptyLanes(m).List()
	if len(empty) == 0 {
		about := facts{Player: a.side, Card: m.lanes[a.lane].card, At: referee.At(a.side, a.lane)}
		g.ref.Tell("WYRD-R34", "no-room", "{player} has no empty lane, so {card} stays", about)
		return
	}
	from, to := uint8(a.lane), empty[g.abilities.Roll(a.side, len(empty))]
	was, moved := g.refAt(a.side, a.lane), m.lanes[from]
	moved.serial = g.place(a.side, int(to), moved.card).serial
	m.lanes[to], m.lanes[from] = moved, creature{}
	m.occupied = m.occupied.Without(from)
	if m.arrived.Has(from) {
		m.arrived = m.arrived.With(to)
	} else {
		m.arrived = m.arrived.Without(to)
	}
	for i := range g.temporary {
		if t := &g.temporary[i]; t.isOn(a.side, a.lane) {
			t.lane = int8(to)
		}
	}
	g.abilities.Pass(was, g.refAt(a.side, int(to)))
	about := facts{Player: a.side, Card: moved.card, N: int32(to) + 1, At: referee.At(a.side, int(to))}
	g.ref.Tell("WYRD-R34", "move", "{player}'s {card} moves to lane {n}", about)
}
