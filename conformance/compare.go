package conformance

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/compare"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A CompareConfig says which games to compare engines on. It may be empty.
type CompareConfig struct {
	// Game says which of several subjects to compare. With one, it may be left out.
	Game string
	// Games is their number; 100 if 0. The same seed gives the same games.
	Games int
	Seed  uint64
	// Options are alternatives to play by, each as NAME=VALUE. One that the subject
	// cannot be set to is an error that wraps errors.ErrUnsupported.
	Options []string
	// Written has play go on past the differences that a ruling may explain.
	Written bool
	// Ignore has rule IDs or sections. Play goes on past a difference that one can explain.
	Ignore   []string
	Baseline Baseline
	// Cards is a JSON list of every card, and Decks are North's and South's. Cards
	// without Decks play the sample decks, and Decks without Cards use the sample cards.
	// With neither, the games use generated cards within the subject's vocabulary.
	Cards json.RawMessage
	Decks [2]json.RawMessage
	// Pool names those of the Cards to make positions of, in place of playing decks. For
	// a subject with cards built in, it is all of the Cards if neither it nor Decks is given.
	Pool []string
	// Note, unless nil, is told before the games of each card that will not be played.
	Note func(note string)
	// Progress, unless nil, is told the number of games played so far.
	Progress func(games int)
}

// A Comparison is what came of playing two engines in step. In JSON it is what
// "duelrules compare" prints.
type Comparison struct {
	Findings
	Games   int `json:"games"`
	Actions int `json:"actions"`
	// Ignored counts the differences that the rules of Ignore can explain.
	Ignored int `json:"ignored"`
	// Unsupported counts the games that the engine cut short, and Lack says why it last did.
	Unsupported int    `json:"unsupported"`
	Lack        string `json:"lack,omitempty"`
	// UnsupportedScenes counts the scenes that it would not play.
	UnsupportedScenes int `json:"unsupported_scenes"`
	// Undecided counts the differences that a ruling may explain, accepted or not. Untested counts
	// the kinds of them that were not shrunk, as the effort for that ran out.
	Undecided int `json:"undecided"`
	Untested  int `json:"untested"`
	// Coverage has each rule of the game.
	Coverage []Coverage `json:"coverage"`
	// Difference is the one that has failed the comparison, or nil.
	Difference *Difference `json:"difference"`
	// Interrupted says that the context ended before the games did.
	Interrupted bool `json:"interrupted"`
}

// Coverage says how often a rule was put to the test.
type Coverage struct {
	Rule core.RuleID `json:"rule"`
	// Steps counts those in which it acted, or refused an action, and the engines agreed.
	Steps int `json:"steps"`
}

// A Difference is a moment at which two engines part, shrunk to what it needs.
type Difference struct {
	// Rules begin with the likeliest. Those of an undecided difference are all rulings.
	Rules   []core.RuleID `json:"rules"`
	Message string        `json:"message"`
	// Scenario is a feature file that our engine passes and the other fails.
	Scenario string `json:"scenario"`
}

// Compare plays seeded random games and scenes on a subject and on our engine, until they
// differ in a way that is not played past, or until ctx ends. Its error is about what it was
// given, or about writing the baseline; [Comparison.Err] has the verdict. A panic of the subject's engine is not
// recovered.
func Compare(ctx context.Context, config CompareConfig, subjects ...Subject) (Comparison, error) {
	checked, err := config.checked(subjects)
	if err != nil {
		return Comparison{}, err
	}
	file, err := config.Baseline.read()
	if err != nil {
		return Comparison{}, err
	}
	checked.Baseline = file.Of(checked.Game)
	r, err := compare.Run(ctx, checked)
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{
		Games:             r.Games,
		Actions:           r.Actions,
		Ignored:           r.Ignored,
		Unsupported:       r.Unsupported,
		Lack:              r.Lack,
		UnsupportedScenes: r.UnsupportedScenes,
		Untested:          r.Untested,
		Interrupted:       ctx.Err() != nil,
	}
	if d := r.Difference; d != nil {
		c.Difference = &Difference{d.Rules, d.Message, d.Scenario}
	}
	for _, rule := range checked.Game.Rules {
		c.Coverage = append(c.Coverage, Coverage{rule.ID, r.Acted[rule.ID]})
	}
	run := c.list(r, checked)
	c.Open = c.shortfalls()
	return c, c.conclude(config.Baseline, file, c.Difference != nil, run)
}

// list gives a comparison its guesses, and returns what a baseline can hold of it.
func (c *Comparison) list(r compare.Report, config compare.Config) baseline.Run {
	run := baseline.Run{Command: baseline.Compare, Game: config.Game, Checked: r.Acted}
	for _, o := range r.Options {
		c.addOption(&run, o.Option, o.Value, o.Steps, o.Example)
	}
	for _, g := range r.Undecided {
		guess := guessOf(g, g.Example.Summary)
		guess.Scenario = g.Example.Scenario
		c.addGuess(&run, guess)
	}
	c.Undecided = c.undecided()
	if r.Unsupported > 0 {
		limits := config.Checks.Parts().Limits
		kind := blame.Kind{Point: string(limits) + ":unsupported", Value: "games"}
		c.addGuess(&run, Guess{
			Rule:     limits,
			Point:    kind.Point,
			Values:   kind.Value,
			Count:    r.Unsupported,
			Accepted: slices.Contains(config.Baseline.Kinds(), kind),
			Example:  "A game was cut short: " + r.Lack,
		})
	}
	return run
}

// shortfalls returns why too little was compared, if so.
func (c *Comparison) shortfalls() []string {
	switch {
	case c.Interrupted:
		return []string{interrupted}
	case c.Actions == 0:
		return []string{"no action was compared"}
	case 2*c.Unsupported > c.Games:
		return []string{"most games were cut short as unsupported, so little was compared"}
	}
	return nil
}

func (c CompareConfig) checked(subjects []Subject) (config compare.Config, err error) {
	if c.Games < 0 {
		return config, errors.New("the number of games is negative")
	}
	config = compare.Config{
		Games:    cmp.Or(c.Games, 100),
		Seed:     c.Seed,
		Written:  c.Written || c.Baseline.Write,
		Ignore:   c.Ignore,
		Progress: c.Progress,
	}
	if config.Subject, err = c.subject(subjects); err != nil {
		return config, err
	}
	config.Checks = games.ChecksOf(config.Game)
	config.Cards, config.Decks, err = c.table(config.Subject)
	return config, err
}

// Err returns why the comparison has not passed, or nil.
func (c Comparison) Err() error {
	if c.Difference != nil {
		return fmt.Errorf("the engines differ, after %s and %s", prose.Count(c.Games, "game"),
			prose.Count(c.Actions, "action"))
	}
	return c.inconclusive()
}

func (c CompareConfig) subject(subjects []Subject) (undertest.Subject, error) {
	if c.Game == "" && len(subjects) != 1 {
		return undertest.Subject{}, errors.New("give one subject, or name the Game to compare")
	}
	if c.Game == "" {
		c.Game = subjects[0].Game
	}
	game, err := games.All().Find(c.Game)
	if err != nil {
		return undertest.Subject{}, err
	}
	choices, badOptions := game.Choose(c.Options)
	subject, notOffered := subjectOf(game, subjects)
	if err := mistake.First(badOptions, undertest.Games{game}.CheckTerms(c.Ignore), notOffered); err != nil {
		return undertest.Subject{}, err
	}
	return subject.under(choices)
}
