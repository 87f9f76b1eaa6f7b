// Package compare plays another engine in step with ours. It has package blame judge each
// difference, and turns the first that fails into a small scenario.
//
//	compare.go, report.go                the games, and what is counted
//	start.go, play.go, illegal.go        where a game or a scene begins, and how its moves are picked
//	script.go, run.go, sight.go          both engines at one script, and how they are seen to differ
//	acquaint.go, option.go, poll.go      what is learnt of an engine that differs
//	weigh.go                             what becomes of a difference
//	shrink.go, simplify.go, describe.go  the scenario that shows it
package compare

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// Checks are what a comparison needs of a game.
type Checks interface {
	generate.Generator
	blame.Reviewer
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

	acquainted bool
	// cannotList says that the engine has answered so.
	cannotList bool
	// found are the options that the engine plays by without saying so. Our engine takes
	// over those that are assumed.
	found, assumed settings.Choices
	// surveyed is a difference that no ruling explains, if the survey has met one.
	surveyed *witness
	// failure is the difference that ends the comparison.
	failure *witness
}

// Run plays games until one fails, or until ctx ends. An error is about the user's cards
// or decks.
func Run(ctx context.Context, config Config) (Report, error) {
	config.Described = config.Cards != nil
	c := &comparer{Config: config, ctx: ctx, judge: blame.Judge{Ignore: config.Ignore}, tally: newTally()}
	c.ours, c.aside, c.spare = c.Game.NewEngine(), c.Game.NewEngine(), c.Game.NewEngine()
	seeds := core.Chance(c.Seed)
	for c.games < c.Games && !c.isOver() {
		err := ignoring(errStop, c.playGame(seeds.Uint64()))
		c.games++
		if errors.Is(err, errors.ErrUnsupported) {
			c.unsupported++
			c.lack = err.Error()
		} else if err != nil && ctx.Err() == nil {
			return c.report(), err
		}
		if c.Progress != nil {
			c.Progress(c.games)
		}
	}
	c.reconsider()
	if c.failure != nil {
		c.investigate()
		c.failure = c.shrink(c.failure)
	}
	return c.report(), nil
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
