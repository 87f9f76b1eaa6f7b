package anygame

import (
	"context"
	"encoding/json"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A Question is a saved position or game, as one who sits at its table knows it. In a position, a hidden
// card may be "?", a deck that is left out is unknown, and so is each roll unless it gives a chance. A game
// that began from decks is known only as the player who must act sees it. It never changes.
type Question interface {
	// Pool returns the game, with what it is played with.
	Pool() Pool
	// WithDecks returns the question in which each side's unknown cards range over a deck list, which need not
	// be legal. A nil list leaves that side as it is: with the game's own deck, or else the card set.
	WithDecks(north, south *Deck) (Question, error)
	// ToAct returns the player whom the question is for.
	ToAct() core.Player
	// Board returns the position as it was read, as text.
	Board() string
	// Position returns the position from which its file starts, with each key as this module spells it. It is nil
	// for a game that began from decks, and for the question of a record.
	Position() json.RawMessage
	// Views is [solve.Question.Views].
	Views() solve.Views
	// Actions returns the text of each legal action, but for those that name an unknown card.
	Actions() []string
	// Action takes the text of one apart, legal or not.
	Action(text string) (Action, error)
	// Preview is [solve.Question.Preview].
	Preview(line ...string) (solve.Preview[string], error)
	// UsesSamples reports whether the position names a sample card, unchanged.
	UsesSamples() bool
	// Solve is [solve.Question.Solve].
	Solve(ctx context.Context, config solve.Config) (solve.Result[string], error)
	// Advise is [sim.Advise].
	Advise(ctx context.Context, config sim.AdviceConfig) (sim.Advice[string], error)
	// Deal returns a record to play on, in which each "?" and each deck that is left out has been dealt at
	// random. It is nil if there is nothing to deal. The same seed gives the same record.
	Deal(seed uint64) (Record, error)
}

// An Action is any game's Action in its parts, whose contracts are those of its methods.
type Action struct {
	Text, Verb, Card string
	Place            int
	Target           core.Target
	// Foreseen is that of [State.Foresee]. Unless the action is Sure, as by [solve.Question.IsSure], it may be
	// only a part of what happens.
	Foreseen string
	Sure     bool
}

// OpenQuestion has whichever of some rulesets a saved game names read it as a question.
func OpenQuestion(rulesets []Ruleset, file File, request Request) (Question, error) {
	ruleset, err := rulesetOf(rulesets, file.Data)
	if err != nil {
		return nil, mistake.InFile(file.Name, err)
	}
	return ruleset.OpenQuestion(file, request)
}

// ErrUnknownCard is the cause of the error for a "?" in a record, or in a place where no card is hidden.
var ErrUnknownCard = cardset.ErrStandIn
