package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A Fighter is what a fight needs to know of a being.
type Fighter struct {
	// Attack is its current attack, and Health what it has left.
	Attack, Health int
}

// A Fight is the result of one attack.
type Fight struct {
	AttackerFalls bool `json:"attacker_falls"`
	TargetFalls   bool `json:"target_falls"`
	// AttackerDamage and TargetDamage are what each being takes. They are not capped
	// at what it has left.
	AttackerDamage int `json:"attacker_damage"`
	TargetDamage   int `json:"target_damage"`
	// AttackerHealth and TargetHealth are what is left, at least 0.
	AttackerHealth int `json:"attacker_health"`
	TargetHealth   int `json:"target_health"`
	// TargetOwnerDamage is what the enemy player takes.
	TargetOwnerDamage int `json:"target_owner_damage"`
	// Rule is the ruling that says what an attack does.
	Rule core.RuleID `json:"rule"`
}

// Resolve returns what an attack does, before anything that it sets off. It is the
// code that a [Game] fights with. A target without health, such as the zero Fighter,
// is the enemy player. A negative number counts as 0.
//
// It takes the attack to be legal, and the target to strike back. An [Arena] also
// knows keywords, Battle Fever and [Options].
func Resolve(attacker, target Fighter) Fight {
	f := Fight{Rule: "BOARD-R11", AttackerHealth: max(0, attacker.Health)}
	if target.Health <= 0 {
		f.TargetOwnerDamage = max(0, attacker.Attack)
		return f
	}
	f.TargetDamage = max(0, attacker.Attack)
	f.TargetHealth = max(0, target.Health-f.TargetDamage)
	f.TargetFalls = f.TargetHealth == 0
	f.AttackerDamage = max(0, target.Attack)
	f.AttackerHealth = max(0, f.AttackerHealth-f.AttackerDamage)
	f.AttackerFalls = f.AttackerHealth == 0
	return f
}

// fighter returns a being as it fights; nil is the player.
func (c *permanent) fighter() Fighter {
	if c == nil {
		return Fighter{}
	}
	return Fighter{Attack: int(c.attack), Health: int(c.healthLeft())}
}

func (g *Game) checkAttack(p core.Player, a Action) referee.Verdict {
	attacker := g.players[p].at(a.place)
	enemy := &g.players[p.Opponent()]
	if attacker == nil {
		return referee.Forbid("BOARD-5.4", "there is no being in that place")
	}
	victim := g.aimedAt(p, a.target)
	if victim == nil && a.target.zone != nowhere {
		return attacker.checkAttacker().And(referee.Forbid("BOARD-5.4", "the opponent has no being in that place"))
	}
	return attacker.checkAttacker().And(attacker.checkVictim(victim, attacker.isBound(enemy)))
}

func (c *permanent) checkAttacker() referee.Verdict {
	switch {
	case !c.being:
		return referee.Forbid("BOARD-5.4", "only a being attacks")
	case c.fever && !c.has(swift):
		return referee.Forbid("BOARD-5.3", "the being has Battle Fever")
	case c.attacked && (!c.has(twice) || c.marks.has(attackedTwice)):
		return referee.Forbid("BOARD-R11", "the being has attacked this turn already")
	case c.has(noAttack):
		return referee.Forbid("BOARD-R36", "the being cannot attack")
	case c.attack == 0:
		return referee.Forbid("BOARD-R11", "a being without attack cannot attack")
	}
	return referee.Allow()
}

// checkReach checks that c could attack a card, Guards aside.
func (c *permanent) checkReach(victim *permanent) referee.Verdict {
	switch {
	case !victim.being:
		return referee.Forbid("BOARD-R19", "an aura cannot be attacked")
	case victim.isBurrowed():
		return referee.Forbid("BOARD-R14", "a being with Burrow cannot be attacked until it has itself attacked")
	case victim.has(aerial) && !c.has(aerial):
		return referee.Forbid("BOARD-R13", "only an Aerial being can attack an Aerial one")
	}
	return referee.Allow()
}

func (c *permanent) isBurrowed() bool { return c.has(burrow) && (!c.surfaced || c.renewed.has(burrow)) }

// binds reports whether c is a Guard that binds an attacker (BOARD-R12, R13).
func (c *permanent) binds(attacker *permanent) bool {
	return c.has(guard) && attacker.checkReach(c).Allowed() && (c.has(aerial) || !attacker.has(aerial))
}

func (c *permanent) isBound(enemy *player) bool {
	board := enemy.board()
	for i := range board {
		if board[i].binds(c) {
			return true
		}
	}
	return false
}

// checkVictim checks the target of an attacker that a Guard binds, or not; nil is the player.
func (c *permanent) checkVictim(victim *permanent, bound bool) referee.Verdict {
	if victim != nil {
		if v := c.checkReach(victim); v.Forbidden() || bound && victim.binds(c) {
			return v
		}
	}
	if bound {
		return referee.Forbid("BOARD-R12", "a Guard binds the attacker, which must attack such a Guard")
	}
	return referee.Allow()
}

func (c *permanent) spendAttack() {
	if c.attacked {
		c.marks |= attackedTwice
	}
	c.attacked, c.surfaced = true, true
}

// attack runs an attack's triggers, and then its fight (BOARD-R35).
func (g *Game) attack(p core.Player, a Action) {
	attacker, victim := g.combatants(p, a)
	g.declareAttack(attacker, victim)
	g.fightIfBothStay(attacker, victim)
}

func (g *Game) declareAttack(attacker, victim ability.Ref) {
	g.permanent(attacker).spendAttack()
	g.useUp(attacker, burrow)
	g.tellAttack(attacker, victim)
	g.abilities.Engage(attacker, victim)
	g.abilities.Run()
}

func (g *Game) fightIfBothStay(attacker, victim ability.Ref) {
	p := attacker.Side()
	attacker, attackerIsThere := g.abilities.Find(attacker)
	victim, victimIsThere := g.abilities.Find(victim)
	if attackerIsThere && victimIsThere && attacker.Side() == p && victim.Side() != p && !g.ref.Over() {
		g.fight(attacker, victim)
		g.checkDeaths()
	}
}

func (g *Game) combatants(p core.Player, a Action) (attacker, victim ability.Ref) {
	attacker = g.abilities.At(p, int(a.place))
	if a.target.zone == nowhere {
		return attacker, ability.PlayerRef(p.Opponent())
	}
	return attacker, g.abilities.At(p.Opponent(), int(a.target.place))
}

// fight deals the damage of an attack, both ways at the same moment (BOARD-R11).
func (g *Game) fight(attacker, victim ability.Ref) {
	if victim.Sort() == ability.Player {
		f := Resolve(g.permanent(attacker).fighter(), Fighter{})
		g.hit(attacker, victim, f.TargetOwnerDamage, f.Rule)
		return
	}
	f := Resolve(g.permanent(attacker).fighter(), g.permanent(victim).fighter())
	g.hit(attacker, victim, f.TargetDamage, f.Rule)
	if !g.options.NoStrikeBack {
		g.hit(victim, attacker, f.AttackerDamage, f.Rule)
	}
}

func (g *Game) hit(by, victim ability.Ref, amount int, rule core.RuleID) {
	g.ref.Credit(by.Card(), referee.At(by.Side(), by.Place()))
	g.abilities.Strike(by, victim, int32(amount), rule)
}

// Strike is a hit of a being's attack, to which nothing strikes back (BOARD-R43).
func (b board) Strike(by, victim ability.Ref) {
	about := facts{Player: by.Side(), Card: by.Card(), At: referee.At(victim.Side(), victim.Place())}
	b.ref.Credit(by.Card(), referee.At(by.Side(), by.Place()))
	b.ref.Tell("BOARD-R43", "strike", "{player}'s {card} strikes", about)
	b.hit(by, victim, int(b.permanent(by).attack), "BOARD-R43")
}
