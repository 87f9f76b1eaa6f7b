package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

func (g *Game) checkPlay(p core.Player, a Action) referee.Verdict {
	s, d := &g.players[p], g.def(a.card)
	switch {
	case a.verb == play && !s.hand.Has(a.card):
		return referee.Forbid("BOARD-4.3", "that card is not in the hand")
	case a.verb == playShared && !slices.Contains(g.shared[:], a.card):
		return referee.Forbid("BOARD-R7", "that card is not on the Sharedboard")
	case int(a.number) > d.script.Modes() || a.number == 0 && d.script.Modes() > 0:
		return referee.Forbid("BOARD-R39", "a card with modes is played for one of them")
	}
	return g.checkPlayable(p, a.move).And(g.checkTarget(p, a.card, a))
}

// stays reports whether a played card stays on the board (BOARD-R19).
func (d *definition) stays() bool { return d.being || d.aura }

// price returns what a card costs p now. Effects change its cost, and then Cheat does (BOARD-R37).
func (g *Game) price(p core.Player, card cardset.ID) int32 {
	d := g.def(card)
	return g.players[p].cheated(int32(d.Cost) + g.abilities.CostChange(p, card, d.script))
}

// cheated returns what is left of a cost after the player's Cheat (BOARD-4.4, R3).
func (s *player) cheated(cost int32) int32 { return max(0, cost-s.cheat) }

func (s *player) canPay(price int32) bool { return price <= s.energy }

func (g *Game) checkPlayable(p core.Player, m move) referee.Verdict {
	s, card := &g.players[p], m.card
	switch {
	case g.abilities.Bars(p, card):
		return referee.Forbid("BOARD-R37", "an effect bars the card")
	case !s.canPay(g.price(p, card)):
		return referee.Forbid("BOARD-4.2", "the card costs more energy than the player has")
	case g.def(card).requires && !g.meetsRequirements(p, m):
		return referee.Forbid("BOARD-R49", "an effect that the card requires cannot happen in full")
	}
	return s.checkRoom(g.def(card))
}

func (g *Game) meetsRequirements(p core.Player, m move) bool {
	var u ability.Use
	g.prepareUse(&u, p, m.card, m)
	if m.verb == play {
		u.FromHand()
	}
	return g.abilities.MeetsRequirements(&u)
}

func (g *Game) playCard(p core.Player, a Action) {
	s, d := &g.players[p], g.def(a.card)
	about := facts{Player: p, Card: a.card, N: g.price(p, a.card)}
	g.abilities.Paid(p, a.card)
	if a.verb == playShared {
		zones.Take(g.shared[:], a.card)
		g.ref.Tell("BOARD-R7", "share", "{player} takes {card} from the Sharedboard", facts{Player: p, Card: a.card})
	}
	if spent := s.cheat; spent > 0 {
		s.cheat = 0
		g.ref.Tell("BOARD-4.4", "cheat", "{player} spends Cheat {n}", facts{Player: p, N: spent})
	}
	if a.verb == play {
		s.takeFromHand(a.card)
	}
	s.energy = s.energy - about.N
	var u ability.Use
	g.prepareUse(&u, p, a.card, a.move)
	u.Rule = "BOARD-R25"
	u.Marks |= ability.Spent
	g.abilities.Note(ability.TurnPlays, p, a.card)
	u.Aim(g.chosen(p, a.target))
	if d.stays() {
		u.Self = g.enter(p, a.card)
	}
	g.ref.Tell("BOARD-4.1", "play", "{player} plays {card} for {n} energy", about)
	g.credit(p, a.card, u.Self)
	if d.stays() {
		g.applyPassivesTo(u.Self)
	}
	if g.abilities.Awaits(ability.AnyPlaying) {
		g.answerPlaying(&u)
	}
	if self, isThere := g.abilities.Find(u.Self); d.stays() && isThere {
		g.announce(self)
		g.checkDeaths()
	}
	if g.perform(&u) {
		g.finishPlay(p, a.card, u.Self)
	}
	g.abilities.Run()
}

// answerPlaying runs what waits for a card to be played, before that takes effect (BOARD-R44).
func (g *Game) answerPlaying(u *ability.Use) {
	played := u.Self
	if !g.def(u.Card).stays() {
		played = ability.CardRef(u.Owner, 0, u.Card)
	}
	g.abilities.Notify(&ability.Event{When: ability.AnyPlaying, Subject: played})
	g.abilities.Run()
	g.credit(u.Owner, u.Card, u.Self)
}

// finishPlay follows a card's own effects on being played. Self is the card, if it entered the board.
func (g *Game) finishPlay(p core.Player, card cardset.ID, self ability.Ref) {
	if !g.def(card).stays() {
		g.lay(p, card, "BOARD-R19")
	}
	g.notePlay(p, card, self)
}

// notePlay counts a card that has been played, and triggers what waits for that (BOARD-R29).
func (g *Game) notePlay(p core.Player, card cardset.ID, self ability.Ref) {
	if g.cards.countsPlays {
		g.played++
		g.ref.Tell("BOARD-R29", "count", "That is card {n} of this turn", facts{Player: p, N: g.played})
	}
	if g.abilities.Awaits(ability.AnyPlayed) {
		played, found := g.abilities.Find(self)
		if !found {
			played = ability.CardRef(p, 0, card)
		}
		g.abilities.Notify(&ability.Event{When: ability.AnyPlayed, Subject: played})
	}
	g.checkPassives()
}
