package conformance

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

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
	Ignore []string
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
	Games   int `json:"games"`
	Actions int `json:"actions"`
	// Ignored counts the differences that the rules of Ignore can explain.
	Ignored int `json:"ignored"`
	// Unsupported counts the games that the engine cut short, and Lack says why it last did.
	Unsupported int    `json:"unsupported"`
	Lack        string `json:"lack,omitempty"`
	// Undecided counts the differences that a ruling may explain, and Guesses has them by ruling.
	Undecided int     `json:"undecided"`
	Guesses   []Guess `json:"guesses"`
	// Coverage has each rule of the game.
	Coverage []Coverage `json:"coverage"`
	// Difference is the one that has failed the comparison, or nil.
	Difference *Difference `json:"difference"`
	// Interrupted says that the context ended before the games did.
	Interrupted bool `json:"interrupted"`
}

// A Guess is a ruling that the engine seems to read otherwise.
type Guess struct {
	Rule core.RuleID `json:"rule"`
	// Count is of the undecided differences that it is the likeliest to explain.
	Count int `json:"count"`
	// Option, as NAME=VALUE, is set if the engine follows that alternative. Our engine then
	// plays by it too, so Count is only of the differences that have shown it.
	Option string `json:"option,omitempty"`
	// Example is a sentence on one of them.
	Example string `json:"example"`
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
// given; [Comparison.Err] has the verdict. A panic of the subject's engine is not
// recovered.
func Compare(ctx context.Context, config CompareConfig, subjects ...Subject) (Comparison, error) {
	checked, err := config.checked(subjects)
	if err != nil {
		return Comparison{}, err
	}
	r, err := compare.Run(ctx, checked)
	c := Comparison{
		Games:       r.Games,
		Actions:     r.Actions,
		Ignored:     r.Ignored,
		Unsupported: r.Unsupported,
		Lack:        r.Lack,
		Guesses:     []Guess{},
		Difference:  (*Difference)(r.Difference),
		Interrupted: ctx.Err() != nil,
	}
	for _, u := range r.Undecided {
		c.Undecided += u.Count
		c.Guesses = append(c.Guesses, Guess{Rule: u.Ruling, Count: u.Count, Option: u.Option, Example: u.Example})
	}
	for _, rule := range checked.Game.Rules {
		c.Coverage = append(c.Coverage, Coverage{rule.ID, r.Acted[rule.ID]})
	}
	return c, err
}

func (c CompareConfig) checked(subjects []Subject) (config compare.Config, err error) {
	if c.Games < 0 {
		return config, errors.New("the number of games is negative")
	}
	config = compare.Config{
		Games:    cmp.Or(c.Games, 100),
		Seed:     c.Seed,
		Written:  c.Written,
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

// Err returns why the comparison has failed, or nil: the engines differ, it was
// interrupted, or too little was compared.
func (c Comparison) Err() error {
	switch {
	case c.Difference != nil:
		return fmt.Errorf("the engines differ, after %s and %s",
			prose.Count(c.Games, "game"), prose.Count(c.Actions, "action"))
	case c.Interrupted:
		return errors.New("interrupted")
	case c.Actions == 0:
		return errors.New("no action was compared")
	case 2*c.Unsupported > c.Games:
		return errors.New("most games were cut short as unsupported, so little was compared")
	}
	return nil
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
