package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The events that take some working out. They describe what the other files have decided.

// placeOf returns the place of p's card that has a serial, or p if it is not on the board.
func (g *Game) placeOf(p core.Player, wanted serial) referee.Place {
	return referee.At(p, slices.IndexFunc(g.players[p].board(), func(c permanent) bool { return c.serial == wanted }))
}

// credit makes a card of p's the source of the events that follow. Self is the card, if it is on the board.
func (g *Game) credit(p core.Player, card cardset.ID, self ability.Ref) {
	if g.ref.Listening() {
		g.ref.Credit(card, g.placeOf(p, serial(self.Serial())))
	}
}

func (g *Game) tellAttack(attacker, victim ability.Ref) {
	if !g.ref.Listening() {
		return
	}
	sentence := "{player}'s {card} attacks {opponent}'s {other}"
	if victim.Sort() == ability.Player {
		sentence = "{player}'s {card} attacks {opponent}"
	}
	about := facts{Player: attacker.Side(), Card: attacker.Card(), Other: victim.Card()}
	about.At = referee.At(victim.Side(), victim.Place())
	g.ref.Credit(attacker.Card(), referee.At(attacker.Side(), attacker.Place()))
	g.ref.Tell("BOARD-5.4", "attack", sentence, about)
}

func (g *Game) tellWound(p core.Player, c *permanent, amount int32, rule core.RuleID) {
	if g.ref.Listening() {
		g.ref.Tell(rule, "wound", "{player}'s {card} takes {n} and has {m} health left",
			facts{Player: p, Card: c.card, N: amount, M: c.healthLeft(), At: g.placeOf(p, c.serial)})
	}
}

func (g *Game) tellVanished(p core.Player, card cardset.ID) {
	g.ref.Tell("BOARD-R38", "vanish", "{player}'s {card} is a token, and leaves no card", facts{Player: p, Card: card})
}

// tellAltered tells of an effect that has changed a being.
func (g *Game) tellAltered(a act, kind, sentence string, n, m int32) {
	about := facts{Player: a.side, Card: a.on.Card(), N: n, M: m, At: referee.At(a.side, a.on.Place())}
	g.ref.Tell(a.rule, kind, sentence, about)
}

func (g *Game) tellTimeout(p core.Player) {
	g.ref.Tell("BOARD-R21", "timeout", "{player} runs out of time, and the turn ends", facts{Player: p})
}

const noRoom = "{player}'s board is full, so {card} does not enter it"

func (g *Game) tellNoRoom(p core.Player, card cardset.ID) {
	g.ref.Tell("BOARD-R18", "no-room", noRoom, facts{Player: p, Card: card})
}

// tellNotDeployed keeps a card of a hand or a deck from those who do not hold it.
func (g *Game) tellNotDeployed(m *ability.Move) {
	switch pile := m.Card.Pile(); {
	case pile != ability.Hand && pile != ability.Deck:
		g.tellNoRoom(m.Side, m.Card.Card())
	case m.Card.Side() == m.Side:
		g.ref.Whisper("BOARD-R18", "no-room", noRoom, facts{Player: m.Side, Card: m.Card.Card()})
	}
}

func (g *Game) tellMissing(m *ability.Move) {
	const sentence = "{card} is not in {player}'s Afterlife, so it does not come back"
	if m.Source() == ability.Discards {
		g.ref.Tell("BOARD-5.8", "missing", sentence, facts{Player: m.Card.Side(), Card: m.Card.Card()})
	}
}
