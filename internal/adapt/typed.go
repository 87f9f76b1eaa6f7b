package adapt

import (
	"encoding/json"
	"errors"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/decklist"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// About is what holds of a game whatever its cards.
type About interface {
	Name() string
	Title() string
	OtherNames() []string
	Rules() []core.Rule
	Vocabulary() []string
	CardSchema() json.RawMessage
}

// Typed is a game with one set of cards, in the game's own types.
type Typed[Card, Options, Position, Deck any] interface {
	About
	Cards[Card]
	Decks[Options, Deck]
	// Only and Plus return the game with other cards: as NewCards, and as Cards.With.
	Only(cards cardfile.List[Card]) (Typed[Card, Options, Position, Deck], error)
	Plus(cards cardfile.List[Card]) (Typed[Card, Options, Position, Deck], error)
	// Read is Plus for the cards of a file.
	Read(file []byte) (cardfile.Added[Card, Typed[Card, Options, Position, Deck]], error)
	Load(options Options, at Position) (Game, error)
	// LoadUnknown is Load for a position whose hidden cards may be "?". It says which decks are left out.
	LoadUnknown(options Options, at Position) (Game, inquiry.Given, error)
	// Ranges returns what the unknown cards of a game can be, given deck lists that may be nil.
	Ranges(game Game, north, south *Deck) ([2]*unknown.Range, error)
	// StatLines returns the cards that Load makes of a position's stat lines.
	StatLines(at Position) []Card
	// Remarks returns notes on what is likely to be a slip in some cards, though they are sound.
	Remarks(options Options, cards []cardset.ID) []string
	NewArena(options Options) (anygame.Arena, error)
}

// Cards is the part of [Typed] that holds and words cards.
type Cards[Card any] interface {
	Set() *cardset.Set[Card]
	// Describe words a card, but for Sample and Data.
	Describe(card Card) anygame.Card
	// Words returns the vocabulary that a card needs.
	Words(card Card) []string
	// PlayEvents returns the kinds of event that count as a play of a card.
	PlayEvents(card Card) []string
}

// Decks is the part of [Typed] that reads, checks and plays decks.
type Decks[Options, Deck any] interface {
	SampleDecks() (names [2]string, decks [2]Deck)
	DeckLayout() decklist.Layout
	ParseDeck(file []byte) (deck Deck, notes []string, err error)
	CheckDeck(options Options, deck Deck, collection []string) ([]core.Refusal, error)
	DrawOdds(options Options, deck Deck, card cardset.ID) (anygame.DrawOdds, error)
	// Advise returns where a deck departs from the rulebook's advice.
	Advise(deck Deck) []string
	// Lenient returns the options with the leniency of [Setup], which is no part of their JSON.
	Lenient(options Options) Options
	NewMatchup(options Options, north, south Deck) (Matchup, error)
	// NewSeries returns nil in a game that has none.
	NewSeries(options Options) Series[Deck]
}

// A Series is a game's own, in which no game need have begun.
type Series[Deck any] interface {
	Next(north, south Deck, seed uint64, listener func(core.Event)) (Game, error)
	Outcome() core.Outcome
}

// A Setup is a game with its cards and options, in text and JSON. It never changes.
type Setup interface {
	About
	// Only returns the setup with a JSON list of cards in place of its own.
	Only(cards json.RawMessage) (Setup, error)
	// Plus returns the setup with the cards of a user's file too, and their names.
	Plus(file []byte) (with Setup, added, notes []string, err error)
	// WithStatLines returns the setup with a card for each stat line of a position too. It
	// leaves any error to loading.
	WithStatLines(position json.RawMessage) Setup
	// Under returns the setup with some options over its own. Loading checks their ranges.
	Under(options json.RawMessage) (Setup, error)
	// Lenient returns the setup in which a game also begins from decks whose faults all cite
	// rulings, if the engine has room for them, and in which the positions of such a game
	// load. CheckDeck still reports every fault. A setup made from it is lenient too.
	Lenient() Setup
	Options() json.RawMessage
	OptionList() settings.List

	Index() *cardset.Index
	Describe(card cardset.ID) anygame.Card
	Data(card cardset.ID) json.RawMessage
	PlayEvents(card cardset.ID) []string
	Remarks(cards []cardset.ID) []string
	// Mentioned returns the cards that a position, which may be nil, and some decks need.
	Mentioned(position json.RawMessage, decks ...json.RawMessage) []cardset.ID

	SampleDecks() [2]anygame.Deck
	DeckLayout() decklist.Layout
	ParseDeck(file []byte) (deck json.RawMessage, notes []string, err error)
	CheckDeck(deck json.RawMessage, collection []string) (faults []core.Refusal, hints []string, err error)
	DrawOdds(deck json.RawMessage, card cardset.ID) (anygame.DrawOdds, error)

	NewArena() (anygame.Arena, error)
	Load(position json.RawMessage) (Game, error)
	LoadUnknown(position json.RawMessage) (Game, inquiry.Given, error)
	Ranges(game Game, decks [2]json.RawMessage) ([2]*unknown.Range, error)
	// LoadOwn is Load for a pointer to the game's own Position.
	LoadOwn(position any) (Game, error)
	NewMatchup(north, south json.RawMessage) (Matchup, error)
	// NewSeries returns nil in a game that has none.
	NewSeries() Series[json.RawMessage]
}

// Start begins a game from two decks. In a game that has series it is the first of
// one, which Start also returns.
func Start(
	s Setup, north, south json.RawMessage, seed uint64, listener func(core.Event),
) (Game, Series[json.RawMessage], error) {
	if series := s.NewSeries(); series != nil {
		game, err := series.Next(north, south, seed, listener)
		return game, series, err
	}
	matchup, err := s.NewMatchup(north, south)
	if err != nil {
		return nil, nil, err
	}
	return matchup.Start(seed, listener), nil, nil
}

// ErrNoSeries is the error for going on from a game that is no part of a series.
var ErrNoSeries = errors.New("a series begins with a game that is started, not loaded")
