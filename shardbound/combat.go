package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
)

// A Fighter is what combat needs to know of a creature.
type Fighter struct {
	// Power is its current Power (SHARD-4.13).
	Power, Guard       int
	Stance             Stance
	Piercing, Crushing bool
}

// A Fight is the result of one attack. Damage is in Core, and is not capped at
// what its Binder has left.
type Fight struct {
	AttackerFalls       bool `json:"attacker_falls"`
	TargetFalls         bool `json:"target_falls"`
	AttackerOwnerDamage int  `json:"attacker_owner_damage"`
	TargetOwnerDamage   int  `json:"target_owner_damage"`
	// Rule is the cell of the combat table that applies.
	Rule core.RuleID `json:"rule"`
}

// Resolve returns what an attack on a creature does. It is the code that a
// [Game] fights with. It takes the attacker to be in attack position, and a
// negative number to be 0.
func Resolve(attacker, target Fighter) Fight {
	lead := max(0, attacker.Power) - resistance(attacker, target)
	if target.Stance == AttackPosition {
		switch {
		case lead > 0:
			return Fight{Rule: "SHARD-4.2", TargetFalls: true, TargetOwnerDamage: lead}
		case lead == 0:
			return Fight{Rule: "SHARD-4.3", TargetFalls: true, AttackerFalls: true}
		}
		return Fight{Rule: "SHARD-4.4", AttackerFalls: true, AttackerOwnerDamage: -lead}
	}
	switch {
	case lead == 0:
		return Fight{Rule: "SHARD-4.7"}
	case lead < 0:
		return Fight{Rule: "SHARD-4.8", AttackerOwnerDamage: -lead}
	case attacker.Piercing:
		return Fight{Rule: "SHARD-4.6", TargetFalls: true, TargetOwnerDamage: lead}
	}
	return Fight{Rule: "SHARD-4.5", TargetFalls: true}
}

// resistance returns the number that the attacker's Power meets (SHARD-4.1).
func resistance(attacker, target Fighter) int {
	switch {
	case target.Stance == AttackPosition:
		return max(0, target.Power)
	case attacker.Crushing:
		return max(0, target.Guard) / 2 // SHARD-4.12, R11
	}
	return max(0, target.Guard)
}

func resolveDirect(attacker Fighter) Fight {
	return Fight{Rule: "SHARD-4.10", TargetOwnerDamage: attacker.Power}
}

func (g *Game) fighter(c *creature) Fighter {
	return Fighter{
		Power:    int(g.power(c)),
		Guard:    g.def(c.card).Guard,
		Stance:   c.stance,
		Piercing: g.has(c, piercing),
		Crushing: g.has(c, crushing),
	}
}

func (g *Game) checkAttack(p core.Player, a Action) referee.Verdict {
	b := &g.binders[p]
	switch {
	case p != g.active || g.phase != BattlePhase:
		return referee.Forbid("SHARD-2.7", "a creature attacks in its owner's Battle phase")
	case !b.occupied.Has(a.place):
		return referee.Forbid("SHARD-2.7", "there is no creature in that place")
	}
	v := g.checkAttacker(&b.field[a.place]).And(g.binders[p.Opponent()].checkAttackTarget(a.target))
	return v.And(g.checkLure(p.Opponent(), a.target.place))
}

func (g *Game) checkAttacker(c *creature) referee.Verdict {
	switch {
	case g.turn == 1:
		return referee.Forbid("SHARD-2.9", "there are no attacks on the duel's first turn")
	case c.stance == DefensePosition:
		return referee.Forbid("SHARD-3.4", "a creature in defense position cannot attack")
	case c.stance == FaceDown:
		return referee.Forbid("SHARD-3.5", "a set creature is a defender and cannot attack")
	case c.attacked && (c.marks.has(attackedTwice) || !g.has(c, twice)):
		return referee.Forbid("SHARD-2.7", "the creature has attacked this turn already")
	case g.has(c, noAttack):
		return referee.Forbid("SHARD-R34", "the creature cannot attack")
	}
	return referee.Allow()
}

func (b *binder) checkAttackTarget(t target) referee.Verdict {
	switch {
	case t.zone == nowhere && b.occupied != 0:
		return referee.Forbid("SHARD-4.9", "a direct attack needs an opponent without any creature")
	case t.zone != nowhere && !b.occupied.Has(t.place):
		return referee.Forbid("SHARD-4.1", "the opponent has no creature in that place")
	}
	return referee.Allow()
}

// checkLure checks that the creature in a place of p's may be attacked (SHARD-R34).
func (g *Game) checkLure(p core.Player, place uint8) referee.Verdict {
	if luring := g.luring(p); luring != 0 && !luring.Has(place) {
		return referee.Forbid("SHARD-R34", "a creature with Lure must be attacked")
	}
	return referee.Allow()
}

// luring returns p's creatures that have Lure.
func (g *Game) luring(p core.Player) (luring places) {
	if !g.abilities.MayHave(lure) {
		return 0
	}
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		luring = luring.WithIf(place, g.has(&b.field[place], lure))
	}
	return luring
}

// declareAttack spends the attack, and schedules the trap window and then the
// fight (SHARD-R7).
func (g *Game) declareAttack(p core.Player, a Action) {
	if c := &g.binders[p].field[a.place]; c.attacked {
		c.marks |= attackedTwice
	}
	g.binders[p].field[a.place].attacked = true
	s := attackStep(p, a)
	g.tellAttack(s)
	g.pending.push(s)
	s.kind = attackWindow
	g.pending.push(s)
	g.abilities.Engage(g.combatants(s))
}

func (g *Game) combatants(s step) (attacker, victim ability.Ref) {
	attacker = g.abilities.At(s.player, int(s.place))
	if s.target == direct {
		return attacker, ability.PlayerRef(s.player.Opponent())
	}
	return attacker, g.abilities.At(s.player.Opponent(), int(s.target))
}

func attackStep(p core.Player, a Action) step {
	s := step{kind: fighting, player: p, place: a.place, target: a.target.place}
	if a.target.zone == nowhere {
		s.target = direct
	}
	return s
}

// blocked reports whether a direct attack has found a creature in its way (SHARD-R7).
func (g *Game) blocked(s step) bool {
	return s.target == direct && g.binders[s.player.Opponent()].occupied != 0
}

func (g *Game) fight(s step) {
	g.ref.Credit(g.binders[s.player].field[s.place].card, referee.At(s.player, int(s.place)))
	if g.blocked(s) {
		g.tellNoFight(s)
		return
	}
	p, enemy := s.player, s.player.Opponent()
	attacker := &g.binders[p].field[s.place]
	var f Fight
	if s.target == direct {
		g.tellDirect(p, attacker)
		f = resolveDirect(g.fighter(attacker))
	} else {
		target := &g.binders[enemy].field[s.target]
		if target.stance == FaceDown { // without its On summon: SHARD-3.10
			g.turnTo(target, DefensePosition)
			g.ref.Tell("SHARD-4.11", "flip", "{player}'s set {card} turns face-up, and defends",
				facts{Player: enemy, Card: target.card})
		}
		f = Resolve(g.fighter(attacker), g.fighter(target))
		f = g.spare(f, attacker, target)
		g.tellComparison(p, attacker, target, f)
	}
	f = g.noteFight(s, f)
	if f.TargetFalls {
		g.destroy(enemy, s.target, f.Rule)
	}
	if f.AttackerFalls {
		g.destroy(p, s.place, f.Rule)
	}
	g.hurt(enemy, int32(f.TargetOwnerDamage), f.Rule)
	g.hurt(p, int32(f.AttackerOwnerDamage), f.Rule)
	g.checkForWinner()
}

// spare keeps an Unyielding creature from falling (SHARD-R34).
func (g *Game) spare(f Fight, attacker, target *creature) Fight {
	f.AttackerFalls = f.AttackerFalls && g.yields(attacker)
	f.TargetFalls = f.TargetFalls && g.yields(target)
	return f
}

func (g *Game) yields(c *creature) bool {
	if !g.has(c, unyielding) {
		return true
	}
	g.ref.Tell("SHARD-R34", "hold", "{player}'s {card} is Unyielding", facts{Player: c.side, Card: c.card})
	return false
}

// noteFight returns a fight with its damage as effects change it, and notes its triggers, while
// both creatures stand (SHARD-R31, R33).
func (g *Game) noteFight(s step, f Fight) Fight {
	attacker, victim := g.combatants(s)
	f.TargetOwnerDamage = g.noteHit(attacker, f.TargetOwnerDamage)
	f.AttackerOwnerDamage = g.noteHit(victim, f.AttackerOwnerDamage)
	if victim.Sort() == ability.Creature && g.abilities.Awaits(ability.Fought|ability.Killed) {
		g.noteFought(attacker, victim, f.TargetFalls)
		g.noteFought(victim, attacker, f.AttackerFalls)
	}
	return f
}

// noteHit returns what becomes of the damage that a creature deals to the enemy Binder. Its
// triggers see the Core that it is going to leave.
func (g *Game) noteHit(by ability.Ref, amount int) int {
	if amount == 0 || !g.abilities.BearsOnHits() {
		return amount
	}
	p := by.Side().Opponent()
	hit := ability.Hit{By: by.AsDealer(), InFight: true, Victim: ability.PlayerRef(p), Amount: int32(amount)}
	g.abilities.Alter(&hit)
	before := g.binders[p].core
	hit.Lost = min(hit.Amount, max(0, before))
	g.binders[p].core = limit.Add(before, -hit.Amount)
	g.abilities.Landed(&hit, false)
	g.binders[p].core = before
	return int(hit.Amount)
}

func (g *Game) noteFought(own, other ability.Ref, otherFalls bool) {
	g.abilities.Trigger(own, &ability.Event{When: ability.Fought, Subject: other})
	if otherFalls {
		g.abilities.Felled(own, other)
	}
}

// Strike is a fight without an attack, or a hit of the creature's Power on a Binder (SHARD-R40).
func (b board) Strike(by, victim ability.Ref) {
	if victim.Sort() == ability.Creature && victim.Side() == by.Side() {
		return
	}
	c := b.creature(by)
	b.ref.Credit(c.card, c.at())
	b.ref.Tell("SHARD-R40", "strike", "{player}'s {card} strikes", facts{Player: c.side, Card: c.card, At: c.at()})
	if victim.Sort() == ability.Player {
		b.abilities.Strike(by, victim, b.power(c), "SHARD-R40")
	} else {
		b.fight(step{kind: fighting, player: c.side, place: c.place, target: uint8(victim.Place())})
	}
}
