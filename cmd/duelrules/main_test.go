package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/duelrules/duelrules/internal/gametest"
)

func TestMain(m *testing.M) {
	// The race detector would linger for a second as each command exits.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0 "+os.Getenv("GORACE")); err != nil {
		log.Fatal(err)
	}
	// This runs in each command that a test starts, too. No result may depend on the machine's speed.
	replyTime = time.Hour
	if os.Getenv("IMPATIENT") == "" {
		patience = time.Hour
	}
	testscript.Main(m, map[string]func(){"duelrules": main, "misbehave": misbehave, "tamper": tamper})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits,
			"fits":  fits,
			"alive": alive,
		},
		Condition: func(condition string) (bool, error) {
			if condition != "sweep" {
				return false, fmt.Errorf("unknown condition %q", condition)
			}
			return gametest.Sweeping(), nil
		},
		Setup: func(env *testscript.Env) error {
			root, err := filepath.Abs("../..")
			env.Setenv("ROOT", root)
			// The real interpreter, where python3 may be a shim that needs the user's environment.
			python, _ := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
			env.Setenv("PYTHON", strings.TrimSpace(string(python)))
			return err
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

// BenchmarkCombatProcess times the whole process, from start to exit.
func BenchmarkCombatProcess(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "duelrules.exe")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for b.Loop() {
		if err := exec.Command(binary, "combat", "shardbound", "1700/1000,+500,piercing",
			"1200/2001,defense").Run(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkCommands is the work that "make profile" records in default.pgo.
func BenchmarkCommands(b *testing.B) {
	run := func(name, line string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				output(b, line)
			}
		})
	}
	const plain = " --cards ../../testdata/vanilla.csv --deck ../../testdata/vanilla-deck.txt"
	run("plain", "simulate shardbound --workers 1 --bots random,random"+plain)
	for _, game := range []string{"shardbound", "wyrdstone", "sharedboard"} {
		run(game+"/random", "simulate "+game+" --workers 1 --bots random,random")
		run(game+"/real", "simulate "+game+" --workers 1 --bots random,random"+realCards(game))
		run(game+"/greedy", "simulate "+game+" --workers 1 --games 1000")
	}
	run("table", "table shardbound --format csv --cards ../../testdata/vanilla.csv")
}

// realCards returns the flags for a game's real cards, and its decks of them.
func realCards(game string) string {
	flags := " --cards ../../testdata/cards/" + game + ".json"
	decks, _ := filepath.Glob("../../testdata/decks/" + game + "*.txt") // the pattern is sound
	for _, deck := range decks {
		flags += " --deck " + deck
	}
	return flags
}
