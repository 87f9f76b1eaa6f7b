package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

const (
	startingCore = 8000 // SHARD-1.1
	openingHand  = 5    // SHARD-2.1
	handLimit    = 6    // SHARD-2.11
	trapPlaces   = 5    // SHARD-6.4
	maxPlaces    = 8    // SHARD-R2
)

// A Game is a duel in progress. It implements [core.Game]. It is not safe for
// concurrent use, but its clones are independent of it. To save one, play it in a
// [Record], or keep its cards, its options and its [Game.Position].
//
// The zero value is no game: its methods that return an error say so, and the
// others may panic.
type Game struct {
	state
	pending   stack
	binders   [2]binder
	abilities ability.Interpreter
}

// state is what a duel has besides its steps, its sides and its interpreter.
type state struct {
	ref            referee.Referee
	cards          *Cards
	defs           []definition // those of cards, one step nearer
	options        Options
	turn           int32
	active         core.Player
	phase          Phase
	allowanceSpent bool
	fusion         fusion // while a fusing step is pending
	serials        uint32
}

type facts = referee.Facts

func newGame(cards *Cards, options Options) *Game {
	g := &Game{state: state{cards: cards, defs: cards.defs, options: options}}
	g.ref = referee.Referee{Names: cards.set.Index, Limits: "SHARD-R20"}
	g.abilities.Begin(cards.scripts, board{g}, &g.ref, 0)
	return g
}

func (g *Game) def(card cardset.ID) *definition { return &g.defs[card] }

// ToAct returns the Binder who must choose. In a trap window that is the trap's
// owner.
func (g *Game) ToAct() core.Player {
	if g.pending.size == 0 {
		return g.active
	}
	return g.pending.top().chooser()
}

// Outcome reports whether and how the duel has ended.
func (g *Game) Outcome() core.Outcome { return g.ref.Outcome }

// Turn returns the number of the current turn. Each Binder's turn counts, from 1.
func (g *Game) Turn() int { return int(g.turn) }

// FirstPlayer returns the Binder who had turn 1.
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
	copy(clone.binders[:], g.binders[:]) // at this size, faster than assignment
	clone.ref.Log = nil
	clone.pending.size = g.pending.size
	if g.pending.size > 0 {
		clone.pending = g.pending
	}
	clone.abilities.CopyFrom(&g.abilities, board{clone}, &clone.ref)
	return clone
}
