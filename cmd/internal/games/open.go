package games

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// OpenQuestion returns a saved game as a question. One deck list is the opponent's, and two are North's
// and South's, of which a nil one is not known.
func OpenQuestion(file anygame.File, request anygame.Request, lists []*anygame.File) (anygame.Question, error) {
	if len(lists) > 2 {
		return nil, fmt.Errorf("--deck is given %d times; give it once, or twice for both players", len(lists))
	}
	question, err := anygame.OpenQuestion(All, file, request)
	if err != nil || len(lists) == 0 {
		return question, err
	}
	owners := []core.Player{core.North, core.South}
	if len(lists) == 1 {
		owners = []core.Player{question.ToAct().Opponent()}
	}
	var decks [2]*anygame.Deck
	for i, owner := range owners {
		if lists[i] == nil {
			continue
		}
		deck, err := question.Pool().ReadDeck(*lists[i])
		if err != nil {
			return nil, err
		}
		decks[owner] = &deck
	}
	return question.WithDecks(decks[core.North], decks[core.South])
}

// ErrNothingToDeal is the error of [Resume] for deck lists beside a game that names all its cards.
var ErrNothingToDeal = errors.New("a saved game has its own decks; give --resume or --deck, not both")

// Resume opens a saved game to play on, or else a typed position with its unknown cards dealt. One deck list
// is for both players. If the game can be played only up to an illegal action, that record comes beside the error.
func Resume(file anygame.File, request anygame.Request, lists []*anygame.File, seed uint64) (anygame.Record, error) {
	record, err := openOrDeal(file, request, lists, seed)
	var illegal *anygame.IllegalMove
	if errors.As(err, &illegal) {
		return illegal.Record, err
	}
	return record, err
}

func openOrDeal(file anygame.File, request anygame.Request, lists []*anygame.File, seed uint64) (anygame.Record, error) {
	record, err := anygame.OpenRecord(All, file, request)
	hasUnknownCard := errors.Is(err, anygame.ErrUnknownCard)
	if err != nil || !record.HasDecks() && !record.State().Outcome().Over() {
		switch dealt, badDeal := deal(file, request, lists, seed); {
		case dealt != nil:
			if request.Note != nil {
				request.Note("the cards and decks that the position leaves unknown have been dealt at random")
			}
			return dealt, nil
		case badDeal != nil && (hasUnknownCard || err == nil && len(lists) > 0):
			return nil, badDeal
		}
	}
	if err == nil && len(lists) > 0 {
		return nil, ErrNothingToDeal
	}
	return record, err
}

// deal returns a typed position with its unknown cards dealt, or nil if it has none.
func deal(file anygame.File, request anygame.Request, lists []*anygame.File, seed uint64) (anygame.Record, error) {
	if len(lists) == 1 {
		lists = []*anygame.File{lists[0], lists[0]}
	}
	request.Note = nil // the file's notes have been given
	question, err := OpenQuestion(file, request, lists)
	if err != nil {
		return nil, err
	}
	record, err := question.Deal(seed)
	return record, mistake.InFile(file.Name, err)
}
