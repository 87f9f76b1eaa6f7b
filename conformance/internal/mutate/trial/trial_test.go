package trial

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
)

// program returns a script that stands in for a trial.
func program(t *testing.T, script string) string {
	if runtime.GOOS == "windows" {
		t.Skip("needs a POSIX shell")
	}
	t.Chdir(t.TempDir())
	if err := os.WriteFile("trial", []byte("#!/bin/sh\necho 'stage: rulings a.feature'\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	return "." + string(filepath.Separator) + "trial"
}

func TestATimeoutKillsOnlyIfItComesAgain(t *testing.T) {
	const timeout = "echo 'no progress'; exit 1"
	once, err := Order{}.Try(program(t, "test -e tried && exit 0; touch tried; "+timeout))
	gametest.Equal(t, []any{once.Passed, once.TimedOut, err}, "[true false <nil>]")
	twice, err := Order{}.Try(program(t, timeout))
	gametest.Equal(t, []any{twice.Passed, twice.TimedOut, twice.Stage, twice.File, err},
		"[false true rulings a.feature <nil>]")
}
