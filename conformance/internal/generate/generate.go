// Package generate has what the games' generators share. A generator makes random
// cards, options, decks and positions, for the properties and for comparing engines.
package generate

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Generator makes the cases of one game.
type Generator interface {
	// Generate fills in all of a case but its Setup and Choices.
	Generate(d Dice, bounds Bounds) Case
	// Stage returns a scene of the cards of a pool, which may be an impossible one.
	Stage(d Dice, pool Pool) Scene
	// Forms returns those of the game's actions, with # for a place and @ for a card.
	Forms() []string
}

// Bounds keep a case within what an engine can do.
type Bounds struct {
	undertest.Subject // with the options of the case
	// Exact says that the engine's positions hold all of a game, as ours do. Only then
	// does a case use chance, or begin near one of our limits.
	Exact bool
	// Given, unless nil, are cards to take as they are, in place of bred ones.
	Given []undertest.Card
}

// A Case is a valid game to play.
type Case struct {
	Setup core.Setup
	// Choices are the options of Setup.
	Choices settings.Choices
	// Cards have their defaults filled in.
	Cards []undertest.Card
	// Position points to the game's own type.
	Position any
	// Decks are legal, and made of the same cards.
	Decks [2]json.RawMessage
	forms []string
	// Waits are ways to let time pass.
	Waits []string
	// Disguise returns Position with other cards in place of those that are hidden
	// from a viewer.
	Disguise func(d Dice, viewer core.Player) any
}

// New returns a case within some bounds.
func New(g Generator, source Source, bounds Bounds) Case {
	d := Dice{source}
	bounds.Options = chooseOptions(d, bounds.Subject)
	c := g.Generate(d, bounds)
	c.forms = g.Forms()
	c.Choices = bounds.Options
	c.Setup = core.Setup{Cards: strictjson.Encode(c.Cards), Options: c.Choices.JSON()}
	return c
}

// GoString returns the case as it is shown in a failure.
func (c Case) GoString() string {
	position := strictjson.Encode(c.Position)
	return fmt.Sprintf("\ncards: %s\noptions: %s\nposition: %s", c.Setup.Cards, c.Setup.Options, position)
}

// chooseOptions adds some alternatives to a subject's own, at most one for a ruling.
func chooseOptions(d Dice, subject undertest.Subject) settings.Choices {
	choices := subject.Changed()
	for _, rule := range subject.Game.Rules {
		changed := slices.ContainsFunc(rule.Options, func(o core.Option) bool { return choices[o.Name] != "" })
		option := Pick(d, rule.Options)
		if !changed && slices.Contains(subject.Settable, option.Name) && d.OneIn(3) {
			choices[option.Name] = Pick(d, option.Alternatives)
		}
	}
	return choices
}

// Action is [Guess] with the case's cards.
func (c Case) Action(source Source) string { return Guess(source, c.forms, c.Cards) }

// Guess returns the text of an action that may well be illegal, in the form in which it
// would be listed.
func Guess(source Source, forms []string, cards []undertest.Card) string {
	var b strings.Builder
	for _, r := range Pick(source, forms) {
		switch r {
		case '@':
			b.WriteString(Pick(source, cards).Name)
		case '#':
			b.WriteString(strconv.Itoa(1 + Dice{source}.UpTo(7)))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Input returns an action that is always legal and never listed.
func (c Case) Input(source Source) string { return Pick(source, append(c.Waits, "concede")) }

// ActionsSoFar returns 0 or, now and then for an exact engine, a number near the limit.
func (b Bounds) ActionsSoFar(d Dice) int {
	if b.Exact && d.OneIn(40) {
		return limit.Actions - d.IntN(5)
	}
	return 0
}

// Copy returns a position that shares no memory with its original.
func Copy[Position any](at *Position) *Position {
	twin := new(Position)
	_ = json.Unmarshal(strictjson.Encode(at), twin) // its own JSON
	return twin
}

// OptionsOf returns some choices as a game's own type.
func OptionsOf[Options any](choices settings.Choices) (options Options) {
	_ = json.Unmarshal(choices.JSON(), &options) // they were checked when chosen
	return options
}
