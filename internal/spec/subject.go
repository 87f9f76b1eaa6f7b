package spec

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A Subject is an engine under test, for one game.
type Subject struct {
	Game   *Game
	Engine core.Engine
	// Options are those that it plays by where a scenario leaves them open. Any
	// other is at its default.
	Options Choices
	// Settable names the options that it can also play by other values of.
	Settable []string
	// Vocabulary has the words that it knows.
	Vocabulary []string
	// RuleIDs says that its refusals and endings cite this project's IDs.
	RuleIDs bool
}

// Reference returns a new engine of this project's as a subject.
func (g *Game) Reference(options Choices) Subject {
	s := Subject{Game: g, Engine: g.NewEngine(), Options: options, Vocabulary: g.Vocabulary(), RuleIDs: true}
	for _, option := range g.AllOptions() {
		s.Settable = append(s.Settable, option.Name)
	}
	return s
}

// Check refuses an unknown option or word, which would pass for a missing one.
func (s Subject) Check() error {
	for _, name := range s.Settable {
		if option, err := s.Game.Option(name); err != nil || option.Name != name {
			return mistake.First(err, mistake.Unknown("option", name, []string{option.Name}))
		}
	}
	all := s.Game.Vocabulary()
	for _, word := range s.Vocabulary {
		if !slices.Contains(all, word) {
			return mistake.Unknown("word of the vocabulary", word, all)
		}
	}
	return nil
}

// Value returns the value of an option that the subject plays by, as JSON.
func (s Subject) Value(option Option) string {
	if value, changed := s.Options[option.Name]; changed {
		return value
	}
	return option.Default
}

// Changed returns those of the subject's options that are not at their defaults.
func (s Subject) Changed() Choices {
	choices := Choices{}
	for _, option := range s.Game.AllOptions() {
		if value := s.Value(option); value != option.Default {
			choices[option.Name] = value
		}
	}
	return choices
}

// CanPlayBy returns an error that wraps errors.ErrUnsupported unless the
// subject can play by a value of an option.
func (s Subject) CanPlayBy(option Option, value string) error {
	if own := s.Value(option); value != own && !slices.Contains(s.Settable, option.Name) {
		return Unsupported("the engine plays only by %s=%s", option.Name, own)
	}
	return nil
}

// Knows returns such an error unless the subject has the vocabulary of some
// cards or positions.
func (s Subject) Knows(values ...any) error {
	for _, word := range Words(values...) {
		if !slices.Contains(s.Vocabulary, word) {
			return Unsupported("the engine's vocabulary lacks %s", word)
		}
	}
	return nil
}

type unsupported string

func (e unsupported) Error() string        { return string(e) }
func (e unsupported) Is(target error) bool { return target == errors.ErrUnsupported }

// Unsupported returns an error that counts as errors.ErrUnsupported.
func Unsupported(format string, args ...any) error { return unsupported(fmt.Sprintf(format, args...)) }

// Abilities are the names of core's optional interfaces.
var Abilities = map[reflect.Type]string{
	reflect.TypeFor[core.Starter](): "start", reflect.TypeFor[core.Viewer](): "views", reflect.TypeFor[core.Narrator](): "events",
	reflect.TypeFor[core.Previewer](): "previews", reflect.TypeFor[core.DeckChecker](): "decks", reflect.TypeFor[core.SeriesPlayer](): "series",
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

// Settings returns values by name in the form that [Game.Choose] reads.
func Settings[Value any](values map[string]Value) (settings []string) {
	for name, value := range values {
		settings = append(settings, name+"="+strings.Trim(string(JSON(value)), `"`))
	}
	slices.Sort(settings)
	return settings
}
