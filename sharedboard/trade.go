package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A trade and a mulligan both pick cards one at a time. Picked cards stay in
// the hand until the choice is complete.

// unpicked returns the place in the hand of the first copy of a card that has
// not been picked, or -1.
func (s *player) unpicked(card cardset.ID) int {
	for i, held := range s.hand.Cards() {
		if held == card && !s.picked.Has(uint8(i)) {
			return i
		}
	}
	return -1
}

func (s *player) checkPick(card cardset.ID, rule core.RuleID) referee.Verdict {
	if s.unpicked(card) < 0 {
		return referee.Forbid(rule, "the hand has no copy of that card left to pick")
	}
	return referee.Allow()
}

func (s *player) pick(card cardset.ID) { s.picked = s.picked.With(uint8(s.unpicked(card))) }

// appendPicked appends the picked cards, in the order of the hand.
func (s *player) appendPicked(buf []cardset.ID) []cardset.ID {
	for i := range s.picked.All {
		buf = append(buf, s.hand.Cards()[i])
	}
	return buf
}

// takePicked is appendPicked, and also takes them from the hand.
func (s *player) takePicked(buf []cardset.ID) []cardset.ID {
	buf = s.appendPicked(buf)
	s.picked = 0
	for _, card := range buf {
		s.takeFromHand(card)
	}
	return buf
}

func (s *player) checkTrade() referee.Verdict {
	if s.hand.Len() < tradeCost {
		return referee.Forbid("BOARD-3.4", "a trade takes 3 cards from the hand")
	}
	return referee.Allow()
}

func (g *Game) beginTrade(p core.Player) {
	g.trading = true
	g.ref.Tell("BOARD-3.4", "trade", "{player} begins a trade", facts{Player: p})
}

// discard picks a card for the trade, and with the last makes it (BOARD-3.4, R17).
func (g *Game) discard(p core.Player, card cardset.ID) {
	s := &g.players[p]
	s.pick(card)
	g.ref.Whisper("BOARD-3.4", "pick", "{player} picks {card} to trade", facts{Player: p, Card: card})
	if s.picked.Count() < tradeCost {
		return
	}
	g.trading = false
	for _, card := range s.takePicked(make([]cardset.ID, 0, tradeCost)) {
		g.ref.Tell("BOARD-3.4", "discard", "{player} discards {card}", facts{Player: p, Card: card})
		g.lay(p, card, "BOARD-R17")
	}
	g.draw(p, 1, "BOARD-3.4")
	g.checkForWinner()
}
