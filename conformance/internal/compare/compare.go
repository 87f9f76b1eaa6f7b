// Package compare plays another engine in step with ours. It has package blame judge each
// difference, and turns the first that fails into a small scenario.
//
//	compare.go, report.go                the games, and what is counted
//	start.go, play.go, route.go          where a game or a scene begins, and how its moves are picked
//	illegal.go                           the illegal moves that are tried
//	script.go, run.go, state.go          both engines at one script, and how they are seen to differ
//	survey.go, option.go, siding.go      what is learnt of an engine that differs
//	judge.go, excuse.go                  what becomes of a difference, and how its excuse is tested
//	shrink.go, simplify.go, describe.go  the scenario that shows it
package compare

import (
	"context"
	"encoding/json"
	"errors"
	"maps"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// Checks are what a comparison needs of a game.
type Checks interface {
	generate.Generator
	blame.Reviewer
	Invariants() invariant.Game
	// Routes returns a scripted scene for each way in which a pool's cards can meet a written rule.
	Routes(pool generate.Pool) []generate.Scene
}

// A Config says what to compare.
type Config struct {
	undertest.Subject
	Checks Checks
	Games  int
	Seed   uint64
	// Cards are the user's own. If they are nil, games are generated within the engine's
	// vocabulary. Without Decks, a game is only scenes.
	Cards []undertest.Card
	Decks [2]json.RawMessage
	// Written has play go on past undecided differences.
	Written bool
	// Ignore is as in blame.Judge.
	Ignore   []string
	Baseline *baseline.Game
	Progress func(games int)
}

// The scenes that follow a game, and those that stand for one.
const scenesAfterAGame, scenesAsAGame = 20, 40

type comparer struct {
	Config
	ctx   context.Context
	judge blame.Judge
	tally

	// Our engines: that of the games, that of whatever interrupts one, and one to look ahead.
	ours, aside, spare core.Engine

	isSurveyed bool
	// cannotList says that the engine has answered so.
	cannotList bool
	// found are the options that the engine plays by without saying so. Our engine takes
	// over those that are assumed.
	found, assumed settings.Choices
	adopted        []Option
	// failure is the difference that ends the comparison.
	failure *difference
}

// errAssumed stops a comparison whose games have to be played again, under options that were found.
var errAssumed = errors.New("options have been assumed")

// Run plays games until one fails, or until ctx ends. An error is about the user's cards
// or decks.
func Run(ctx context.Context, config Config) (Report, error) {
	config.Described = config.Cards != nil
	c := &comparer{Config: config, ctx: ctx, assumed: config.Baseline.Choices()}
	maps.DeleteFunc(c.assumed, func(name, _ string) bool { return c.Changed()[name] != "" })
	c.judge = blame.Judge{Ignore: config.Ignore, Accepted: config.Baseline.Kinds()}
	c.ours, c.aside, c.spare = c.newEngine(), c.newEngine(), c.newEngine()
	err := c.playAll()
	if errors.Is(err, errAssumed) {
		err = c.playAll()
	}
	if err != nil {
		return c.report(), err
	}
	c.testExcuses()
	if c.failure != nil {
		c.investigate()
		c.failure = c.shrink(c.failure)
	}
	return c.report(), nil
}

// newEngine returns an engine of ours that gives up a chain of effects which is far too long
// to be compared. Played out, one such action can have millions of events.
func (c *comparer) newEngine() core.Engine {
	ours := c.Game.NewEngine()
	adapt.LimitEvents(ours, 10*blame.MostEvents)
	return ours
}

func (c *comparer) playAll() error {
	c.tally = newTally()
	if err := c.playRoutes(); err != nil {
		return err
	}
	seeds := core.Chance(c.Seed)
	for c.games < c.Games && !c.isOver() {
		err := ignoring(errStop, c.playGame(seeds.Uint64()))
		c.games++
		if errors.Is(err, errors.ErrUnsupported) {
			c.unsupported++
			c.lack = err.Error()
		} else if err != nil && c.ctx.Err() == nil {
			return err
		}
		if c.Progress != nil {
			c.Progress(c.games)
		}
	}
	return nil
}

func (c *comparer) isOver() bool { return c.failure != nil || c.ctx.Err() != nil }

// playGame gives the scenes and the illegal actions dice of their own, so that they do not
// alter the game that a seed stands for.
func (c *comparer) playGame(seed uint64) error {
	dice, aside := core.Chance(seed), core.Chance(^seed)
	if c.Cards != nil && c.Decks[core.North] == nil {
		return c.playScenes(scenesAsAGame, &aside, c.ours, c.weigh)
	}
	s, err := c.begin(&dice)
	if err == nil {
		err = c.playOut(s, &dice, &aside)
	}
	if err != nil || c.isOver() {
		return err
	}
	if err := c.playScenes(scenesAfterAGame, &aside, c.ours, c.weigh); !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}
