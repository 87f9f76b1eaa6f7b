package conformance

import (
	"errors"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/features"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// A SuiteConfig picks scenarios, and says how to run them. The zero value runs all of
// the project's.
type SuiteConfig struct {
	// Games, Rules and Titles each narrow the scenarios, unless they are empty. A rule is
	// an ID or a section, such as "SHARD-4". Without Games, a run has those of its subjects.
	Games, Rules, Titles []string
	// Written picks the written level: the scenarios of the written rules.
	Written bool
	// Features is the path of a folder or file of your own, in place of the project's.
	Features string
	// Options are alternatives to play by, each as NAME=VALUE. One that a subject cannot
	// be set to is an error that wraps errors.ErrUnsupported.
	Options []string
	// KnownFailing is the path of a list of the scenarios that are expected to fail, a
	// title a line. WriteKnownFailing has a run accept its failures, and write them there.
	KnownFailing      string
	WriteKnownFailing bool
	// Force has that list, and [Suite.Export], replace files whatever they hold. Without it
	// the error for such a file wraps fs.ErrExist.
	Force bool
	// Baseline has the rulings that the engine is known to read otherwise, and how far each rule was checked.
	Baseline Baseline
	// Progress, unless nil, is told after each scenario how many have run.
	Progress func(done, total int)
}

// A Suite is some scenarios that have been read and checked. The zero value has none.
type Suite struct {
	config    SuiteConfig
	games     undertest.Games
	scenarios []*suite.Scenario
	choices   map[*undertest.Game]settings.Choices
	known     knownList
	baseline  *baseline.File
	// totals counts the scenarios of each rule, picked or not.
	totals map[core.RuleID]int
}

// A Scenario is one scenario, or one row of an outline's examples.
type Scenario struct {
	Game string
	// Title is its permanent name: its Rule, or else its game, and then its Name. A
	// Name ends in a number, such as "(2)", if an earlier scenario has the same title.
	Title, Name string
	// Rule is the one that it shows, if any. Rules are all that it is tagged with.
	Rule  core.RuleID
	Rules []core.RuleID
	// Assumes are the rulings among them that an engine must follow to be judged by it.
	Assumes []core.RuleID
	// Written says that it is of the written level: it tests no ruling, though it may
	// assume some.
	Written bool
	File    string
	Line    int
}

func publicScenario(s *suite.Scenario) Scenario {
	return Scenario{
		Game:    s.Game.Name,
		Title:   s.Title(),
		Name:    s.Name,
		Rule:    s.Rule,
		Rules:   slices.Clone(s.IDs),
		Assumes: s.Assumes(),
		Written: s.Written(),
		File:    s.File,
		Line:    s.Line,
	}
}

// NewSuite reads the scenarios and the known failures. An unknown game, rule, title or
// option is an error.
func NewSuite(config SuiteConfig) (*Suite, error) {
	s := &Suite{config: config}
	if err := s.pickGames(); err != nil {
		return nil, err
	}
	all, err := s.read()
	if err != nil {
		return nil, err
	}
	nameApart(all)
	if s.known, err = readKnown(config, all); err != nil {
		return nil, err
	}
	if s.baseline, err = config.Baseline.read(); err != nil {
		return nil, err
	}
	if err := s.pickScenarios(all); err != nil {
		return nil, err
	}
	if s.choices, err = s.games.Choose(config.Options); err != nil {
		return nil, err
	}
	return s, nil
}

// pickGames keeps them in the order of the suite's list.
func (s *Suite) pickGames() error {
	var named undertest.Games
	for _, name := range s.config.Games {
		game, err := games.All().Find(name)
		if err != nil {
			return err
		}
		named = append(named, game)
	}
	s.games = slices.DeleteFunc(games.All(), func(g *undertest.Game) bool {
		return len(named) > 0 && !slices.Contains(named, g)
	})
	return nil
}

func (s *Suite) read() (all []*suite.Scenario, err error) {
	if s.config.Features != "" {
		return suite.ReadPath(s.config.Features, games.All())
	}
	if s.config.KnownFailing != "" || len(s.config.Titles) > 0 { // which may be of any game
		return suite.Read(features.FS(), ".", games.All())
	}
	for _, game := range s.games {
		own, err := suite.Read(features.FS(), game.Name, games.All())
		if err != nil {
			return nil, err
		}
		all = append(all, own...)
	}
	return all, nil
}

func (s *Suite) pickScenarios(all []*suite.Scenario) error {
	titles := newTitleList(all)
	var picked []string
	for _, typed := range s.config.Titles {
		title, found := titles.find(typed)
		if !found {
			return mistake.Unknown("scenario", typed, titles.all)
		}
		picked = append(picked, title)
	}
	s.config.Titles = picked
	s.totals = map[core.RuleID]int{}
	for _, scenario := range all {
		s.totals[scenario.Rule]++
		if slices.Contains(s.games, scenario.Game) && s.config.picks(scenario) {
			s.scenarios = append(s.scenarios, scenario)
		}
	}
	return games.All().CheckTerms(s.config.Rules)
}

func (c SuiteConfig) picks(s *suite.Scenario) bool {
	return (!c.Written || s.Written()) &&
		(len(c.Rules) == 0 || ruleterm.Covers(c.Rules, s.IDs...)) &&
		(len(c.Titles) == 0 || slices.Contains(c.Titles, s.Title()))
}

// Scenarios returns those that were picked.
func (s *Suite) Scenarios() (scenarios []Scenario) {
	for _, scenario := range s.scenarios {
		scenarios = append(scenarios, publicScenario(scenario))
	}
	return scenarios
}

// Export copies into a folder each of the project's feature files that has a picked
// scenario, and returns their number. Beside the tag of a ruling's point they have that of the
// ruling, as other runners match only whole tags. It writes nothing if that would replace a
// different file.
func (s *Suite) Export(dir string) (int, error) {
	if s.config.Features != "" {
		return 0, errors.New("only the project's own features can be exported")
	}
	var names []string
	for _, scenario := range s.scenarios {
		names = append(names, scenario.File)
	}
	names = slices.Compact(names)
	if err := suite.Export(features.FS(), names, dir, s.config.Force); err != nil {
		return 0, err
	}
	return len(names), nil
}
