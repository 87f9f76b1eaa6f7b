package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// A Fighter is what a strike needs to know of a creature.
type Fighter struct {
	// Attack is its current attack, and Health what it has left.
	Attack, Health int
}

// A Fight is the result of one strike. Nothing strikes back (WYRD-R6).
type Fight struct {
	// Damage is what the strike deals. It is not capped at what its target has left.
	Damage      int  `json:"damage"`
	TargetFalls bool `json:"target_falls"`
	// TargetHealth is what the target has left, at least 0.
	TargetHealth int `json:"target_health"`
	// TargetOwnerDamage is what the enemy mage takes.
	TargetOwnerDamage int `json:"target_owner_damage"`
	// Rule is the one that says whom the attacker strikes.
	Rule core.RuleID `json:"rule"`
}

// Resolve returns what one strike does, before anything that it sets off. It is the
// code that a [Game] fights with. A target without health, such as the zero Fighter,
// is an empty lane, so the mage is struck. A negative number counts as 0.
func Resolve(attacker, target Fighter) Fight {
	damage := max(0, attacker.Attack) // WYRD-R6
	if target.Health <= 0 {
		return Fight{Rule: "WYRD-4.3", Damage: damage, TargetOwnerDamage: damage}
	}
	left := max(0, target.Health-damage)
	return Fight{Rule: "WYRD-4.2", Damage: damage, TargetHealth: left, TargetFalls: left == 0}
}

// attack has p's creatures strike: the Keepers, then the rest, each from left
// to right (WYRD-4.1, 4.4, R15).
func (g *Game) attack(p core.Player) {
	m := &g.mages[p]
	all, keepers := g.callRoll(m), zones.Places(0)
	for _, lane := range all.lanes.List() {
		if g.abilities.Has(p, int(lane), first) {
			keepers = keepers.With(lane)
		}
	}
	g.strikeInOrder(p, roll{keepers, all.latest}, "WYRD-4.4")
	g.strikeInOrder(p, roll{all.lanes.Except(keepers), all.latest}, "WYRD-4.1")
}

func (g *Game) strikeInOrder(p core.Player, r roll, order core.RuleID) {
	for _, lane := range r.lanes.List() {
		if g.mages[p].stillThere(r, lane) && !g.ref.Over() {
			g.takeTurnToStrike(p, int(lane), order)
		}
	}
}

// takeTurnToStrike is a creature's moment, which the rule of order gives it.
func (g *Game) takeTurnToStrike(p core.Player, lane int, order core.RuleID) {
	c := &g.mages[p].lanes[lane]
	about := facts{Player: p, Card: c.card, N: int32(lane + 1), At: referee.At(p, lane)}
	g.ref.Credit(c.card, about.At)
	switch isStunned, bonus := g.countDown(p, lane); {
	case isStunned:
		g.ref.Tell("WYRD-R12", "skip", "{player}'s {card} in lane {n} is stunned and does not attack", about)
	case g.options.SummoningDelay && g.mages[p].arrived.Has(uint8(lane)) && !g.abilities.Has(p, lane, swift):
		g.ref.Tell("WYRD-R5", "skip", "{player}'s {card} in lane {n} has just arrived and does not attack", about)
	case g.abilities.Has(p, lane, noAttack):
		g.ref.Tell("WYRD-R32", "skip", "{player}'s {card} in lane {n} does not attack", about)
	default:
		attacker := c.serial
		g.attackOnce(p, lane, order, bonus)
		if g.goesOnAttacking(p, lane, attacker) && g.abilities.Has(p, lane, twice) { // WYRD-R32
			g.attackOnce(p, lane, order, bonus)
		}
	}
}

func (g *Game) goesOnAttacking(p core.Player, lane int, attacker serial) bool {
	return g.mages[p].holds(lane, attacker) && !g.ref.Over()
}

// attackOnce runs the triggers of an attack, and then its strike (WYRD-R31). The bonus is that
// of the creature's buffs.
func (g *Game) attackOnce(p core.Player, lane int, order core.RuleID, bonus int64) {
	c := &g.mages[p].lanes[lane]
	attacker := c.serial
	about := facts{Player: p, Card: c.card, N: int32(lane + 1), At: referee.At(p, lane)}
	g.ref.Credit(c.card, about.At)
	g.ref.Tell(order, "attack", "{player}'s {card} in lane {n} attacks", about)
	if g.abilities.Awaits(ability.Attacking | ability.Attacked) {
		g.abilities.Engage(c.ref(p, lane), g.facedBy(p, lane))
		g.abilities.Run()
	}
	if g.goesOnAttacking(p, lane, attacker) {
		attack := limit.Clamp(g.unbuffedAttack(p, lane, ability.Whole) + bonus)
		g.strike(p, lane, Fighter{Attack: int(attack)})
	}
}

// facedBy returns what a creature of p's would strike: the one that faces it, or else the mage.
func (g *Game) facedBy(p core.Player, lane int) ability.Ref {
	enemy := p.Opponent()
	if g.mages[enemy].occupied.Has(uint8(lane)) {
		return g.abilities.At(enemy, lane)
	}
	return ability.PlayerRef(enemy)
}

func (g *Game) strike(p core.Player, lane int, attacker Fighter) {
	by := g.abilities.At(p, lane)
	if g.abilities.IsAimed() { // WYRD-R38
		var room [2 * (1 + maxLanes)]ability.Ref
		for _, victim := range g.abilities.Victims(room[:0], by) {
			g.hit(by, victim, attacker)
		}
	} else {
		g.hit(by, g.facedBy(p, lane), attacker)
	}
	g.checkDeaths()
}

// Strike is one that an effect brings about (WYRD-R38).
func (b board) Strike(by, victim ability.Ref) {
	about := facts{Player: by.Side(), Card: by.Card(), N: int32(by.Place() + 1), At: referee.At(by.Side(), by.Place())}
	b.ref.Tell("WYRD-R38", "urge", "{player}'s {card} in lane {n} is made to strike", about)
	b.hit(by, victim, Fighter{Attack: int(b.Stat(by, ability.Attack, ability.Whole))})
}

// hit deals a strike's damage to one creature or mage. The caller checks for deaths.
func (g *Game) hit(by, victim ability.Ref, attacker Fighter) {
	var target Fighter
	if victim.Sort() == ability.Creature {
		target.Health = int(g.healthLeft(&g.mages[victim.Side()].lanes[victim.Place()]))
	}
	f := Resolve(attacker, target)
	if g.ref.Listening() {
		g.tellStrike(f.Damage, f.Rule, by, victim)
	}
	taken := g.abilities.Strike(by, victim, int32(f.Damage), "WYRD-R6")
	if g.strikes != nil {
		g.noteStrike(by, victim, taken)
	}
}
