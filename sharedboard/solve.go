package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// What package solve needs of a game.

// Active returns the player whose turn it is.
func (g *Game) Active() core.Player { return g.active }

// Life returns a player's life. It panics for anyone but North and South.
func (g *Game) Life(p core.Player) int { return int(g.players[p].life) }

// Work returns the steps that effects have taken in the game, for the budgets of searches.
func (g *Game) Work() int64 { return g.ref.Work }

// AppendKey appends bytes by which a search can merge positions, as [solve.Game] says.
func (g *Game) AppendKey(key []byte) []byte {
	key = g.ref.AppendKey(key)
	key = append(key, byte(g.active), byte(g.phase))
	key = fingerprint.Flags(key, g.decided, g.trading, g.asking, g.asksOpponent)
	key = fingerprint.Numbers(key, g.turn, g.played, int32(g.ban))
	key = fingerprint.Cards(key, zones.Filled(g.shared[:]))
	// An effect can read the order of a pile, and a mulligan puts that of the hand into the deck.
	orderMatters := g.cards.scripts.ReadsOrder || g.phase != MainPhase
	for p := range g.players {
		key = g.players[p].appendKey(key, orderMatters)
	}
	return g.abilities.AppendKey(key)
}

func (s *player) appendKey(key []byte, orderMatters bool) []byte {
	key = fingerprint.Numbers(key, s.life, s.energy, s.cheat, int32(s.heroUsed), int32(len(s.board())))
	for i := range s.board() {
		c := &s.inPlay[i]
		key = append(key, byte(c.granted), byte(c.marks))
		key = fingerprint.Flags(key, c.fever, c.attacked, c.surfaced)
		key = fingerprint.Numbers(key, int32(c.card), int32(c.used), c.damage, c.attackChange, c.healthChange)
	}
	var picked [handLimit]cardset.ID
	key = fingerprint.Pile(key, s.appendPicked(picked[:0]), orderMatters)
	key = fingerprint.Cards(key, zones.Filled(s.offered[:]))
	key = fingerprint.Cards(key, s.deck.Cards())
	key = fingerprint.Pile(key, s.hand.Cards(), orderMatters)
	key = fingerprint.Pile(key, s.afterlife.Cards(), orderMatters)
	return fingerprint.Pile(key, s.gone.Cards(), orderMatters)
}
