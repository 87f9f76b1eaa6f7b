package practice_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/practice"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestThePromptSurvivesMistakesAndTakesBackTheBotsAnswer(t *testing.T) {
	record, _ := wyrdstone.LoadRecord(nil, wyrdstone.Options{}, wyrdstone.Position{})
	duel := practice.Duel{Record: record, Bot: anygame.Bot{Name: "search", Effort: 100}}
	var out strings.Builder
	err := duel.Run(strings.NewReader("undo\n2\nequip Wolf\ncard wolf\n1\n1\nundo\nquit\n1\n"),
		printer.New(&out, printer.Terminal))
	for _, want := range []string{
		"guesses the hidden cards", "nothing of yours to take back", `no action "2"`, "You cannot: ", "Wolf (token: ",
		"Turn 5: North's",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the output lacks %q:\n%s", want, &out)
		}
	}
	gametest.Equal(t, []any{record.Game().Turn(), err}, "[3 <nil>]")
}
