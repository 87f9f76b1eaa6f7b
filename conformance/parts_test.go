package conformance_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/audit/recorder"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

func realCards(t *testing.T, game *undertest.Game) json.RawMessage {
	var file struct{ Cards json.RawMessage }
	if err := json.Unmarshal(gametest.File(t, "../testdata/cards/"+game.Name+".json"), &file); err != nil {
		t.Fatal(err)
	}
	return file.Cards
}

// overSamples returns the set that an audit makes of a card file.
func overSamples(game *undertest.Game, cards []undertest.Card) core.Setup {
	all := slices.Clone(cards)
	for _, sample := range game.Samples() {
		if !slices.ContainsFunc(cards, func(c undertest.Card) bool { return c.Name == sample.Name }) {
			all = append(all, sample)
		}
	}
	return core.Setup{Cards: ourgame.Must(json.Marshal(all))}
}

func upTo(count int) (numbers []int) {
	for n := range count {
		numbers = append(numbers, n)
	}
	return numbers
}

func TestSoundGamesWithPartsAgree(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			given := ourgame.Must(game.Tidy(realCards(t, game)))
			for _, seed := range gametest.Sample(upTo(24), 5, 0) {
				bounds := generate.Bounds{Subject: game.Reference(nil), Exact: true}
				bounds.Settable = nil
				if seed%2 == 0 {
					bounds.Given = given
				}
				dice := core.Chance(seed)
				c := generate.New(games.ChecksOf(game), &dice, bounds)
				r := recorder.Recorder{Game: game, Engine: bounds.Engine, Setup: overSamples(game, c.Cards), Decks: c.Decks}
				r.Every = []int{0, 1, 7}[seed%3]
				record := ourgame.Must(r.Play(uint64(seed)))
				file := fmt.Appendf(nil, `{"game": %q, "cards": %s}`, game.Name, c.Setup.Cards)
				config := conformance.AuditConfig{Cards: []anygame.File{{Name: "cards.json", Data: file}}}
				config.Unreadable = func(err error) { t.Error(err) }
				lines := []string{recorder.Line(record)}
				record.Seed = nil
				lines = append(lines, recorder.Line(record))
				report := audit(t, config, lines...)
				for _, d := range report.Differences {
					t.Errorf("seed %d, record %d, after %d: %s", seed, d.Game, d.After, d.Message)
				}
			}
		})
	}
}

func TestAnEngineIsSentOnlyTheWordsThatItNames(t *testing.T) {
	for i, game := range games.All() {
		named := [][]string{game.SampleWords(), nil, nil}[i]
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			spy := wordSpy{game.NewEngine(), game, map[string]bool{}}
			subject := conformance.Subject{Game: game.Name, Engine: spy, Vocabulary: named}
			suite := ourgame.Must(conformance.NewSuite(conformance.SuiteConfig{Games: []string{game.Name}}))
			report := ourgame.Must(suite.Run(t.Context(), subject))
			if report.Failed > 0 || report.Unsupported == 0 {
				t.Errorf("%+v", report.Counts)
			}
			ourgame.Must(conformance.Compare(t.Context(), conformance.CompareConfig{Games: 4}, subject))
			for word := range spy.words {
				if !slices.Contains(named, word) {
					t.Errorf("the engine was sent %s", word)
				}
			}
		})
	}
}

// withRealCards compares an engine that knows every word on positions of the real cards.
func withRealCards(t *testing.T, game *undertest.Game, engine core.Engine, count int) conformance.Comparison {
	cards := realCards(t, game)
	config := conformance.CompareConfig{
		Games: count,
		Cards: cards,
		Pool:  undertest.Names(ourgame.Must(game.Tidy(cards))),
	}
	subject := conformance.Subject{Game: game.Name, Engine: engine, Vocabulary: game.Vocabulary}
	return ourgame.Must(conformance.Compare(t.Context(), config, subject))
}

func TestSoundEnginesAgreeOnRealCards(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			c := withRealCards(t, game, game.NewEngine(), 6)
			if c.Err() != nil || c.Actions < 50 {
				t.Errorf("%v, in %d actions: %+v", c.Err(), c.Actions, c.Difference)
			}
		})
	}
}

// heedless is an engine that takes no notice of an effect's condition.
type heedless struct{ core.Engine }

func (e heedless) Load(setup core.Setup, position json.RawMessage) error {
	cards := ourgame.Decode[[]map[string]any](setup.Cards)
	for _, card := range cards {
		effects, _ := card["effects"].([]any)
		for _, effect := range effects {
			delete(effect.(map[string]any), "if")
		}
	}
	setup.Cards = ourgame.Must(json.Marshal(cards))
	return e.Engine.Load(setup, position)
}

func TestADifferenceInAPartIsAScenarioThatOnlyOurEnginePasses(t *testing.T) {
	for _, game := range gametest.Sample(games.All(), 3, 2) {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			faulty := heedless{game.NewEngine()}
			d := withRealCards(t, game, faulty, 60).Difference
			if d == nil {
				t.Fatal("the fault was not found")
			}
			path := filepath.Join(t.TempDir(), "found.feature")
			if err := os.WriteFile(path, []byte(d.Scenario), 0o600); err != nil {
				t.Fatal(err)
			}
			suite := ourgame.Must(conformance.NewSuite(conformance.SuiteConfig{Features: path}))
			var counts []int
			for _, engine := range []core.Engine{game.NewEngine(), faulty} {
				subject := conformance.Subject{Game: game.Name, Engine: engine, Vocabulary: game.Vocabulary}
				report := ourgame.Must(suite.Run(t.Context(), subject))
				counts = append(counts, report.Passed, report.Failed)
			}
			gametest.Equal(t, counts, "[1 0 0 1]")
		})
	}
}
