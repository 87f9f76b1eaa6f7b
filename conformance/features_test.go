package conformance_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/features"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// unwritable lists the written rules that no scenario can show without assuming a
// ruling, because the rulebook contradicts them or gives no values.
var unwritable = []core.RuleID{
	"BOARD-2.1", "BOARD-7.1", "BOARD-7.2", "BOARD-7.3",
}

func eachGame(t *testing.T, test func(*testing.T, *undertest.Game, []*suite.Scenario)) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			test(t, game, scenariosOf(t, game.Name))
		})
	}
}

var allScenarios = sync.OnceValues(func() ([]*suite.Scenario, error) {
	return suite.Read(features.FS(), ".", games.All())
})

// scenariosOf returns those of a game's folder, or of ".", in a list that the test may change.
func scenariosOf(t *testing.T, folder string) []*suite.Scenario {
	t.Helper()
	all, err := allScenarios()
	if err != nil {
		t.Fatal(err)
	}
	isElsewhere := func(s *suite.Scenario) bool { return folder != "." && path.Dir(s.File) != folder }
	return slices.DeleteFunc(slices.Clone(all), isElsewhere)
}

func mustPass(t *testing.T, scenarios []*suite.Scenario, subject undertest.Subject) {
	t.Helper()
	ran := 0
	suite.Run(scenarios, subject, func(result suite.Result) bool {
		ran++
		if result.Status != report.Passed {
			t.Errorf("%s, with the options %v\n%s", result.Status, subject.Options, result.Explain())
		}
		return true
	})
	if ran != len(scenarios) || ran == 0 {
		t.Errorf("%d of %d scenarios ran", ran, len(scenarios))
	}
}

// A scenario sends only the cards that it mentions, so a background alone shows no word.
func TestScenariosPassAndPlayEveryWord(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, scenarios []*suite.Scenario) {
		ours := playingBy(game, nil)
		spy := wordSpy{ours.able, game, map[string]bool{}}
		subject := game.Reference(nil)
		subject.Engine = ableSpy{spy, ours.able, ours.able, ours.able, ours.able, ours.SeriesPlayer}
		mustPass(t, scenarios, subject)
		for _, word := range game.Vocabulary {
			if !spy.words[word] {
				t.Errorf("no scenario plays a card with the word %s", word)
			}
		}
	})
}

func TestTheWrittenLevelPassesUnderEachAlternative(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, scenarios []*suite.Scenario) {
		written := slices.DeleteFunc(scenarios, func(s *suite.Scenario) bool { return !s.Written() })
		for i, option := range game.Options.All {
			for _, value := range option.Alternatives {
				mustPass(t, gametest.Sample(written, 16, i), game.Reference(settings.Choices{option.Name: value}))
			}
		}
	})
}

// A scenario keeps the defaults of the rulings that it is tagged with, so this
// fails one that rests on an option without the tag.
func TestScenariosPassUnderTheAlternativesOfOtherRulings(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, scenarios []*suite.Scenario) {
		low, high := settings.Choices{}, settings.Choices{}
		for _, rule := range game.Rules {
			if len(rule.Options) > 0 {
				first := rule.Options[0]
				last := rule.Options[len(rule.Options)-1]
				low[first.Name] = first.Alternatives[0]
				high[last.Name] = last.Alternatives[len(last.Alternatives)-1]
			}
		}
		mustPass(t, gametest.Sample(scenarios, 8, 0), game.Reference(low))
		mustPass(t, gametest.Sample(scenarios, 8, 1), game.Reference(high))
	})
}

func TestEveryRuleHasScenarios(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, scenarios []*suite.Scenario) {
		for _, rule := range game.Rules {
			own := slices.DeleteFunc(slices.Clone(scenarios), func(s *suite.Scenario) bool { return s.Rule != rule.ID })
			free := slices.ContainsFunc(own, func(s *suite.Scenario) bool { return len(s.Assumes()) == 0 })
			switch exempt := slices.Contains(unwritable, rule.ID); {
			case len(own) == 0:
				t.Errorf("%s has no Rule: with a scenario", rule.ID)
			case !free && !exempt && !rule.ID.IsRuling():
				t.Errorf("%s has no scenario that assumes nothing", rule.ID)
			case free && exempt:
				t.Errorf("%s has a scenario that assumes nothing, so it is not unwritable", rule.ID)
			}
		}
	})
}

func TestEveryScenarioHasARuleAndItsOwnTitle(t *testing.T) {
	eachGame(t, func(t *testing.T, _ *undertest.Game, scenarios []*suite.Scenario) {
		seen := map[string]bool{}
		for _, s := range scenarios {
			if s.Rule == "" || seen[s.Title()] {
				t.Errorf("%s:%d: %q has no rule, or the title of another scenario", s.File, s.Line, s.Title())
			}
			seen[s.Title()] = true
		}
	})
}

func TestEveryOptionIsShownAndPinnedOnlyUnderItsRuling(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, scenarios []*suite.Scenario) {
		for _, option := range game.Options.All {
			shown := false
			for _, s := range scenarios {
				if strings.Contains(strings.Join(s.Steps(), "\n"), `the option "`+option.Name+`"`) {
					shown = true
					if !slices.Contains(s.IDs, option.Ruling) {
						t.Errorf("%s:%d pins %s without the tag @%s", s.File, s.Line, option.Name, option.Ruling)
					}
				}
			}
			if !shown {
				t.Errorf("no scenario shows the option %s", option.Name)
			}
		}
	})
}

func TestEveryStepIsUsed(t *testing.T) {
	scenarios := scenariosOf(t, ".")
	for _, definition := range suite.Definitions() {
		if !slices.ContainsFunc(scenarios, func(s *suite.Scenario) bool {
			return slices.ContainsFunc(s.Steps(), definition.Matches)
		}) {
			t.Errorf("no scenario uses a step like %q", definition.Example)
		}
		if !definition.Matches(definition.Example) {
			t.Errorf("the example %q does not match its own step", definition.Example)
		}
	}
}

// A wordSpy is an engine that notes the words of the cards and positions that it is given.
type wordSpy struct {
	core.Engine
	game  *undertest.Game
	words map[string]bool
}

func (s wordSpy) note(setup core.Setup) {
	for _, card := range ourgame.Must(s.game.Tidy(setup.Cards)) {
		for _, word := range card.Words {
			s.words[word] = true
		}
	}
}

func (s wordSpy) Load(setup core.Setup, position json.RawMessage) error {
	s.note(setup)
	for _, word := range s.game.Vocabulary {
		key, isOfPosition := strings.CutPrefix(word, "position:")
		if isOfPosition && strings.Contains(string(position), `"`+key+`":`) {
			s.words[word] = true
		}
	}
	return s.Engine.Load(setup, position)
}

func (s wordSpy) Start(setup core.Setup, north, south json.RawMessage, seed uint64) error {
	s.note(setup)
	return s.Engine.(core.Starter).Start(setup, north, south, seed)
}

// An ableSpy also has our engine's other abilities.
type ableSpy struct {
	wordSpy
	core.Viewer
	core.Narrator
	core.Previewer
	core.DeckChecker
	core.SeriesPlayer
}

// An export of the written level is a choice of whole files.
func TestTheFilesOfTheWrittenLevelHaveItsTag(t *testing.T) {
	for _, s := range scenariosOf(t, ".") {
		text := string(ourgame.Must(fs.ReadFile(features.FS(), s.File)))
		head, _, _ := strings.Cut(text, "Feature:")
		if slices.Contains(strings.Fields(head), "@written") != s.Written() {
			t.Fatalf("%s:%d: a file has the tag @written if and only if its rules are written", s.File, s.Line)
		}
	}
}

// A stock Cucumber leaves a scenario out only by a whole tag.
func TestExportedFeaturesHaveBareTagsAndMeanTheSame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	config := conformance.SuiteConfig{Games: gametest.Sample(games.All().Names(), 3, 1)}
	ours := ourgame.Must(conformance.NewSuite(config))
	ourgame.Must(ours.Export(dir))
	exported := ourgame.Must(suite.Read(os.DirFS(dir), ".", games.All()))
	original := ourgame.Must(suite.Read(features.FS(), ".", games.All()))
	original = slices.DeleteFunc(original, func(s *suite.Scenario) bool { return !slices.Contains(config.Games, s.Game.Name) })
	if !reflect.DeepEqual(exported, original) {
		t.Error("the exported scenarios are not the project's")
	}
	point := regexp.MustCompile(`(@[A-Z]+-R\d+):`)
	points := 0
	for _, name := range ourgame.Must(filepath.Glob(filepath.Join(dir, "*", "*.feature"))) {
		for line := range strings.Lines(string(gametest.File(t, name))) {
			for _, match := range point.FindAllStringSubmatch(line, -1) {
				points++
				if !slices.Contains(strings.Fields(line), match[1]) {
					t.Errorf("%s: no bare tag in %s", name, line)
				}
			}
		}
	}
	if points == 0 {
		t.Error("no point is tagged")
	}
}
