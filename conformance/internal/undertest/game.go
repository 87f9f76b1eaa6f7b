// Package undertest describes a game, and an engine of it that is under test, to code
// that is written once for all games. Package games has the descriptions.
package undertest

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// Traits are what comparing two of a game's positions and logs must know.
type Traits interface {
	// Introduction says whose rules these are, for the head of the game's rules page.
	Introduction() string
	// Unordered returns the keys of a position's lists whose order means nothing.
	Unordered() []string
	// Marks returns the keys of a position that only keep track of a turn or of a
	// card's past. A scenario checks them only where it names them.
	Marks() []string
	// Shuffles returns the key of the pile that an event shuffles, or "".
	Shuffles(e core.Event) string
	// Draws reports whether an event takes a card from the top of such a pile.
	Draws(e core.Event) bool
}

// A Definition is a game in its own types.
type Definition[OwnCard, Position any] interface {
	Traits
	Ruleset() anygame.Ruleset
	// Tidy checks some cards, and fills in their defaults.
	Tidy(cards []OwnCard) ([]OwnCard, error)
	SampleCards() []OwnCard
	Card(card OwnCard) Card
	// Words returns the vocabulary that a position needs beside that of its cards.
	Words(at Position) []string
	// Approach returns the start of a position's turn, and the actions that lead from there
	// to it. It has none if the position is that start.
	Approach(at Position) (start Position, actions []string)
}

// A Game is what generic code knows of one game.
type Game struct {
	Traits
	Name       string // as on the command line
	Title      string
	OtherNames []string
	Rules      []core.Rule
	Vocabulary []string
	Options    settings.List
	// The types whose JSON forms an Engine speaks. Scenarios reach their keys by name.
	Card, Position, View, Deck, Preview reflect.Type

	ruleset     anygame.Ruleset
	tidy        func(json.RawMessage) ([]Card, error)
	samples     func() []Card
	sampleWords func() []string
	words       func(position any) []string
	approach    func(position any) (any, []string)
}

// Describe returns the game that has a definition and these forms.
func Describe[Options, View, Deck, Preview, OwnCard, Position any](d Definition[OwnCard, Position]) *Game {
	ruleset := d.Ruleset()
	g := &Game{
		Traits:     d,
		Name:       ruleset.Name(),
		Title:      ruleset.Title(),
		OtherNames: ruleset.OtherNames(),
		Rules:      ruleset.Rules(),
		Vocabulary: ruleset.Vocabulary(),
		Card:       reflect.TypeFor[OwnCard](),
		Position:   reflect.TypeFor[Position](),
		View:       reflect.TypeFor[View](),
		Deck:       reflect.TypeFor[Deck](),
		Preview:    reflect.TypeFor[Preview](),
		ruleset:    ruleset,
	}
	g.Options = settings.Of[Options](g.Title, g.Rules)
	g.samples = func() []Card { return CardsOf(d.SampleCards(), d.Card) }
	g.sampleWords = sync.OnceValue(func() []string { return wordsOf(g.samples()) })
	g.words = func(position any) []string {
		return append(d.Words(position.(Position)), g.keyWords(reflect.ValueOf(position))...)
	}
	g.approach = func(position any) (any, []string) { return d.Approach(position.(Position)) }
	g.tidy = func(list json.RawMessage) ([]Card, error) {
		read, err := cardfile.ReadList[OwnCard](list)
		if err != nil {
			return nil, err
		}
		cards, err := d.Tidy(read.All())
		return CardsOf(cards, d.Card), mistake.At(err, "cards")
	}
	return g
}

func wordsOf(cards []Card) (words []string) {
	for _, card := range cards {
		words = append(words, card.Words...)
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

// SampleWords returns the vocabulary of the sample cards, sorted. It must not be changed.
func (g *Game) SampleWords() []string { return g.sampleWords() }

// keyWords returns the word of each key of a position that has one, and is given.
func (g *Game) keyWords(v reflect.Value) (words []string) {
	switch {
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Struct:
		for i := range v.Len() {
			words = append(words, g.keyWords(v.Index(i))...)
		}
	case v.Kind() == reflect.Struct:
		for _, m := range jsonkey.Members(v) {
			if notation.Blank(m.Value) {
				continue
			}
			if _, hasWord := slices.BinarySearch(g.Vocabulary, vocabulary.Position+m.Key); hasWord {
				words = append(words, vocabulary.Position+m.Key)
			}
			words = append(words, g.keyWords(m.Value)...)
		}
	}
	return words
}

// Words returns the vocabulary that a position of the game's own type needs, beside that of its cards.
func (g *Game) Words(position any) []string { return g.words(position) }

// Ruleset returns the game in text and JSON.
func (g *Game) Ruleset() anygame.Ruleset { return g.ruleset }

// NewEngine returns this project's engine of the game.
func (g *Game) NewEngine() core.Engine { return g.ruleset.NewEngine() }

// Tidy checks a JSON list of cards, and fills in their defaults.
func (g *Game) Tidy(list json.RawMessage) ([]Card, error) { return g.tidy(list) }

// Samples returns a copy of the sample cards.
func (g *Game) Samples() []Card { return g.samples() }

// SampleDecks returns the two sample decks.
func (g *Game) SampleDecks() [2]json.RawMessage {
	pool, _ := g.ruleset.NewPool(anygame.Request{}) // nothing is requested that could be wrong
	north, south := pool.SampleDecks()
	return [...]json.RawMessage{north.Data, south.Data}
}

// Choose reads settings of the form NAME=VALUE, and checks them together.
func (g *Game) Choose(options []string) (settings.Choices, error) {
	choices, err := g.Options.Parse(options)
	if err != nil {
		return nil, err
	}
	return choices, g.NewEngine().Load(core.Setup{Cards: json.RawMessage("[]"), Options: choices.JSON()}, nil)
}

// Private are the keys of a position that other engines never get or give.
var Private = []string{"pending", "chance", "actions"}

// Rule returns the rule that has an ID.
func (g *Game) Rule(id core.RuleID) (core.Rule, bool) {
	i := slices.IndexFunc(g.Rules, func(r core.Rule) bool { return r.ID == id })
	if i < 0 {
		return core.Rule{}, false
	}
	return g.Rules[i], true
}

// UnorderedWith is Unordered, less the piles of which one of some cards takes the first.
func (g *Game) UnorderedWith(cards []Card) []string {
	takesFirstOf := func(pile string, c Card) bool {
		isOfPile := func(word string) bool {
			return strings.HasPrefix(word, vocabulary.Target) && strings.HasSuffix(word, "-"+pile)
		}
		takesSome := slices.Contains(c.Words, vocabulary.Key+"limit") || slices.Contains(c.Words, vocabulary.Deed+"deploy")
		return takesSome && slices.ContainsFunc(c.Words, isOfPile)
	}
	return slices.DeleteFunc(g.Unordered(), func(pile string) bool {
		return slices.ContainsFunc(cards, func(c Card) bool { return takesFirstOf(pile, c) })
	})
}
