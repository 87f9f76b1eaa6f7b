// Package sim plays any of the games with bots.
//
// A [Bot] is a function from a [Decision] to an action. [Random], [Greedy] and
// [Search] are three; write your own in the same form. [Run] plays many games between two
// of them, [Choose] asks one for a single move, and [Replay] plays recorded moves.
package sim

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/duelrules/duelrules/core"
)

// Game is what this package needs of a game. Each game's *Game is one.
type Game[A core.Action, View any] interface {
	core.Game[A]
	View(viewer core.Player) View
	FirstPlayer() core.Player
}

// A Dealer deals the cards that a view hides. Each game's *Matchup is one.
type Dealer[G, View any] interface {
	Deal(view View, seed uint64) (G, error)
}

// Matchup is what this package needs of two decks. Each game's *Matchup is one.
type Matchup[M, G, View any] interface {
	Dealer[G, View]
	Start(seed uint64, listener func(core.Event)) G
	Swapped() M
}

// A Decision is all that a bot may know when it must choose. It is valid only
// during the call that it is passed to: the methods of one that [Run] or [Choose]
// did not make panic.
type Decision[A core.Action, View any] struct {
	Player core.Player
	// Actions are the legal ones. There is at least one, and the bot may reorder them.
	Actions []A
	// Chance is the bot's source of randomness. A bot that uses no other plays
	// the same games for the same seed.
	Chance *core.Chance

	game Game[A, View]
	deal func(View, uint64) (core.Game[A], error)
	// halted is set when the run has been cancelled, after which the choice no longer matters.
	halted *atomic.Bool
	ctx    context.Context

	// These are the greedy bot's: the game that it last dealt, for whom, and its memory.
	guess   judged[A]
	guesser core.Player
	glance  glance[A]
}

// View returns the game as the player sees it.
func (d *Decision[A, View]) View() View { return d.game.View(d.Player) }

// Deal returns a game that the bot may play on: one that gives the player's view,
// with the hidden cards dealt at random from the matchup's decks. Actions apply to it,
// and its concrete type is the game's own *Game.
func (d *Decision[A, View]) Deal() (core.Game[A], error) { return d.deal(d.View(), d.Chance.Uint64()) }

// A Bot returns one of a decision's actions. [Run] calls it from several
// goroutines at once, so it must guard any state that it keeps.
type Bot[A core.Action, View any] func(*Decision[A, View]) A

// Random is the bot that chooses uniformly.
func Random[A core.Action, View any](d *Decision[A, View]) A {
	return d.Actions[d.Chance.IntN(len(d.Actions))]
}

func dealer[A core.Action, View any, G Game[A, View], M Dealer[G, View]](
	m M,
) func(View, uint64) (core.Game[A], error) {
	return func(view View, seed uint64) (core.Game[A], error) {
		g, err := m.Deal(view, seed)
		if err != nil {
			return nil, err
		}
		return g, nil
	}
}

// Choose returns a bot's action for the player who must act. It fails if the
// game is over, the bot is nil, or its action is not a legal one. The bot assumes
// the matchup's decks. On a server, where a bot has only a view, pass a game that
// the matchup has dealt from it. A nil or zero game or matchup may panic.
func Choose[A core.Action, View any, G Game[A, View], M Dealer[G, View]](
	m M, game G, bot Bot[A, View], seed uint64,
) (action A, err error) {
	if bot == nil {
		return action, errors.New("the bot is nil")
	}
	if game.Outcome().Over() {
		return action, errors.New("the game is over")
	}
	chance := core.Chance(seed)
	action = bot(&Decision[A, View]{
		Player:  game.ToAct(),
		Actions: game.Actions(nil),
		Chance:  &chance,
		game:    game,
		deal:    dealer(m),
		halted:  new(atomic.Bool),
		ctx:     context.Background(),
	})
	return action, game.CloneInto(nil).Apply(game.ToAct(), action)
}
