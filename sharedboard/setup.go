package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// checkSetup checks an action before the first turn.
func (g *Game) checkSetup(p core.Player, a Action) referee.Verdict {
	asked := p == g.ToAct()
	switch {
	case g.phase == ChoosePhase && (!asked || a.verb != goFirst && a.verb != goSecond):
		return referee.Forbid("BOARD-2.1", "the coin's winner must first choose who starts")
	case g.phase == BanPhase && a.verb != ban:
		return referee.Forbid("BOARD-2.2", "each player must first ban a card")
	case g.phase == MulliganPhase && a.verb != replace && a.verb != keep:
		return referee.Forbid("BOARD-2.4", "each player must first replace or keep their opening cards")
	case !asked && g.decided && g.phase == MulliganPhase:
		return referee.Forbid("BOARD-2.5", "a player replaces cards once only")
	case !asked:
		return referee.Forbid("BOARD-R8", "the starting player chooses first, and then the other")
	case a.verb == ban && !slices.Contains(g.players[p.Opponent()].offered[:], a.card):
		return referee.Forbid("BOARD-2.2", "that is not one of the opponent's Sharedboard cards")
	case a.verb == replace:
		return g.players[p].checkPick(a.card, "BOARD-2.4")
	}
	return referee.Allow()
}

func (g *Game) chooseStarter(starter core.Player, rule core.RuleID) {
	g.active, g.phase = starter, BanPhase
	g.ref.Tell(rule, "starter", "{player} starts", facts{Player: starter})
}

// decide reports whether both players have now made their hidden choice (BOARD-R8).
func (g *Game) decide(p core.Player) (both bool) {
	g.decided = !g.decided
	g.ref.Tell("BOARD-R8", "decide", "{player} has decided", facts{Player: p})
	return !g.decided
}

func (g *Game) banCard(p core.Player, card cardset.ID) {
	if !g.decide(p) {
		g.ban = card
		g.ref.Whisper("BOARD-2.2", "pick", "{player} picks {card} to ban", facts{Player: p, Card: card})
		return
	}
	g.share(p.Opponent(), card)
	g.share(p, g.ban)
	g.ban = cardset.None
	g.phase = MulliganPhase
	for _, p := range referee.Sides(g.active) {
		g.draw(p, openingHand, "BOARD-2.3")
	}
	g.checkForWinner()
}

// share puts p's offered cards on the Sharedboard, but for the banned one (BOARD-R7).
func (g *Game) share(p core.Player, banned cardset.ID) {
	s := &g.players[p]
	zones.Take(s.offered[:], banned)
	s.gone.Push(banned)
	copy(g.shared[len(zones.Filled(g.shared[:])):], s.offered[:])
	clear(s.offered[:])
	g.ref.Tell("BOARD-2.2", "ban", "{player} bans {card}", facts{Player: p.Opponent(), Card: banned})
}

func (g *Game) replace(p core.Player, card cardset.ID) {
	g.players[p].pick(card)
	g.ref.Whisper("BOARD-2.4", "pick", "{player} picks {card} to replace", facts{Player: p, Card: card})
}

func (g *Game) keep(p core.Player) {
	if g.decide(p) {
		g.mulligan(g.active)
		g.mulligan(g.active.Opponent())
		g.beginTurn()
	}
}

// mulligan replaces p's picked cards, in the written order (BOARD-2.4).
func (g *Game) mulligan(p core.Player) {
	s := &g.players[p]
	about := facts{Player: p, N: int32(s.picked.Count())}
	g.ref.Tell("BOARD-2.4", "mulligan", "{player} replaces {n} of their cards", about)
	cards := s.takePicked(make([]cardset.ID, 0, handLimit))
	if len(cards) == 0 {
		return
	}
	for _, card := range cards {
		s.deck.PushUnder(card)
	}
	g.draw(p, len(cards), "BOARD-2.4")
	g.abilities.Shuffle(p)
	g.ref.Tell("BOARD-2.4", "shuffle", "{player} shuffles the deck", facts{Player: p})
}
