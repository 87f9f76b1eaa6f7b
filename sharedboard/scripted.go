package sharedboard

import (
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The rules as scripts change them.

// settle works the passive abilities out afresh, and runs what comes of that.
func (g *Game) settle() {
	g.checkDeaths()
	g.runTriggers()
}

// priced returns a card as p would have to pay for it now, Cheat aside (BOARD-R37).
func (g *Game) priced(p core.Player, card cardset.ID) *definition {
	if g.abilities == nil {
		return g.def(card)
	}
	return g.repriced(p, card)
}

func (g *Game) repriced(p core.Player, card cardset.ID) *definition {
	change, barred := g.abilities.CostChange(p, card), g.abilities.Bars(p, card)
	if change == 0 && !barred {
		return g.def(card)
	}
	d := *g.def(card)
	d.Cost = max(0, d.Cost+int(change))
	if d.barred = barred; barred {
		d.Cost = math.MaxInt32 // which no energy and Cheat cover
	}
	return &d
}

// useOf returns the effects of a scripted card that a move of p's plays or activates.
func (g *Game) useOf(p core.Player, card cardset.ID, m move) ability.Use {
	script := g.def(card).script
	u := ability.Use{Card: card, Owner: p, Effects: script.At(ability.Played, int(m.number)), Marks: ability.Told}
	if m.verb == activate {
		u.Effects = script.Ability(int(m.ability()))
		if m.place != heroPlace {
			u.Self = g.refAt(p, int(m.place))
		}
	}
	return u
}

// aims returns the targets with which such a move is legal (BOARD-R26, R39).
func (g *Game) aims(p core.Player, card cardset.ID, m move) (targets []target) {
	u := g.useOf(p, card, m)
	for _, r := range g.abilities.Candidates(&u) {
		if t := targetOf(p, r); !slices.Contains(targets, t) {
			targets = append(targets, t)
		}
	}
	asks := g.def(card).script.Chooses(u.Effects)
	if !asks || len(targets) == 0 && m.verb != activate && g.def(card).stays() {
		return []target{{}}
	}
	return targets
}

func targetOf(p core.Player, r ability.Ref) target {
	t := target{zone: ownBoard, place: uint8(r.Place)}
	if r.Side != p {
		t.zone = enemyBoard
	}
	switch r.Sort {
	case ability.Loose:
		return target{zone: byName, card: r.Card}
	case ability.Player:
		t.place = heroPlace
	}
	return t
}

func (g *Game) checkAim(p core.Player, card cardset.ID, a Action) referee.Verdict {
	switch targets := g.aims(p, card, a.move); {
	case slices.Contains(targets, a.target):
		return referee.Allow()
	case slices.Contains(targets, target{}):
		return referee.Forbid("BOARD-R26", "the card takes no target here")
	}
	return referee.Forbid("BOARD-R26", "the card must name a target of the kind that it asks for")
}

// perform is fire for an action of a card that has a script.
func (g *Game) perform(from *source, a Action) {
	if g.hasLeft(from) {
		return
	}
	u := g.useOf(from.owner, from.card, a.move)
	u.Rule = from.rule
	if from.serial != 0 {
		u.Self = g.refOf(from.owner, from.serial)
	}
	chosen := ability.Ref{Serial: uint32(from.chosen)}
	switch {
	case a.target.zone == byName:
		chosen = ability.CardRef(from.owner, from.named)
		chosen.Pile = ability.Discards
	case a.target == target{zone: ownBoard, place: heroPlace}:
		chosen = ability.PlayerRef(from.owner)
	case a.target == target{zone: enemyBoard, place: heroPlace}:
		chosen = ability.PlayerRef(from.owner.Opponent())
	}
	g.abilities.Aim(&u, chosen)
	g.abilities.Perform(&u)
}

// notePlay follows a card's own effects on being played (BOARD-R29).
func (g *Game) notePlay(from *source) {
	if g.cards.countsPlays {
		g.played++
		g.ref.Tell("BOARD-R29", "count", "That is card {n} of this turn", facts{Player: from.owner, N: g.played})
	}
	if g.abilities == nil {
		return
	}
	played, found := g.abilities.Find(ability.Ref{Serial: uint32(from.serial)})
	if !found {
		played = ability.CardRef(from.owner, from.card)
	}
	g.abilities.Notify(ability.Event{When: ability.AnyPlayed, Subject: played})
	g.checkDeaths()
}

// welcome follows the entry of p's newest card.
func (g *Game) welcome(p core.Player) {
	if g.abilities == nil {
		return
	}
	newest := g.refAt(p, len(g.players[p].board())-1)
	g.abilities.Rouse(newest, ability.Event{When: ability.Summoned})
	if newest.Sort == ability.Creature {
		g.abilities.Notify(ability.Event{When: ability.AnySummoned, Subject: newest})
	}
}

// fireSideUnderScripts is fireSide, with each card's script in its place, and then the opponent's.
func (g *Game) fireSideUnderScripts(p core.Player, when moment) {
	g.checkDeaths()
	s := &g.players[p]
	ev := ability.Event{When: scriptMoments[when], Side: p, Rule: "BOARD-R20"}
	g.queue(trigger{owner: p, card: s.hero, when: when})
	g.abilities.Rouse(ability.PlayerRef(p), ev)
	for place, c := range s.board() {
		g.queue(trigger{c.serial, c.text(), p, when})
		g.abilities.Rouse(g.refAt(p, place), ev)
	}
	g.abilities.RouseSide(p.Opponent(), ev)
	g.runTriggers()
}

// fallen returns an event for each of p's beings that is about to be destroyed.
func (g *Game) fallen(p core.Player) (deaths []ability.Event) {
	if g.abilities == nil {
		return nil
	}
	for place, c := range g.players[p].board() {
		if c.being && c.healthLeft() == 0 {
			dead := g.abilities.Remember(g.refAt(p, place))
			deaths = append(deaths, ability.Event{When: ability.AllyDied, Side: p, Subject: dead, Rule: "BOARD-R20"})
		}
	}
	return deaths
}

// noteDeath comes just before a destroyed card leaves the board.
func (g *Game) noteDeath(p core.Player, place int) {
	if g.abilities != nil {
		g.abilities.Rouse(g.refAt(p, place), ability.Event{When: ability.Died, Rule: "BOARD-R20"})
		g.forget(p, place)
	}
}

// forget ends what lasts on a card that is about to leave the board.
func (g *Game) forget(p core.Player, place int) {
	if g.abilities != nil {
		g.abilities.Clear(g.refAt(p, place))
	}
}

func (g *Game) combatants(p core.Player, a Action) (attacker, victim ability.Ref) {
	if a.target.zone == nowhere {
		return g.refAt(p, int(a.place)), ability.PlayerRef(p.Opponent())
	}
	return g.refAt(p, int(a.place)), g.refAt(p.Opponent(), int(a.target.place))
}

// attackUnderScripts runs an attack's triggers, and then its fight if both are still there (BOARD-R35).
func (g *Game) attackUnderScripts(p core.Player, a Action) {
	attacker, victim := g.combatants(p, a)
	g.players[p].at(a.place).spendAttack()
	g.tellAttack(p, g.players[p].at(a.place), g.aimedAt(p, a.target))
	g.abilities.Engage(attacker, victim)
	g.runTriggers()
	attacker, attackerIsThere := g.abilities.Find(attacker)
	victim, victimIsThere := g.abilities.Find(victim)
	if attackerIsThere && victimIsThere && attacker.Side == p && victim.Side != p && !g.ref.Over() {
		g.exchange(attacker, victim)
	}
}

// exchange deals the damage of a fight, as the scripts change it.
func (g *Game) exchange(attacker, victim ability.Ref) {
	var target *permanent
	if victim.Sort == ability.Creature {
		target = &g.players[victim.Side].inPlay[victim.Place]
	}
	f := Resolve(g.players[attacker.Side].inPlay[attacker.Place].fighter(), target.fighter())
	g.hit(attacker, victim, f.TargetDamage+f.TargetOwnerDamage, f.Rule)
	if target != nil && !g.options.NoStrikeBack {
		g.hit(victim, attacker, f.AttackerDamage, f.Rule)
	}
}

func (g *Game) hit(by, victim ability.Ref, amount int, rule core.RuleID) {
	g.credit(&source{owner: by.Side, card: by.Card, serial: serial(by.Serial)})
	g.abilities.Deal(ability.Hit{By: by.AsDealer(), InFight: true, Victim: victim, Amount: int32(amount), Rule: rule})
}
