// Package inquiry makes a solve.Question of a game whose position may leave cards unknown.
package inquiry

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Kit is what a game supplies.
type Kit[A core.Action] struct {
	solve.Hooks[A]
	// GiveDeck gives a side of an open game the deck that its position has left out.
	GiveDeck func(g solve.Game[A], p core.Player)
	// HoldsDeck says that a player has the whole deck at hand, and so knows it.
	HoldsDeck bool
}

// Given is what comes with a game.
type Given struct {
	Names  *cardset.Index
	Ranges [2]*unknown.Range
	// LeftOut says of each side that its position has no deck.
	LeftOut    [2]bool
	KnowsRolls bool
	// Moves are to be played first, as a saved game has them.
	Moves []string
}

func (g Given) assumed() (assumed unknown.Assumed) {
	assumed = unknown.Assumed{Names: g.Names, Ranges: g.Ranges, KnowsRolls: g.KnowsRolls}
	for p, r := range g.Ranges {
		assumed.Unsized[p] = g.LeftOut[p] && !r.IsDeck
	}
	return assumed
}

// Ask returns the question about a game, which it takes over. An error's path is that of a saved game.
func (k Kit[A]) Ask(g solve.Game[A], given Given) (*solve.Question[A], error) {
	if k.Table == nil && len(given.Moves) == 0 { // the game hides nothing
		return solve.NewQuestion(g, k.Hooks), nil
	}
	table := k.Table(g)
	if !k.HoldsDeck {
		k.giveDecks(g, given)
	}
	if err := k.replay(g, given); err != nil {
		return nil, err
	}
	var notes []string
	if p := g.ToAct(); k.HoldsDeck {
		if given.LeftOut[p] && !given.Ranges[p].IsDeck {
			given.LeftOut[p] = false
			notes = append(notes, fmt.Sprintf("The position lists no cards for %v to play, so none is played.", p))
		}
		k.giveDecks(g, given)
	}
	table.Open(given.assumed())
	table.ForgetOrder(unknown.Side(g.ToAct()))
	return solve.NewQuestion(g, k.Hooks, notes...), checkRanges(table, given)
}

// AskAsItIs is Ask for a game that names all its cards.
func (k Kit[A]) AskAsItIs(g solve.Game[A], ref *referee.Referee, ranges [2]*unknown.Range) *solve.Question[A] {
	given := Given{Names: ref.Names, Ranges: ranges, KnowsRolls: ref.Chance != 0}
	table := k.Table(g)
	for p, isLeftOut := range ref.DeckLeftOut {
		given.LeftOut[p] = isLeftOut && len(table.Zones.Cards(unknown.Side(p), unknown.Deck)) == 0
	}
	if given.LeftOut != [2]bool{} {
		k.giveDecks(g, given)
	}
	table.Open(given.assumed())
	table.ForgetOrder(unknown.Side(g.ToAct()))
	return solve.NewQuestion(g, k.Hooks)
}

// Ranges returns those of two deck lists, either of which may be nil.
func Ranges[Deck any](
	rangeOf func(*Deck) (*unknown.Range, error), north, south *Deck,
) (ranges [2]*unknown.Range, err error) {
	for p, deck := range [...]*Deck{north, south} {
		if ranges[p], err = rangeOf(deck); err != nil {
			return ranges, referee.DeckError(core.Player(p), nil, err)
		}
	}
	return ranges, nil
}

// Fill names every unknown card of a game at random, and gives it the decks that are left out.
func (k Kit[A]) Fill(g solve.Game[A], given Given, seed uint64) error {
	k.giveDecks(g, given)
	table, dice := k.Table(g), core.Chance(seed)
	table.Open(given.assumed())
	return mistake.First(checkRanges(table, given), table.Deal(&dice))
}

func (k Kit[A]) giveDecks(g solve.Game[A], given Given) {
	k.Table(g).Open(given.assumed())
	for _, p := range referee.Sides(core.North) {
		if given.LeftOut[p] && given.Ranges[p].Count(unknown.Any) > 0 {
			k.GiveDeck(g, p)
		}
	}
}

var errMeetsUnknown = errors.New(`what it does depends on a card that is not known; name the card in the position, ` +
	`or type the position as it is after this action`)

// replay plays the moves as a saved game does, with its decks in their order and its own chance.
func (k Kit[A]) replay(g solve.Game[A], given Given) error {
	table := k.Table(g)
	given.KnowsRolls = true
	table.Open(given.assumed())
	table.Case = &unknown.Case{Probes: true, Replays: true}
	defer func() { table.Case = nil }()
	for i, move := range given.Moves {
		p, text := core.SplitMove(spelling.Tidy(move), g.ToAct())
		action, err := g.ParseAction(text)
		if err == nil {
			err = g.Apply(p, action)
		}
		var refusal *core.Refusal
		switch {
		case table.Case.Branches || table.Case.Untold:
			err = fmt.Errorf("%s: %w", spelling.Quote(move), errMeetsUnknown)
		case errors.As(err, &refusal):
			err = &anygame.IllegalMove{Player: p, Move: move, Refusal: refusal}
		}
		if err != nil {
			return mistake.At(err, "actions", i)
		}
	}
	return nil
}

var classWords = [...]string{
	unknown.Any:      "card for a hand or a deck",
	unknown.Creature: "creature",
	unknown.Trap:     "trap",
	unknown.Reserve:  "card of its kind",
}

// checkRanges checks that each stand-in can be something.
func checkRanges(table unknown.Table, given Given) error {
	for _, p := range referee.Sides(core.North) {
		r := given.Ranges[p]
		for class, word := range classWords {
			if table.Needs(unknown.Side(p), unknown.Class(class)) && r.Count(unknown.Class(class)) == 0 {
				return fmt.Errorf("%v has a card that is not known, and there is no %s in %s", p, word, r.Source)
			}
		}
	}
	return nil
}
