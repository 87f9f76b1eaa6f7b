package main

import (
	"errors"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"duelrules": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits,
			"fits":  fits,
		},
	})
}

// exits runs duelrules and wants an exit status: exits 2 combat nothing.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit := new(exec.ExitError); errors.As(ts.Exec("duelrules", args[1:]...), &exit) {
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
	if status == 2 && ts.ReadFile("stdout") != "" {
		ts.Fatalf("bad input printed a result")
	}
}

// fits wants the last output to fit 80 columns.
func fits(ts *testscript.TestScript, _ bool, _ []string) {
	for line := range strings.SplitSeq(ts.ReadFile("stdout"), "\n") {
		if utf8.RuneCountInString(line) > 80 {
			ts.Fatalf("too wide: %s", line)
		}
	}
}
