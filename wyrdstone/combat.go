package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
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
		if g.def(m.lanes[lane].card).first || g.has(p, int(lane), first) {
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
	case g.options.SummoningDelay && g.mages[p].arrived.Has(uint8(lane)) && !g.has(p, lane, swift):
		g.ref.Tell("WYRD-R5", "skip", "{player}'s {card} in lane {n} has just arrived and does not attack", about)
	case g.abilities != nil:
		g.attackUnderScripts(p, lane, order, bonus)
	default:
		g.ref.Tell(order, "attack", "{player}'s {card} in lane {n} attacks", about)
		attack := limit.Clamp(int64(g.def(c.card).Attack) + int64(c.attackChange) + bonus)
		g.strike(p, lane, Fighter{Attack: int(attack)})
	}
}

func (g *Game) strike(p core.Player, lane int, attacker Fighter) {
	enemy := p.Opponent()
	target := &g.mages[enemy].lanes[lane]
	f := Resolve(attacker, Fighter{Health: int(g.healthLeft(target))})
	about := facts{Player: p, Card: g.mages[p].lanes[lane].card, Other: target.card, N: int32(f.Damage)}
	if g.mages[enemy].occupied.Has(uint8(lane)) {
		about.At = referee.At(enemy, lane)
		g.tellStrike(f.Rule, &about)
		g.wound(enemy, target, int32(f.Damage), "WYRD-R6")
		about.M = int32(f.TargetHealth)
	} else {
		about.At = referee.AtPlayer(enemy)
		g.tellStrike(f.Rule, &about)
		g.hurt(enemy, int32(f.TargetOwnerDamage), "WYRD-R6")
		about.M = g.mages[enemy].health
	}
	if g.strikes != nil {
		g.noteStrike(lane, about)
	}
	g.checkDeaths()
}

func strikeFirst(d *definition) { d.first = true }
