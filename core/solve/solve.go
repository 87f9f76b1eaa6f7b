// Package solve answers "do I have lethal?" for any of the games. [Turn] says whether the
// player who must act can win before the turn ends, whatever the opponent answers, and how.
//
// It plays the game's own engine on the position as it is, hidden cards and chance included.
// [Result.RestsOn] says when a player could not know all that the win needs.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
)

// Game is what this package needs of a game. Each game's *Game is one, and so is its clone.
type Game[A core.Action] interface {
	core.Game[A]
	// Active returns the player whose turn it is.
	Active() core.Player
	// Life returns a player's Core, life or health. It only guides the search.
	Life(p core.Player) int
	// AppendKey appends bytes by which to merge positions. Two games that have come from the
	// same one have equal keys only if they go on alike, their clocks aside.
	AppendKey(key []byte) []byte
	// RestsOn returns what the player who must act cannot foresee of some legal actions,
	// each for whoever must act by then.
	RestsOn(line []A) Luck
}

// DefaultBudget is a few seconds' work.
const DefaultBudget = 5_000_000

// A Config bounds a search. The zero value is ready for use.
type Config struct {
	// Budget is about the most actions that the search plays; DefaultBudget if 0. One that
	// sets off many effects counts as several. Its memory grows by up to 100 bytes for each.
	Budget int
	// Sure leaves out each action that rests on any [Luck].
	Sure bool
}

// A Result is the answer for one position. A line has the actions of both players, each for
// whoever must act, so it can be applied as it is.
type Result[A any] struct {
	// Wins is unknown if the budget ran out first.
	Wins combat.Truth `json:"wins"`
	// Line is a win. Wherever the opponent is asked, it has the answer that is listed last,
	// which declines where they can.
	Line []A `json:"line"`
	// Shortest says that no win needs fewer actions against the opponent's best answers. It
	// is false if the budget ran out before that was shown.
	Shortest bool `json:"shortest"`
	// Branches are the wins against the opponent's other answers, those that leave Line first.
	// MoreBranches says that some are left out, as there are at most 40.
	Branches     []Branch[A] `json:"branches"`
	MoreBranches bool        `json:"more_branches"`
	// RestsOn is of all those lines.
	RestsOn Luck `json:"rests_on"`
	// NextTurn is for a position without a win. It is a line, if there is one, after which the
	// opponent loses as the next turn begins, as by a draw from an empty deck.
	NextTurn []A `json:"next_turn,omitempty"`
	// Played is the part of the budget that was used.
	Played int `json:"played"`
}

// A Branch is a win against another answer.
type Branch[A any] struct {
	// Line is whole, and has that answer after so many actions.
	After int `json:"after"`
	Line  []A `json:"line"`
}

// Turn searches the rest of the current turn for a win by the player who must act. It leaves
// the game as it is. It fails if the game is over, or the context ends.
func Turn[A core.Action](ctx context.Context, game Game[A], config Config) (Result[A], error) {
	switch {
	case game == nil:
		return Result[A]{}, errors.New("the game is nil")
	case config.Budget < 0:
		return Result[A]{}, fmt.Errorf("the budget cannot be %d; give a number of actions", config.Budget)
	case game.Outcome().Over():
		return Result[A]{}, fmt.Errorf("the game is over: %v (%s)", game.Outcome(), game.Outcome().Rule)
	}
	s := newSearch(ctx, game, cmp.Or(config.Budget, DefaultBudget), config.Sure)
	result := Result[A]{Wins: s.decide(game), Line: []A{}, Branches: []Branch[A]{}}
	switch {
	case result.Wins == combat.Yes:
		s.writePlan(game, &result)
	case result.Wins == combat.No && s.sawLateWin:
		result.NextTurn = s.lateLine(game)
	}
	result.Played = s.played
	if err := ctx.Err(); err != nil {
		return Result[A]{Wins: combat.Unknown}, err
	}
	return result, nil
}
