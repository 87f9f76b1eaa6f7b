package compare_test

import (
	"encoding/json"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/compare"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
)

// otherwise plays by one option, whatever it is asked.
type otherwise struct {
	core.Engine
	options string
}

func (e otherwise) Load(setup core.Setup, position json.RawMessage) error {
	setup.Options = json.RawMessage(e.options)
	return e.Engine.Load(setup, position)
}

func TestADifferenceIsAScenarioThatOnlyOurEnginePasses(t *testing.T) {
	for name, c := range map[string]struct{ options, ruling string }{
		"shardbound":  {`{"summon_in_defense": true}`, "SHARD-R4"},
		"wyrdstone":   {`{"summoning_delay": true}`, "WYRD-R5"},
		"sharedboard": {`{"no_strike_back": true}`, "BOARD-R11"},
	} {
		game, _ := games.All().Find(name)
		other := undertest.Subject{
			Game:       game,
			Engine:     otherwise{game.NewEngine(), c.options},
			Vocabulary: game.Vocabulary,
		}
		result, err := compare.Run(t.Context(), compare.Config{
			Subject:  other,
			Checks:   games.ChecksOf(game),
			Games:    50,
			Baseline: &baseline.Game{},
		})
		if err != nil || result.Difference == nil {
			t.Fatalf("%s: %+v, %v", name, result, err)
		}
		scenarios, err := suite.ReadFile("found", []byte(result.Difference.Scenario), games.All())
		var statuses []report.Status
		for _, subject := range []undertest.Subject{game.Reference(nil), other} {
			suite.Run(scenarios, subject, func(r suite.Result) bool {
				statuses = append(statuses, r.Status)
				return true
			})
		}
		gametest.Equal(t, []any{result.Difference.Rules[0], statuses, err}, "["+c.ruling+" [passed failed] <nil>]")
	}
}
