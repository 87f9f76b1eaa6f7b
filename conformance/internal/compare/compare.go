// Package compare plays another engine in step with ours, and turns the first
// difference into a small scenario.
package compare

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Config says what to compare.
type Config struct {
	undertest.Subject
	Games int
	Seed  uint64
	// Cards and Decks are the user's own pool. If Cards is nil, the generator makes
	// games within the engine's vocabulary.
	Generator generate.Generator
	Cards     []undertest.Card
	Decks     [2]json.RawMessage
	// Ignores reports whether a difference that involves some rules is a known one.
	Ignores  func(rules ...core.RuleID) bool
	Progress func(games int)
}

// A Report is the outcome of a comparison.
type Report struct {
	Games   int
	Actions int
	Ignored int
	// Unsupported counts the games that the engine cut short, and Lack says why it last did.
	Unsupported int
	Lack        string
	Difference  *Difference
}

// A Difference is the first one found, shrunk.
type Difference struct {
	Rules   []core.RuleID
	Message string
	// Scenario is a feature file that our engine passes and the other fails.
	Scenario string
}

// A move is a player's action.
type move struct {
	player core.Player
	action string
}

// A script is a start and the moves from it: all that is needed to repeat a difference.
type script struct {
	cards    []undertest.Card
	options  settings.Choices
	position reflect.Value
	moves    []move
}

func (s script) needed() []undertest.Card { return undertest.Needed(s.cards, s.position.Interface()) }

func (s script) load(engine core.Engine) error {
	setup := core.Setup{Cards: strictjson.Encode(s.needed()), Options: s.options.JSON()}
	return engine.Load(setup, strictjson.Encode(s.position.Interface()))
}

type comparer struct {
	Config
	Report
	ctx  context.Context
	ours core.Engine
}

// Run plays games until they differ, or until ctx ends. An error is about the
// user's cards or decks.
func Run(ctx context.Context, config Config) (Report, error) {
	c := &comparer{Config: config, ctx: ctx, ours: config.Game.NewEngine()}
	seeds := core.Chance(c.Seed)
	for ; c.Report.Games < config.Games && c.Difference == nil && ctx.Err() == nil; c.Report.Games++ {
		dice := core.Chance(seeds.Uint64())
		s, err := c.begin(&dice)
		if err != nil {
			return c.Report, err
		}
		if err := c.play(s, &dice); errors.Is(err, errors.ErrUnsupported) {
			c.Unsupported = c.Unsupported + 1
			c.Lack = err.Error()
		} else if err != nil && ctx.Err() == nil {
			return c.Report, err
		}
		if c.Progress != nil {
			c.Progress(c.Report.Games + 1)
		}
	}
	return c.Report, nil
}

// begin has our engine start a game, so that the other needs no ability to.
func (c *comparer) begin(dice *core.Chance) (s script, err error) {
	s = script{cards: c.Cards, options: c.Changed()}
	decks := c.Decks
	start := func() error {
		setup := core.Setup{Cards: strictjson.Encode(s.cards), Options: s.options.JSON()}
		return c.ours.(core.Starter).Start(setup, decks[core.North], decks[core.South], dice.Uint64())
	}
	if c.Cards != nil {
		err = start()
	} else {
		generated := generate.New(c.Generator, dice, generate.Bounds{Subject: c.Subject, Exact: true})
		s.cards = generated.Cards
		s.options = generated.Choices
		decks = generated.Decks
		if dice.IntN(3) == 0 && c.Knows(c.Game.Samples()...) == nil {
			s.cards = c.Game.Samples()
			decks = c.Game.SampleDecks()
		}
		if dice.IntN(3) > 0 || start() != nil { // an option or a missing word can make those decks illegal
			s.cards = generated.Cards
			err = c.ours.Load(generated.Setup, strictjson.Encode(generated.Position))
		}
	}
	if err == nil {
		s.position, err = suite.ReadPosition(c.Game, c.ours)
	}
	return s, err
}

// maxMoves ends a game that goes nowhere.
const maxMoves = 2000

// play plays one game. It loads both engines anew wherever they may rightly
// have parted: after a shuffle, or a difference that is ignored.
func (c *comparer) play(s script, dice *core.Chance) error {
	if err := c.KnowsPosition(s.position.Interface(), s.needed()); err != nil {
		return err
	}
	r := c.newRun(s)
	found, err := r.begin()
	for left := maxMoves; err == nil && left > 0; left-- {
		found = c.pass(r, found)
		switch {
		case len(found) > 0:
			c.Difference = c.describe(c.shrink(r, found[0]))
			return nil
		case r.parted && len(r.moves) > 0:
			s.position, err = c.settleAlone(dice)
			if err == nil {
				r = c.newRun(s)
				found, err = r.begin()
			}
		case r.parted || len(r.common) == 0:
			return nil
		default:
			c.Actions++
			found, err = r.step(generate.Pick(dice, r.common))
		}
	}
	return err
}

// pass drops the findings that are ignored.
func (c *comparer) pass(r *run, found []finding) []finding {
	return slices.DeleteFunc(found, func(f finding) bool {
		ignored := c.Ignores != nil && c.Ignores(c.involved(r, f).ids...)
		if ignored {
			c.Ignored++
			r.parted = r.parted || f.kind != extraAction && f.kind != missingAction
		}
		return ignored
	})
}

// settleAlone plays our engine on to a position that the other can load.
func (c *comparer) settleAlone(dice *core.Chance) (reflect.Value, error) {
	for !settled(c.ours) {
		player, actions, err := c.ours.Actions()
		if len(actions) == 0 {
			break
		}
		if err := mistake.First(err, c.ours.Apply(player, generate.Pick(dice, actions))); err != nil {
			return reflect.Value{}, err
		}
	}
	return suite.ReadPosition(c.Game, c.ours)
}

// settled reports whether our engine waits for no choice in mid-resolution.
func settled(ours core.Engine) bool {
	data, _ := ours.Position()                          // a game is loaded
	return !bytes.Contains(data, []byte(`,"pending":`)) // in a name, the quotes would be escaped
}
