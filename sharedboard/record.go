package sharedboard

import (
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt"
)

// A Record is a game with its history: what a saved game holds. Play on it, take
// moves back and save it through the methods of [anygame.Record]. It is not safe for
// concurrent use, and the methods of the zero value panic.
type Record struct {
	anygame.Record
	own *adapt.Record
}

// StartRecord begins a game from two decks, as [NewMatchup] and [Matchup.Start] do.
func StartRecord(cards *Cards, options Options, north, south Deck, seed uint64) (*Record, error) {
	return typedRecord(newRuleset().Start(textSetup(cards, options), north, south, seed))
}

// LoadRecord begins a game at a position, as [Load] does.
func LoadRecord(cards *Cards, options Options, at Position) (*Record, error) {
	g, err := Load(cards, options, at)
	if err != nil {
		return nil, err
	}
	return typedRecord(newRuleset().Resume(textSetup(cards, options), textGame(g)))
}

// OpenRecord reads a saved game, as docs/files.md describes it, and replays its moves.
// An error gives the line; that for a forbidden move wraps an *anygame.IllegalMove.
func OpenRecord(file []byte) (*Record, error) {
	return typedRecord(newRuleset().Open(anygame.File{Data: file}, anygame.Request{}))
}

// OpenRecord is the function of that name, for a saved game whose cards have deeds of this set's.
func (c *Cards) OpenRecord(file []byte) (*Record, error) {
	return typedRecord(adapt.NewRuleset(textSetup(c, Options{})).Open(anygame.File{Data: file}, anygame.Request{}))
}

func typedRecord(r *adapt.Record, err error) (*Record, error) {
	if err != nil {
		return nil, err
	}
	return &Record{r, r}, nil
}

// Game returns a copy of the game as it stands. Playing on it leaves the record as it is.
func (r *Record) Game() *Game { return r.own.Own().(*Game).Clone() }

// Next begins the next game of the series that [StartRecord] began, as [Series.Next]
// does. The record then plays and shows that game, and saves both.
func (r *Record) Next(north, south Deck, seed uint64) error { return r.own.Next(north, south, seed) }
