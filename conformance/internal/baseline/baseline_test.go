package baseline_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/settings"
)

var sharedboard = ourgame.Must(games.All().Find("sharedboard"))

func fileWith(t *testing.T, text string) baseline.Request {
	path := filepath.Join(t.TempDir(), "baseline.json")
	gametest.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return baseline.Request{Path: path}
}

func TestFormat1Opens(t *testing.T) {
	file := ourgame.Must(baseline.Request{Path: "../../../testdata/baseline/format1.json"}.Read(games.All()))
	g := file.Of(sharedboard)
	gametest.Equal(t, []any{g.Choices(), g.Kinds(), g.HasRecord("3fa9c21e07"), g.HasRecord("3fa9c21e08")},
		"[map[life_stops_at_zero:true] [{BOARD-R11:no-excess life} {BOARD-R11:no-excess outcome}] true false]")
}

func TestARunIsOpenForWhatIsNewOrLess(t *testing.T) {
	file := &baseline.File{Games: map[string]*baseline.Game{}}
	run := baseline.Run{
		Command: baseline.Conform,
		Game:    sharedboard,
		Options: settings.Choices{"energy_cap": "10"},
		Checked: map[core.RuleID]int{"BOARD-1.2": 3},
	}
	gametest.Equal(t, (*baseline.File)(nil).Open(run), "[]")
	gametest.Equal(t, file.Open(run), "[the option energy_cap=10, which the baseline does not have]")
	file.Add(run)
	gametest.Equal(t, file.Open(run), "[]")
	run.Checked["BOARD-1.2"] = 2
	gametest.Equal(t, file.Open(run), "[less was checked of BOARD-1.2 than the baseline has]")
	run.Command = baseline.Audit
	gametest.Equal(t, file.Open(run), "[]")
}

func TestWritingKeepsWhatWasAcceptedAndTheUsersNotes(t *testing.T) {
	request := fileWith(t, `{"baseline": 1, "games": {"sharedboard": {"accepted": [
		{"point": "BOARD-R11:no-excess", "values": "life", "example": "first", "note": "Ours tramples."}]}}}`)
	request.Write = true
	file := ourgame.Must(request.Read(games.All()))
	file.Add(baseline.Run{Game: sharedboard, Differences: []baseline.Accepted{{Point: "BOARD-R11:no-excess", Values: "outcome"}}})
	gametest.Must(t, request.Save(file))
	gametest.Equal(t, ourgame.Must(request.Read(games.All())).Of(sharedboard).Accepted,
		"[{BOARD-R11:no-excess life, outcome first Ours tramples.}]")
}

func TestABadBaselineNamesItsCause(t *testing.T) {
	of := func(game string) string { return `{"baseline": 1, "games": {"sharedboard": ` + game + `}}` }
	for text, want := range map[string]string{
		"":                "it is empty",
		`{"baseline": 2}`: `"baseline": 1`,
		`{"baseline": 1, "games": {"sharedbord": {}}}`:   `"sharedboard"`,
		of(`{"accepted": [{"point": "BOARD-5.1"}]}`):     "BOARD-5.1 is a written rule",
		of(`{"accepted": [{"point": "WYRD-R1:sixty"}]}`): "has no rule",
		of(`{"options": {"energy_kap": 3}}`):             `"energy_cap"`,
		of(`{"checked": {"conform": "BOARD-1.2:x"}}`):    "needs a number",
	} {
		if _, err := fileWith(t, text).Read(games.All()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
