// Package solve answers "do I have lethal?" for any of the games: whether the player who must act can win
// before the turn ends, whatever the opponent answers, and how.
//
// A [Question] may leave cards, decks and rolls unknown. The answer is then yes only if a line wins in every
// case, and no only if none wins in any. Otherwise it is the line with the best odds. A line never depends
// on the order of a deck, or on a card that was not named, before its player has seen it.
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
}

// DefaultBudget is a few seconds' work.
const DefaultBudget = 5_000_000

// A Config bounds a search. The zero value is ready for use.
type Config struct {
	// Budget is about the most actions that the search plays; DefaultBudget if 0. One that
	// sets off many effects counts as several. Its memory grows by up to 100 bytes for each.
	Budget int
	// Sure leaves out each action that rests on any [Luck], and every card that the player cannot see.
	// The result then has no Moves.
	Sure bool
	// Rulings has it find those that the answer rests on, which takes up to half the budget again.
	Rulings bool
	// Progress, unless nil, is told now and then how much of the most work has been done. A search
	// often ends long before that.
	Progress func(done, total int)
}

// A Result is the answer for one position. A line has the actions of both players, each for
// whoever must act.
type Result[A any] struct {
	// Wins is unknown if that depends on what is not known, or if the budget ran out first.
	Wins combat.Truth `json:"wins"`
	// Odds is the chance of a win with the best play against the best answers: 1 for a yes, and 0 for a no.
	// It is nil if the search could not tell, and found no win.
	Odds *float64 `json:"odds"`
	combat.Sampling
	// BestFound says that the odds are those of the best play that was found, and that a better may exist.
	BestFound bool `json:"best_found,omitempty"`
	// NeedsLuck says, of an answer that is unknown, that no line wins without a draw, a roll or an unknown card.
	NeedsLuck bool `json:"needs_luck,omitempty"`
	// Condition says on what such a win depends, as in "unless the trap is Spiked Pit". BeatenBy has each
	// card that is sure to stop it.
	Condition string   `json:"condition,omitempty"`
	BeatenBy  []string `json:"beaten_by,omitempty"`

	// Line is a win, in the likeliest case that has one. Wherever the opponent is asked, it has the answer
	// that is listed last, which declines where they can.
	Line []A `json:"line"`
	// Moves are the line, with what it does.
	Moves []Move[A] `json:"-"`
	// Shortest says that no line which is as sure needs fewer actions against the opponent's best answers.
	// It is false if the budget ran out before that was shown.
	Shortest bool `json:"shortest"`
	// Branches are the wins against the opponent's other answers and in the other cases, those that leave
	// Line first. MoreBranches says that some are left out, as there are at most 40.
	Branches     []Branch[A] `json:"branches"`
	MoreBranches bool        `json:"more_branches"`
	// RestsOn is what those lines meet, whether or not the question has named it.
	RestsOn Luck `json:"rests_on"`
	// NextTurn is for a position without a win. It is a line, if there is one, after which the opponent
	// is sure to lose as the next turn begins, as by a poison. NextTurnMoves are its moves.
	NextTurn      []A       `json:"next_turn,omitempty"`
	NextTurnMoves []Move[A] `json:"-"`

	// Assumes has a sentence for each thing that was taken for granted, such as what an unknown card can be.
	Assumes []string `json:"assumes,omitempty"`
	// Rulings are those that decide the answer, if the config asks for them. Alternatives are the readings
	// that change it, and Unchecked the rulings for which the budget ran out.
	Rulings      []core.RuleID        `json:"rulings"`
	Alternatives []combat.Alternative `json:"alternatives,omitempty"`
	Unchecked    []core.RuleID        `json:"unchecked,omitempty"`

	// Played is the part of the budget that was used.
	Played int `json:"played"`
}

// A Branch is a win against another answer, or in another case.
type Branch[A any] struct {
	// Line is whole, and leaves an earlier one after so many actions.
	After int `json:"after"`
	Line  []A `json:"line"`
	// Given words its case, as in "the trap is Spiked Pit". It is "" if that makes no difference.
	Given string    `json:"given,omitempty"`
	Moves []Move[A] `json:"-"`
}

// A Move is an action of a line.
type Move[A any] struct {
	Player core.Player
	Action A
	Events []core.Event
	// Views show the game after it.
	Views Views
	// Picks say, in a form of this module's own, what its unknown cards and rolls have turned out to be.
	Picks []int
}

// Turn is [Question.Solve] for a game as it stands. Each game's Question method says what is then unknown.
// It leaves the game as it is.
func Turn[A core.Action](ctx context.Context, game Game[A], config Config) (Result[A], error) {
	if game == nil {
		return Result[A]{}, errors.New("the game is nil")
	}
	return QuestionOf(game).Solve(ctx, config)
}

// Solve searches the rest of the current turn for a win by the player who must act. It fails if the game is
// over, or the context ends.
func (q *Question[A]) Solve(ctx context.Context, config Config) (Result[A], error) {
	switch outcome := q.game.Outcome(); {
	case config.Budget < 0:
		return Result[A]{}, fmt.Errorf("the budget cannot be %d; give a number of actions", config.Budget)
	case outcome.Over():
		return Result[A]{}, fmt.Errorf("the game is over: %v (%s)", outcome, outcome.Rule)
	case config.Sure:
		q = q.Seen()
	}
	budget := cmp.Or(config.Budget, DefaultBudget)
	s := newSolver(ctx, q, q.ToAct(), budget)
	s.isSure = config.Sure
	s.progress = newProgress(config, budget)
	found := s.solve()
	result := s.write(found)
	if config.Rulings {
		s.weighRulings(found, budget/2, &result)
	}
	if err := ctx.Err(); err != nil {
		return Result[A]{Wins: combat.Unknown}, err
	}
	return result, nil
}
