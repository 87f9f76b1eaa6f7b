package undertest

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Subject is an engine under test, for one game.
type Subject struct {
	Game   *Game
	Engine core.Engine
	// Options are those that it plays by where a scenario leaves them open. Any
	// other is at its default.
	Options settings.Choices
	// Settable names the options that it can also play by other values of.
	Settable []string
	// Vocabulary has the words that it knows.
	Vocabulary []string
	// Cards are the names of those that it has built in.
	Cards []string
	// Described says that a card of such a name is the user's description of it, and so
	// needs no vocabulary. Otherwise the engine would take it for its own.
	Described bool
	// RuleIDs says that its refusals and endings cite this project's IDs.
	RuleIDs bool
}

// Reference returns a new engine of this project's as a subject.
func (g *Game) Reference(options settings.Choices) Subject {
	return Subject{
		Game:       g,
		Engine:     g.NewEngine(),
		Options:    options,
		Settable:   g.Options.Names(),
		Vocabulary: g.Vocabulary,
		RuleIDs:    true,
	}
}

// Check refuses an unknown option or word, which would pass for a missing one.
func (s Subject) Check() error {
	for _, name := range s.Settable {
		option, err := s.Game.Options.Find(name)
		if err != nil {
			return err
		}
		if option.Name != name {
			return mistake.Unknown("option", name, []string{option.Name})
		}
	}
	for _, word := range s.Vocabulary {
		if !slices.Contains(s.Game.Vocabulary, word) {
			return mistake.Unknown("word of the vocabulary", word, s.Game.Vocabulary)
		}
	}
	return nil
}

// Value returns the value of an option that the subject plays by, as JSON.
func (s Subject) Value(option settings.Option) string {
	if value, changed := s.Options[option.Name]; changed {
		return value
	}
	return option.Default
}

// Changed returns those of the subject's options that are not at their defaults.
func (s Subject) Changed() settings.Choices {
	choices := settings.Choices{}
	for _, option := range s.Game.Options.All {
		if value := s.Value(option); value != option.Default {
			choices[option.Name] = value
		}
	}
	return choices
}

// CanPlayBy returns an error that wraps errors.ErrUnsupported unless the
// subject can play by a value of an option.
func (s Subject) CanPlayBy(option settings.Option, value string) error {
	if own := s.Value(option); value != own && !slices.Contains(s.Settable, option.Name) {
		return Unsupported("the engine plays only by %s=%s", option.Name, own)
	}
	return nil
}

// Under returns the subject playing by some more options, or such an error.
func (s Subject) Under(choices settings.Choices) (Subject, error) {
	options := settings.Choices{}
	maps.Copy(options, s.Options)
	for _, option := range s.Game.Options.All {
		if value, chosen := choices[option.Name]; chosen {
			if err := s.CanPlayBy(option, value); err != nil {
				return s, err
			}
			options[option.Name] = value
		}
	}
	s.Options = options
	return s, nil
}

// Knows returns such an error unless the subject can be given some cards.
func (s Subject) Knows(cards ...Card) error { return s.knows(nil, cards) }

// KnowsPosition is Knows for a position of the game's own type, with its cards.
func (s Subject) KnowsPosition(position any, cards []Card) error {
	return s.knows(s.Game.words(position), cards)
}

func (s Subject) knows(words []string, cards []Card) error {
	if lacking := s.lacking(words, cards); len(lacking) > 0 {
		return Unsupported("the engine's vocabulary lacks %s", lacking[0])
	}
	if i := slices.IndexFunc(cards, s.HasBuiltIn); i >= 0 && !s.Described {
		return Unsupported("the engine has a card of its own named %s", cards[i].Name)
	}
	return nil
}

// HasBuiltIn reports whether the subject has a card of the same name built in.
func (s Subject) HasBuiltIn(card Card) bool {
	folded := spelling.Fold(card.Name)
	return slices.ContainsFunc(s.Cards, func(name string) bool { return spelling.Fold(name) == folded })
}

func (s Subject) lacking(words []string, cards []Card) []string {
	if s.Described && len(s.Cards) > 0 { // a position's words are of what its cards have done, its keys aside
		words = slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, vocabulary.Position) })
	}
	for _, card := range cards {
		if !s.Described || !s.HasBuiltIn(card) {
			words = append(words, card.Words...)
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(s.Vocabulary, word) })
	slices.Sort(words)
	return slices.Compact(words)
}

// LackingWords returns all that the subject does not know of such a position and its cards.
func (s Subject) LackingWords(position any, cards []Card) []string {
	return s.lacking(s.Game.words(position), cards)
}

// ErrEngine is wrapped by the error for an engine that has broken down.
var ErrEngine = errors.New("the engine is at fault")

type unsupported string

func (e unsupported) Error() string        { return string(e) }
func (e unsupported) Is(target error) bool { return target == errors.ErrUnsupported }

// Unsupported returns an error that counts as errors.ErrUnsupported.
func Unsupported(format string, args ...any) error { return unsupported(fmt.Sprintf(format, args...)) }

// Abilities are the names of core's optional interfaces.
var Abilities = map[reflect.Type]string{
	reflect.TypeFor[core.Starter]():      "start",
	reflect.TypeFor[core.Viewer]():       "views",
	reflect.TypeFor[core.Narrator]():     "events",
	reflect.TypeFor[core.Previewer]():    "previews",
	reflect.TypeFor[core.DeckChecker]():  "decks",
	reflect.TypeFor[core.SeriesPlayer](): "series",
}

// Lacks returns the error for a missing ability.
func Lacks(ability string) error { return Unsupported("the engine lacks the ability %q", ability) }

// Ability returns an engine as one of core's optional interfaces.
func Ability[T any](engine core.Engine) (T, error) {
	able, ok := engine.(T)
	if !ok {
		return able, Lacks(Abilities[reflect.TypeFor[T]()])
	}
	return able, nil
}

// An Offerer is an engine with the methods of every ability, of which it may have only some.
type Offerer interface {
	Offers(ability string) bool
}

// Has reports whether the subject has the ability of a name.
func (s Subject) Has(ability string) bool {
	if offerer, ok := s.Engine.(Offerer); ok {
		return offerer.Offers(ability)
	}
	for able, name := range Abilities {
		if name == ability {
			return reflect.TypeOf(s.Engine).Implements(able)
		}
	}
	return false
}
