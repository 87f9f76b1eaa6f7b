// Package toygame is the least that package adapt takes for a game, so that the code
// under the games can be tested without one of them. The players take turns to take one
// or two stones, and whoever takes the last wins. The stones are those of both decks.
package toygame

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/decklist"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Card adds stones to the heap.
type Card struct {
	Name   string `json:"name"`
	Stones int    `json:"stones,omitempty"`
}

// Options can add more.
type Options struct {
	Extra int `json:"extra,omitempty"`
}

// A Position is also each player's view.
type Position struct {
	Stones int         `json:"stones"`
	Active core.Player `json:"active"`
}

// A Deck is some cards.
type Deck struct {
	Cards []string `json:"cards"`
}

// Setup returns the game with its samples, Pebble and Rock.
func Setup() adapt.Setup {
	samples, _ := typed{}.Only(cardfile.ListOf(Card{"Pebble", 1}, Card{"Rock", 3})) // they are valid
	samples.Set().MarkSamples()
	return adapt.NewSetup(samples, Options{})
}

type typed struct{ set *cardset.Set[Card] }

type typedGame = adapt.Typed[Card, Options, Position, Deck]

func (typed) Name() string                            { return "toy" }
func (typed) Title() string                           { return "Toy" }
func (typed) OtherNames() []string                    { return nil }
func (typed) Vocabulary() []string                    { return nil }
func (typed) CardSchema() json.RawMessage             { return nil }
func (typed) Remarks(Options, []cardset.ID) []string  { return nil }
func (typed) Words(Card) []string                     { return nil }
func (typed) PlayEvents(Card) []string                { return nil }
func (typed) StatLines(Position) []Card               { return nil }
func (typed) Advise(Deck) []string                    { return nil }
func (typed) Describe(c Card) anygame.Card            { return anygame.Card{Name: c.Name} }
func (typed) DeckLayout() decklist.Layout             { return decklist.Layout{Headings: map[string]string{}} }
func (typed) NewSeries(Options) adapt.Series[Deck]    { return nil }
func (typed) NewArena(Options) (anygame.Arena, error) { return nil, nil }
func (typed) Lenient(options Options) Options         { return options }
func (t typed) Set() *cardset.Set[Card]               { return t.set }

func (typed) Rules() []core.Rule {
	return []core.Rule{{ID: "TOY-1.1", Options: []core.Option{{Name: "extra", Alternatives: []string{"1"}}}}}
}

func (typed) SampleDecks() ([2]string, [2]Deck) {
	return [...]string{"Light", "Heavy"}, [...]Deck{{[]string{"Pebble"}}, {[]string{"Rock"}}}
}

func (typed) Only(cards cardfile.List[Card]) (typedGame, error) {
	set, err := cardset.NewSet(cards, func(c Card) string { return c.Name },
		func(c Card) (Card, error) { return c, nil }, nil)
	if err == nil {
		err = set.Err()
	}
	return typed{set}, err
}

func (t typed) Plus(cards cardfile.List[Card]) (typedGame, error) {
	with, err := t.Only(t.set.After(cards))
	if err == nil {
		with.Set().KeepSamples(t.set.Index, len(cards))
	}
	return with, err
}

func (t typed) Read(file []byte) (read cardfile.Added[Card, typedGame], err error) {
	read.Notes = []string{"read"}
	if err = strictjson.Decode(file, &read.List); err == nil {
		read.With, err = t.Plus(read.List)
	}
	return read, err
}

func (typed) ParseDeck(file []byte) (Deck, []string, error) {
	return Deck{strings.Fields(string(file))}, nil, nil
}

func (t typed) CheckDeck(options Options, d Deck, _ []string) ([]core.Refusal, error) {
	_, err := t.NewMatchup(options, d, d)
	return nil, err
}

func (typed) Load(_ Options, at Position) (adapt.Game, error) { return inText(&game{at: at}), nil }

func (t typed) NewMatchup(options Options, north, south Deck) (adapt.Matchup, error) {
	m := matchup{Stones: options.Extra}
	for _, name := range slices.Concat(north.Cards, south.Cards) {
		card, err := t.set.Named(name)
		if err != nil {
			return nil, err
		}
		m.Stones += card.Stones
	}
	return adapt.WrapMatchup(m, inText), nil
}

func (typed) DrawOdds(Options, Deck, cardset.ID) (anygame.DrawOdds, error) {
	return anygame.DrawOdds{}, errors.ErrUnsupported
}

// The game hides nothing.

func (t typed) LoadUnknown(options Options, at Position) (adapt.Game, inquiry.Given, error) {
	g, err := t.Load(options, at)
	return g, inquiry.Given{}, err
}

func (typed) Ranges(adapt.Game, *Deck, *Deck) (ranges [2]*unknown.Range, err error) {
	return ranges, nil
}
