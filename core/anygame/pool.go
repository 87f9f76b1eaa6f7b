package anygame

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/sim"
)

// A Pool is a game with its cards and options. It never changes.
type Pool interface {
	// Ruleset returns the game.
	Ruleset() Ruleset
	// Setup returns the cards and options for a [core.Engine].
	Setup() core.Setup
	// Cards returns every card: the user's, and then the samples.
	Cards() []Card
	// Card returns the card of a name, or an error with the nearest.
	Card(name string) (Card, error)
	// OwnCards returns the names of the user's cards, in the order of their files.
	OwnCards() []string
	// Needed returns the cards that a position, which may be nil, and some decks name, and those that these
	// name in turn. A stat line has a card too.
	Needed(position json.RawMessage, decks ...Deck) []Card
	// Places returns the size of each zone whose places are fixed, by its key in a position.
	Places() map[string]int
	// Arena returns the game's own Arena, with these cards and options.
	Arena() Arena
	// SampleDecks returns the game's two sample decks.
	SampleDecks() (north, south Deck)
	// ReadDeck reads a deck list, which need not be legal.
	ReadDeck(file File) (Deck, error)
	// ReadCollection returns a name for each copy in a list of cards, and never nil.
	ReadCollection(file File) ([]string, error)
	// CheckDeck returns every rule that a deck breaks and, as hints, where it departs
	// from the rulebook's advice. With a nil collection, ownership is not checked.
	CheckDeck(deck Deck, collection []string) (faults []core.Refusal, hints []string, err error)
	// DrawOdds returns the chances of having drawn a card of a deck, which need not be legal.
	DrawOdds(deck Deck, card string) (DrawOdds, error)
	// NewMatchup checks two decks. The error for an illegal one wraps a *core.Refusal.
	NewMatchup(north, south Deck) (Matchup, error)
}

// A Card is any game's card, in words.
type Card struct {
	Name, Kind string
	// Stats are its numbers, as in "1700/1000, level 4", and Text is what it does.
	Stats, Text string
	// Sample says that it is one of this project's cards, and so not official.
	Sample bool
	// Columns are all its keys, as a spreadsheet has them.
	Columns []Column
	// Data is the game's own Card, as a card file has it.
	Data json.RawMessage
}

// A Column is one key of a card, with its value in text.
type Column struct{ Key, Value string }

// A Deck is any game's deck.
type Deck struct {
	// Name is that of its file, or of the sample.
	Name string
	// Data is the game's own Deck.
	Data json.RawMessage
}

// An Arena is any game's Arena, which has the contracts of these methods.
type Arena interface {
	Ask(q combat.Question) (Answer, error)
	Tables() ([]combat.Table, error)
	Roster(names ...string) (attackers, targets []string, err error)
	Grid(attackers, targets []string) (combat.Grid, error)
}

// An Answer is a game's own Answer, and has its JSON form.
type Answer interface {
	// Common returns the part that the games share.
	Common() combat.Answer
}

// A Matchup is two legal decks of a pool. It never changes.
type Matchup interface {
	// StartRecord begins a game. The same seed gives the same game.
	StartRecord(seed uint64) (Record, error)
	// Simulate is [sim.Run].
	Simulate(ctx context.Context, bots [2]Bot, config sim.Config) (sim.Result, error)
	// CountCards is Simulate, but slower, and also counts how each card of the decks fares, by its name.
	// It takes the place of the config's Watch.
	CountCards(ctx context.Context, bots [2]Bot, config sim.Config) (sim.Result, map[string]CardCount, error)
	// UsesSamples reports whether the decks have a sample card.
	UsesSamples() bool
}

// WriteRecord writes a game that a matchup has simulated as one line: a saved game that has
// observed its last position, or every one, for an audit. It takes the matchups of this project's pools.
func WriteRecord(w io.Writer, m Matchup, game sim.Transcript) error {
	own, isOwn := m.(interface {
		WriteRecord(w io.Writer, game sim.Transcript) error
	})
	if !isOwn {
		return fmt.Errorf("a %T cannot write records: %w", m, errors.ErrUnsupported)
	}
	return own.WriteRecord(w, game)
}
