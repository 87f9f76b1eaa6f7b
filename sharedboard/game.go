package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

const (
	openingHand   = 4  // BOARD-2.3
	tradeCost     = 3  // BOARD-3.4
	handLimit     = 10 // BOARD-3.5
	turnSeconds   = 90 // BOARD-3.6
	maxBeings     = 8  // BOARD-5.1
	maxAuras      = 4  // BOARD-5.2
	maxOffered    = 5  // BOARD-R6
	maxShared     = 2 * (maxOffered - 1)
	maxExtensions = 100
	plainLife     = 30 // of a side that a position gives no hero
)

// A Game is a game in progress. It implements [core.Game]. It is not safe for
// concurrent use, but its clones are independent of it. To save one, play it in a
// [Record], or keep its cards, its options and its [Game.Position].
//
// The zero value is no game: its methods that return an error say so, and the
// others may panic.
type Game struct {
	state
	players   [2]player
	abilities ability.Interpreter
}

// state is what a game has besides its sides and its interpreter.
type state struct {
	ref              referee.Referee
	cards            *Cards
	defs             []definition // those of cards, one step nearer
	options          *settings
	turn             int32
	clock, timeAdded int32
	played           int32 // cards, this turn, where a card of the set reads that
	active           core.Player
	phase            Phase
	decided          bool // the starting player has made this phase's hidden choice
	trading          bool
	// asking says that a card waits for an answer, and asksOpponent that this is not the acting player's.
	asking, asksOpponent bool
	ban                  cardset.ID            // the starting player's, until the other's is made
	shared               [maxShared]cardset.ID // from the front; the rest are None

	// These matter only within an action.
	serials serial
	dying   [2]bool // a card of that side may have no health left
	// isSilencing says that a being is marked justSilenced.
	isSilencing bool
}

type facts = referee.Facts

func newGame(cards *Cards, options *settings) *Game {
	g := &Game{state: state{cards: cards, defs: cards.defs, options: options}}
	g.ref = referee.Referee{Names: cards.set.Index, Limits: "BOARD-R24"}
	g.abilities.Begin(cards.scripts, board{g}, &g.ref, 0)
	return g
}

func (g *Game) def(card cardset.ID) *definition { return &g.defs[card] }

// ToAct returns the player who must choose. In the set-up that need not be the
// one who starts, and a card can ask the opponent.
func (g *Game) ToAct() core.Player {
	if g.decided || g.asksOpponent {
		return g.active.Opponent()
	}
	return g.active
}

// Outcome reports whether and how the game has ended.
func (g *Game) Outcome() core.Outcome { return g.ref.Outcome }

// Turn returns the number of the current turn. Each player's turn counts, from 1.
func (g *Game) Turn() int { return int(g.turn) }

// FirstPlayer returns the player who has turn 1; before that is chosen, the coin's winner.
func (g *Game) FirstPlayer() core.Player {
	if g.turn%2 == 0 {
		return g.active.Opponent()
	}
	return g.active
}

// Clone returns an independent copy that has no listener.
func (g *Game) Clone() *Game { return g.CloneInto(nil).(*Game) }

// CloneInto is Clone without an allocation, if dst is a *Game to overwrite.
func (g *Game) CloneInto(dst core.Game[Action]) core.Game[Action] {
	clone := referee.Reuse[Game](dst)
	clone.state = g.state
	copy(clone.players[:], g.players[:]) // at this size, faster than assignment
	clone.abilities.CopyFrom(&g.abilities, board{clone}, &clone.ref)
	clone.ref.Log = nil
	return clone
}
