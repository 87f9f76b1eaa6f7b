package shardbound

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The events whose sentences take some working out. They describe what the other
// files have decided.

func (g *Game) tellAttack(s step) {
	if !g.ref.Listening() {
		return
	}
	enemy := &g.binders[s.player.Opponent()]
	about := facts{Player: s.player, Card: g.binders[s.player].field[s.place].card}
	about.At = referee.At(s.player.Opponent(), int(s.target))
	g.ref.Credit(about.Card, referee.At(s.player, int(s.place)))
	switch {
	case s.target == direct:
		about.At = referee.AtPlayer(s.player.Opponent())
		g.ref.Tell("SHARD-4.9", "attack", "{player}'s {card} attacks {opponent} directly", about)
	case enemy.field[s.target].stance == FaceDown:
		g.ref.Tell("SHARD-2.7", "attack", "{player}'s {card} attacks a set creature", about)
	default:
		about.Other = enemy.field[s.target].card
		g.ref.Tell("SHARD-2.7", "attack", "{player}'s {card} attacks {opponent}'s {other}", about)
	}
}

func (g *Game) tellNoFight(s step) {
	g.ref.Tell("SHARD-R7", "no-fight", "{player}'s attack ends without a fight", facts{Player: s.player})
}

func (g *Game) tellDirect(p core.Player, attacker *creature) {
	if g.ref.Listening() {
		g.tellCurrentPower(p, attacker)
		g.ref.Tell("SHARD-4.10", "compare", "Power {n} meets no creature",
			facts{Player: p, Card: attacker.card, N: g.power(attacker), At: referee.AtPlayer(p.Opponent())})
	}
}

func (g *Game) tellCurrentPower(p core.Player, c *creature) {
	about := facts{Player: p, Card: c.card, N: g.power(c), At: c.at()}
	if int(about.N) != g.def(c.card).Power {
		g.ref.Tell("SHARD-4.13", "power", "{player}'s {card} fights with Power "+g.powerText(c), about)
	}
	if int64(g.def(c.card).Power)+int64(c.powerChange)+int64(c.turnChange) < 0 {
		g.ref.Tell("SHARD-5.3", "power", "The Power of {player}'s {card} stops at {n}", about)
	}
}

func (g *Game) tellComparison(p core.Player, attacker, target *creature, f Fight) {
	if !g.ref.Listening() {
		return
	}
	a, t := g.fighter(attacker), g.fighter(target)
	about := facts{Player: p, Card: attacker.card, N: int32(a.Power), M: int32(resistance(a, t))}
	about.At = target.at()
	g.tellCurrentPower(p, attacker)
	stat := "Guard"
	if t.Stance == AttackPosition {
		stat = "Power"
		g.tellCurrentPower(p.Opponent(), target)
	} else if a.Crushing {
		halved := facts{Player: p.Opponent(), Card: target.card, N: int32(t.Guard), M: about.M, At: about.At}
		g.ref.Tell("SHARD-4.12", "crush", "Crushing halves Guard {n} to {m}", halved)
		if f.AttackerOwnerDamage+f.TargetOwnerDamage > 0 {
			g.ref.Tell("SHARD-R11", "crush", "The halved Guard also counts for the damage",
				facts{Player: halved.Player, Card: halved.Card, At: halved.At})
		}
	}
	g.ref.Tell("SHARD-4.1", "compare", fmt.Sprintf("Power {n} meets %s {m}", stat), about)
	if !f.AttackerFalls && !f.TargetFalls {
		g.ref.Tell(f.Rule, "hold", "Neither creature falls", facts{Player: p})
	}
}

func (g *Game) tellPower(p core.Player, c *creature, rule core.RuleID) {
	if !g.ref.Listening() {
		return
	}
	masked := ""
	if c.stance == FaceDown {
		masked = "The Power of {player}'s set creature changes"
	}
	g.ref.Confide(rule, "power", "{player}'s {card} now has Power "+g.powerText(c), masked,
		facts{Player: p, Card: c.card, N: g.power(c), At: c.at()})
}

// powerText gives a changed Power with the printed one (SHARD-5.2, R25).
func (g *Game) powerText(c *creature) string {
	current, printed := int(g.power(c)), g.def(c.card).Power
	if current == printed {
		return fmt.Sprint(current)
	}
	return fmt.Sprintf("%d, printed %d", current, printed)
}

func (c *creature) at() referee.Place { return referee.At(c.side, int(c.place)) }

func (g *Game) tellCast(p core.Player, spell cardset.ID) {
	g.ref.Credit(spell, referee.AtPlayer(p))
	g.ref.Tell("SHARD-6.1", "cast", "{player} casts {card}", facts{Player: p, Card: spell})
}

// questions are what each kind of step that can wait asks, by which rule.
var questions = [...]struct {
	rule     core.RuleID
	sentence string
}{
	onSummon:     {"SHARD-R9", "{player} must choose a target"},
	summonWindow: {"SHARD-6.6", "{player} may spring a trap"},
	attackWindow: {"SHARD-6.6", "{player} may spring a trap"},
	fusing:       {"SHARD-7.4", "{player} must pick a material"},
	discarding:   {"SHARD-2.11", "{player} must discard"},
	resolving:    {"SHARD-R36", "{player} must answer for {card}"},
}

// tellQuestion tells for which choice the duel has stopped, if any.
func (g *Game) tellQuestion() {
	if b, kept := g.ref.Log.Tracker.(*tracker); kept && g.pending.size > 0 {
		b.asking = true
		q := questions[g.pending.top().kind]
		about := facts{Player: g.ToAct()}
		if g.pending.top().kind == resolving {
			about.Card = g.abilities.Waiting()[0].Card
		}
		g.ref.Tell(q.rule, "ask", q.sentence, about)
	}
}

const noRoom = "{player}'s field is full, so no creature arrives"

func (g *Game) tellNoRoom(p core.Player, rule core.RuleID) {
	g.ref.Tell(rule, "no-room", noRoom, facts{Player: p})
}

// tellNotDeployed keeps from the other Binder that a hand or a deck has such a card.
func (g *Game) tellNotDeployed(m *ability.Move) {
	switch pile := m.Card.Pile(); {
	case pile != ability.Hand && pile != ability.Deck && pile != ability.SideDeck:
		g.tellNoRoom(m.Side, "SHARD-R2")
	case m.Card.Side() == m.Side:
		g.ref.Whisper("SHARD-R2", "no-room", noRoom, facts{Player: m.Side})
	}
}

// tellNoRevival precedes the usual effects of a card of p's. On a full field a revival has no
// target, so nothing else would tell of it.
func (g *Game) tellNoRevival(p core.Player, card cardset.ID) {
	if !g.ref.Listening() || g.checkRoom(&g.binders[p], 0).Allowed() {
		return
	}
	if choice := g.def(card).choice; choice != nil && Target(choice.Name) == Strongest {
		const sentence = "{player}'s field is full, so {card} brings nothing back"
		g.ref.Tell("SHARD-R14", "no-room", sentence, facts{Player: p, Card: card})
	}
}
