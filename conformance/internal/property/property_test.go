package property_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games/wyrdstonetest"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
)

// forgetful passes the turn where it should only refuse.
type forgetful struct{ core.Engine }

func (e forgetful) Apply(p core.Player, action string) error {
	err := e.Engine.Apply(p, action)
	if toAct, _, _ := e.Actions(); err != nil {
		_ = e.Engine.Apply(toAct, "pass")
	}
	return err
}

// A failure cannot be expected within a test, so the properties run in a child.
func TestABrokenEngineFailsItsProperty(t *testing.T) {
	const name = "TestABrokenEngineFailsItsProperty"
	if os.Getenv("BROKEN") != "" {
		game := wyrdstonetest.Game()
		subject := undertest.Subject{Game: game, Engine: forgetful{game.NewEngine()}}
		property.Run(t, property.Subject{Subject: subject, Checks: wyrdstonetest.Checks{}})
		return
	}
	child := exec.Command(os.Args[0], "-test.v", "-test.run", name+"/refusal|"+name+"/hidden|"+name+"/no_invariant",
		"-rapid.seed=1", "-rapid.checks=10", "-rapid.shrinktime=1ns", "-rapid.nofailfile")
	child.Env = append(os.Environ(), "BROKEN=1")
	output, _ := child.CombinedOutput()
	for _, want := range []string{
		"FAIL: " + name + "/a_refusal",
		"SKIP: " + name + "/hidden",
		"PASS: " + name + "/no_invariant",
	} {
		if !strings.Contains(string(output), want) {
			t.Errorf("the output lacks %q:\n%s", want, output)
		}
	}
}
