package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

func (g *Game) checkPlay(p core.Player, a Action) referee.Verdict {
	s, d := &g.players[p], g.priced(p, a.card)
	switch {
	case a.verb == play && !s.hand.Has(a.card):
		return referee.Forbid("BOARD-4.3", "that card is not in the hand")
	case a.verb == playShared && !slices.Contains(g.shared[:], a.card):
		return referee.Forbid("BOARD-R7", "that card is not on the Sharedboard")
	case d.barred:
		return referee.Forbid("BOARD-R37", "an effect bars the card")
	case int(a.number) > d.script.Modes() || a.number == 0 && d.script.Modes() > 0:
		return referee.Forbid("BOARD-R39", "a card with modes is played for one of them")
	case d.script != nil:
		return s.checkPlayable(d).And(g.checkAim(p, a.card, a))
	}
	return s.checkPlayable(d).And(g.checkTarget(p, d.choice, d.stays(), a.target))
}

// stays reports whether a played card stays on the board (BOARD-R19).
func (d *definition) stays() bool { return d.being || d.aura }

// price returns what a card costs now (BOARD-4.4, R3).
func (s *player) price(d *definition) int32 { return max(0, int32(d.Cost)-s.cheat) }

func (s *player) checkPlayable(d *definition) referee.Verdict {
	if s.price(d) > s.energy {
		return referee.Forbid("BOARD-4.2", "the card costs more energy than the player has")
	}
	return s.checkRoom(d)
}

func (g *Game) playCard(p core.Player, a Action) {
	s, d := &g.players[p], g.priced(p, a.card)
	about := facts{Player: p, Card: a.card, N: s.price(d)}
	if g.abilities != nil {
		g.abilities.Paid(p, a.card)
	}
	if a.verb == playShared {
		zones.Take(g.shared[:], a.card)
		g.ref.Tell("BOARD-R7", "share", "{player} takes {card} from the Sharedboard", facts{Player: p, Card: a.card})
	}
	if spent := s.cheat; spent > 0 {
		s.cheat = 0
		g.ref.Tell("BOARD-4.4", "cheat", "{player} spends Cheat {n}", facts{Player: p, N: spent})
	}
	if a.verb == play {
		s.hand.Remove(a.card)
	}
	s.energy = s.energy - about.N
	from := g.aim(p, a.card, a.target, "BOARD-R25")
	if d.stays() {
		from.serial = g.enter(p, a.card).serial
	}
	g.ref.Tell("BOARD-4.1", "play", "{player} plays {card} for {n} energy", about)
	g.credit(&from)
	if d.stays() {
		g.applyPassivesAfter(p, s.newest())
		g.welcome(p)
		g.checkDeaths()
	}
	if d.script != nil {
		g.perform(&from, a)
	}
	g.fire(&from, d.on[whenPlayed])
	if !d.stays() {
		g.lay(p, a.card, "BOARD-R19")
	}
	if g.cards.book != nil {
		g.notePlay(&from)
	}
	g.runTriggers()
}
