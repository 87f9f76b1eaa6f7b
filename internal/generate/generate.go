// Package generate makes random cards, options, decks and positions, for the
// properties and for comparing engines.
package generate

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/spec"
)

// Dice return a number from 0 to n-1. Lower numbers give plainer cases, so
// that a failing case shrinks to a simple one.
type Dice interface{ IntN(n int) int }

// bounds keep a case within what an engine can do.
type bounds struct {
	spec.Subject // with the options of the case
	exact        bool
}

// A Case is a valid game to play.
type Case struct {
	Setup core.Setup
	// Choices are the options of Setup.
	Choices spec.Choices
	// Position points to the game's own type.
	Position any
	// Decks are legal, and made of the same cards.
	Decks [2]json.RawMessage
	// Cards is a slice of the game's own type, with defaults filled in.
	Cards any

	names []string
	waits []string // ways to let time pass
	forms []string // of actions, with # for a place and @ for a card
	// Disguise returns Position with other cards in place of those that are
	// hidden from a viewer.
	Disguise func(d Dice, viewer core.Player) any
}

// New returns a case that a subject can play. Exact says that its positions
// hold all of a game, as ours do: only then does a case use chance, or begin
// near one of our limits.
func New(subject spec.Subject, d Dice, exact bool) Case {
	subject.Options = options(subject, dice{d})
	c := map[string]func(dice, bounds) Case{
		"shardbound": shardboundCase, "wyrdstone": wyrdstoneCase, "sharedboard": sharedboardCase,
	}[subject.Game.Name](dice{d}, bounds{subject, exact})
	c.Setup, c.Choices = core.Setup{Cards: spec.JSON(c.Cards), Options: subject.Options.JSON()}, subject.Options
	for _, card := range reflect.ValueOf(c.Cards).Seq2() {
		c.names = append(c.names, card.Field(0).String())
	}
	return c
}

// GoString returns the case as it is shown in a failure.
func (c Case) GoString() string {
	return fmt.Sprintf("\ncards: %s\noptions: %s\nposition: %s", c.Setup.Cards, c.Setup.Options, spec.JSON(c.Position))
}

// options adds some alternatives to a subject's own, at most one for a ruling.
func options(subject spec.Subject, d dice) spec.Choices {
	choices := subject.Changed()
	for _, rule := range subject.Game.Rules {
		changed := slices.ContainsFunc(rule.Options, func(o core.Option) bool { return choices[o.Name] != "" })
		if option := Pick(d, rule.Options); !changed && slices.Contains(subject.Settable, option.Name) && d.oneIn(3) {
			choices[option.Name] = Pick(d, option.Alternatives)
		}
	}
	return choices
}

var blanks = regexp.MustCompile(`[#@]`)

// Action returns the text of an action that may well be illegal, in the form
// in which it would be listed.
func (c Case) Action(d Dice) string {
	return blanks.ReplaceAllStringFunc(Pick(d, c.forms), func(blank string) string {
		if blank == "@" {
			return Pick(d, c.names)
		}
		return strconv.Itoa(1 + d.IntN(1+d.IntN(8)))
	})
}

// Input returns an action that is always legal and never listed.
func (c Case) Input(d Dice) string { return Pick(d, append(c.waits, "concede")) }

// Pick returns an item of a list, or the zero value if it has none.
func Pick[T any](d Dice, list []T) (item T) {
	if len(list) > 0 {
		item = list[d.IntN(len(list))]
	}
	return item
}

type dice struct{ Dice }

func (d dice) oneIn(n int) bool { return d.IntN(n) == n-1 }

// upTo favours low numbers.
func (d dice) upTo(most int) int { return d.IntN(1 + d.IntN(most+1)) }

func (d dice) seat() core.Player { return core.Player(d.IntN(2)) }

// names returns count picks from some names, and none if there are none.
func (d dice) names(count int, from []string) (names []string) {
	for ; count > 0 && len(from) > 0; count-- {
		names = append(names, Pick(d, from))
	}
	return names
}

// deal returns count names, none more than copies times, of which there must be enough.
func (d dice) deal(count, copies int, from []string) (names []string) {
	for i, start := 0, d.IntN(len(from)); i < count; i++ {
		names = append(names, from[(start+i/copies)%len(from)])
	}
	return names
}

// cross returns base with some of its fields taken from others.
func cross[T any](d dice, base T, others []T) T {
	v := reflect.ValueOf(&base).Elem()
	for i := range v.NumField() {
		if d.oneIn(4) {
			v.Field(i).Set(reflect.ValueOf(Pick(d, others)).Field(i))
		}
	}
	return base
}

// breed adds up to count cards that vary the samples to some plain ones. It
// keeps those that are valid beside the earlier ones, and that the engine knows.
func breed[Card any, Cards interface{ All() []Card }](
	bounds bounds, newCards func(...Card) (Cards, error), cards []Card, count int, vary func() Card,
) []Card {
	plain := len(cards)
	for tries := 3 * count; tries > 0 && len(cards) < plain+count; tries-- {
		card := vary()
		reflect.ValueOf(&card).Elem().Field(0).SetString(fmt.Sprintf("Card %c", 'A'+len(cards)-plain))
		// The first plain cards are the only ones that a card may name.
		if set, err := newCards(append([]Card{card}, cards[:nameable]...)...); err == nil && bounds.Knows(set.All()[0]) == nil {
			cards = append(cards, card)
		}
	}
	set, _ := newCards(cards...) // each has passed
	return set.All()
}

const nameable = 3

func plainName(i int) string { return fmt.Sprintf("Plain %d", i+1) }

// namesOf returns the names of the cards that meet a test.
func namesOf[Card any](cards []Card, test func(Card) bool) (names []string) {
	for _, card := range cards {
		if test(card) {
			names = append(names, reflect.ValueOf(card).Field(0).String())
		}
	}
	return names
}

// copyOf returns a position that shares no memory with its original.
func copyOf[Position any](at *Position) *Position {
	twin := new(Position)
	_ = json.Unmarshal(spec.JSON(at), twin) // its own JSON
	return twin
}

// optionsOf returns the choices as a game's own type.
func optionsOf[Options any](bounds bounds) (options Options) {
	_ = json.Unmarshal(bounds.Options.JSON(), &options) // they were checked when chosen
	return options
}
