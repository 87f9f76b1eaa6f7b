package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/decklist"
)

// NewEngine returns Wyrdstone as a [core.Engine] with every optional ability
// but a series, which the game lacks.
func NewEngine() core.Engine { return Ruleset().NewEngine() }

// Ruleset returns Wyrdstone for a program that serves every game, in text and JSON.
func Ruleset() anygame.Ruleset { return newRuleset() }

func newRuleset() *adapt.Ruleset { return adapt.NewRuleset(textSetup(nil, Options{})) }

func textSetup(cards *Cards, options Options) adapt.Setup {
	return adapt.NewSetup[Card, Options, Position, Deck](typed{cards}, options)
}

func textGame(g *Game) adapt.Game {
	return adapt.WrapGame(g, &g.ref, adapt.Wording[Action, Preview]{
		Foresee: foresee,
		Menu:    g.menu,
		Kit:     kit,
		Places:  g.places,
		DeckKey: "scrolls",
	})
}

func (g *Game) places() map[string]int {
	return map[string]int{"lanes": g.options.Lanes}
}

// typed is all that code for every game asks of this one. Package adapt has the
// contracts of its methods.
type typed struct{ *Cards }

type typedGame = adapt.Typed[Card, Options, Position, Deck]

func (typed) Name() string                 { return "wyrdstone" }
func (typed) Title() string                { return "Wyrdstone" }
func (typed) OtherNames() []string         { return nil }
func (typed) Rules() []core.Rule           { return Rules() }
func (typed) Vocabulary() []string         { return allWords() }
func (typed) Words(c Card) []string        { return c.Words() }
func (typed) Describe(c Card) anygame.Card { return c.describe() }
func (typed) DeckLayout() decklist.Layout  { return deckLayout }
func (t typed) Set() *cardset.Set[Card]    { return orSamples(t.Cards).set }

func (typed) SampleDecks() ([2]string, [2]Deck) {
	north, south := SampleDecks()
	return [...]string{"Pyromancer", "Lich"}, [...]Deck{north, south}
}

func (typed) Advise(Deck) []string {
	return []string{
		"a deck that means to outlast should win by turn 50; from then on the Wrath favours the mage with more health",
	}
}

func (typed) PlayEvents(c Card) []string {
	switch {
	case c.Kind == TokenCard:
		return nil
	case c.Kind.isScroll():
		return []string{"scroll"}
	case c.Kind == RuneCard:
		return []string{"rune"}
	}
	return []string{"trigger"}
}

func (t typed) Only(cards cardfile.List[Card]) (typedGame, error) {
	set, err := newCards(orSamples(t.Cards).deeds, cards)
	return typed{set}, err
}

func (t typed) Plus(cards cardfile.List[Card]) (typedGame, error) {
	set, err := t.with(cards)
	return typed{set}, err
}

func (t typed) CheckDeck(options Options, d Deck, collection []string) ([]core.Refusal, error) {
	return CheckDeck(t.Cards, options, d, collection)
}

func (t typed) Load(options Options, at Position) (adapt.Game, error) {
	g, err := Load(t.Cards, options, at)
	if err != nil {
		return nil, err
	}
	return textGame(g), nil
}

func (t typed) LoadUnknown(options Options, at Position) (adapt.Game, inquiry.Given, error) {
	g, given, err := loadUnknown(t.Cards, options, at)
	if err != nil {
		return nil, given, err
	}
	return textGame(g), given, nil
}

func (typed) Ranges(game adapt.Game, north, south *Deck) ([2]*unknown.Range, error) {
	return inquiry.Ranges(game.Own().(*Game).rangeOf, north, south)
}

func (t typed) StatLines(at Position) []Card { return statLines(orSamples(t.Cards)).Cards(at) }

func (t typed) NewArena(options Options) (anygame.Arena, error) {
	arena, err := NewArena(t.Cards, options)
	return adapt.WrapArena(arena), err
}

func (typed) Lenient(options Options) Options {
	options.lenient = true
	return options
}

func (t typed) NewMatchup(options Options, north, south Deck) (adapt.Matchup, error) {
	m, err := NewMatchup(t.Cards, options, north, south)
	return adapt.WrapMatchup(m, textGame), err
}

func (typed) NewSeries(Options) adapt.Series[Deck] { return nil }
