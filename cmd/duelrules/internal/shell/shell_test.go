package shell

import (
	"os/exec"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
)

func TestAWordReachesAPOSIXProgramAsItIs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	for _, word := range []string{"plain.json", "my duel.json", `it's "$HOME" *;`, "~"} {
		printed, err := exec.Command("sh", "-c", "printf %s "+forPOSIX(word)).Output()
		gametest.Equal(t, []any{string(printed), err}, "["+word+" <nil>]")
	}
}

func TestCmdGetsDoubleQuotes(t *testing.T) {
	for word, want := range map[string]string{
		`C:\a\b.json`:  `C:\a\b.json`,
		`North's turn`: `"North's turn"`,
		`C:\my dir\`:   `"C:\my dir\\"`,
		`a "b & c"`:    `"a "\^""b & c"\^"""`,
		`50%PATH%`:     `"50"^%"PATH"^%""`,
	} {
		gametest.Equal(t, forCmd(word), want)
	}
}
