package conformance_test

import (
	"encoding/json"
	"fmt"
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

func TestSoundGamesWithPartsAgree(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			given := ourgame.Must(game.Tidy(realCards(t, game)))
			for seed := range 24 {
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
