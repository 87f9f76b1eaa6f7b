package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

const (
	startingHealth = 60 // WYRD-R1
	turnSeconds    = 60 // WYRD-3.5
	wrathTurn      = 50 // WYRD-7.1
	lastTurn       = 70 // WYRD-8.3
	maxLanes       = 8  // WYRD-R2
	maxBelt        = 8  // WYRD-R17
)

// A Game is a battle in progress. It implements [core.Game]. It is not safe for
// concurrent use, but its clones are independent of it. To save one, play it in a
// [Record], or keep its cards, its options and its [Game.Position].
//
// The zero value is no game: its methods that return an error say so, and the
// others may panic.
type Game struct {
	state
	temporary []temporary // oldest first
	deaths    []death     // whose stages have yet to finish; none between actions
	abilities ability.Interpreter
}

// state is the part of a battle that a clone takes as it is.
type state struct {
	ref         referee.Referee
	cards       *Cards
	defs        []definition // those of cards, one step nearer
	options     Options
	turn        int32
	clock       int32
	active      core.Player
	roundEnding bool
	runeUsed    bool
	mages       [2]mage

	// These matter only within an action.
	serials serial
	dying   bool       // a creature has no health left
	strikes *[]Preview // where a preview wants them
}

type facts = referee.Facts

func newGame(cards *Cards, options Options) *Game {
	g := &Game{state: state{cards: cards, defs: cards.defs, options: options}}
	g.ref = referee.Referee{Names: cards.set.Index, Limits: "WYRD-R20"}
	g.abilities.Begin(cards.scripts, board{g}, &g.ref, options.Lanes)
	return g
}

func (g *Game) def(card cardset.ID) *definition { return &g.defs[card] }

// ToAct returns the mage who must choose: the one whose turn it is.
func (g *Game) ToAct() core.Player { return g.active }

// Outcome reports whether and how the battle has ended.
func (g *Game) Outcome() core.Outcome { return g.ref.Outcome }

// Turn returns the number of the current turn, from 1 to 70.
func (g *Game) Turn() int { return int(g.turn) }

// FirstPlayer returns the mage who had the first turn.
func (g *Game) FirstPlayer() core.Player {
	if g.roundEnding || !g.options.CountRounds && g.turn%2 == 0 {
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
	clone.temporary = append(clone.temporary[:0], g.temporary...)
	clone.deaths = clone.deaths[:0]
	clone.abilities.CopyFrom(&g.abilities, board{clone}, &clone.ref)
	clone.ref.Log = nil
	return clone
}
