package conformance_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/settings"
)

type able interface {
	core.Engine
	core.Starter
	core.Viewer
	core.Narrator
	core.Previewer
	core.DeckChecker
}

// stubborn is our engine, playing by some options whatever it is told.
type stubborn struct {
	able
	core.SeriesPlayer
	options settings.Choices
}

func playingBy(game *undertest.Game, options settings.Choices) stubborn {
	engine := game.NewEngine()
	series, _ := engine.(core.SeriesPlayer)
	return stubborn{engine.(able), series, options}
}

func (e stubborn) own(setup core.Setup) core.Setup {
	options := settings.Choices{}
	for name, value := range ourgame.Decode[map[string]json.RawMessage](setup.Options) {
		options[name] = string(value)
	}
	maps.Copy(options, e.options)
	setup.Options = options.JSON()
	return setup
}

func (e stubborn) Load(setup core.Setup, position json.RawMessage) error {
	return e.able.Load(e.own(setup), position)
}

func (e stubborn) Start(setup core.Setup, north, south json.RawMessage, seed uint64) error {
	return e.able.Start(e.own(setup), north, south, seed)
}

func (e stubborn) CheckDeck(setup core.Setup, deck json.RawMessage, collection []string) ([]core.Refusal, error) {
	return e.able.CheckDeck(e.own(setup), deck, collection)
}

// departures returns the rulings that a report does not find followed, each with its verdict.
func departures(report *conformance.Report) (found []string) {
	for _, rule := range report.Rules {
		if rule.Verdict == conformance.Alternative || rule.Verdict == conformance.Differs {
			found = append(found, strings.TrimSpace(string(rule.ID)+" "+string(rule.Verdict)+" "+rule.Option))
		}
	}
	return found
}

func TestAnUndeclaredAlternativeIsFoundAndFailsNothing(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, _ []*suite.Scenario) {
		for _, option := range gametest.Sample(game.Options.All, 4, 0) {
			if !option.Ruling.IsRuling() {
				continue
			}
			config := conformance.SuiteConfig{Games: []string{game.Name}}
			if !gametest.Sweeping() {
				config.Rules = []string{string(option.Ruling)}
			}
			selection := ourgame.Must(conformance.NewSuite(config))
			for _, value := range option.Alternatives {
				engine := playingBy(game, settings.Choices{option.Name: value})
				subject := conformance.Subject{Game: game.Name, Engine: engine, Vocabulary: game.SampleWords()}
				report := ourgame.Must(selection.Run(t.Context(), subject))
				want := string(option.Ruling) + " alternative " + option.Name + "=" + value
				if got := departures(report); !slices.Equal(got, []string{want}) {
					t.Errorf("the report finds %q, want %q", got, want)
				}
				for _, f := range report.Failures() {
					t.Errorf("with %s=%s:\n%s", option.Name, value, f.Explanation)
				}
			}
		}
	})
}

// Each probe must pass by itself, or a point would hang on fewer routes than it seems to.
func TestEveryProbePassesOnTheReadingThatItShows(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, _ []*suite.Scenario) {
		examiners := map[string]*suite.Examiner{}
		for _, probe := range ourgame.Must(suite.Probes(game)) {
			options := probe.Alternative()
			key := string(options.JSON())
			if examiners[key] == nil {
				subject := game.Reference(nil)
				subject.Engine = playingBy(game, options)
				examiners[key] = suite.NewExaminer(subject)
			}
			examiners[key].Run([]*suite.Scenario{probe}, func(r suite.Result) bool {
				if r.Status != report.Passed {
					t.Errorf("%s\n%s", r.Status, r.Explain())
				}
				return true
			})
		}
	})
}

func TestEveryRulingIsProbedAndFollowed(t *testing.T) {
	eachGame(t, func(t *testing.T, game *undertest.Game, _ []*suite.Scenario) {
		examiner := suite.NewExaminer(game.Reference(nil))
		for _, rule := range game.Rules {
			if !rule.ID.IsRuling() {
				continue
			}
			examiner.Survey(rule.ID)
			if j := examiner.Judge(rule.ID, nil); j.Verdict != report.Follows || j.Note != "" {
				t.Errorf("%s: %s. %s", rule.ID, j.Verdict, j.Note)
			}
		}
	})
}
