package suite_test

import (
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/internal/gametest"
)

const head = "@wyrdstone\nFeature: F\nScenario: S\n"

func TestWhatGherkinWouldSkipIsRefused(t *testing.T) {
	gametest.Errors(t, map[string]string{
		head + "given North's health is 3\nThen the game goes on": "would ignore",
		head + `When North plays "pass"`:                          `must end with a "Then"`,
		head + "Then the game goes onn":                           "line 4: unknown step",
		head + "Given the cards:\nThen the game goes on":          "needs a table",
		"Feature: F\nScenario: S\nThen the game goes on":          "exactly one game",
	}, func(text string) error { _, err := suite.ReadFile("f", []byte(text), games.All()); return err })
}

func TestAWrongExpectationFailsItsStep(t *testing.T) {
	for then, want := range map[string]suite.Status{
		"South's health is 60":                  suite.Passed,
		"South's health is 59":                  suite.Failed,
		"nothing else changed":                  suite.Failed,
		"North must act":                        suite.Failed,
		`South cannot play "pass", by WYRD-3.4`: suite.Failed,
		`North cannot play "pass", by WYRD-3.4`: suite.Failed,
		`North cannot play "pass", by WYRD-1.1`: suite.Passed,
		"North wins, by WYRD-8.1":               suite.Failed,
		"the series goes on":                    suite.Unsupported,
	} {
		scenarios, err := suite.ReadFile("f", []byte(head+"When North plays \"pass\"\nThen "+then), games.All())
		if err != nil {
			t.Fatal(err)
		}
		var got suite.Result
		suite.Run(scenarios, scenarios[0].Game.Reference(nil), func(r suite.Result) bool { got = r; return true })
		if got.Status != want || want != suite.Passed && got.StepLine != 5 {
			t.Errorf("%s is %s at line %d: %v", then, got.Status, got.StepLine, got.Err)
		}
	}
}
