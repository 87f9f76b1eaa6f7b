package suite_test

import (
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
)

const head = "@wyrdstone\nFeature: F\nScenario: S\n"

func TestWhatGherkinWouldSkipIsRefused(t *testing.T) {
	gametest.Errors(t, map[string]string{
		head + "given North's health is 3\nThen the game goes on": "would ignore",
		head + `When North plays "pass"`:                          `must end with a "Then"`,
		head + "Then the game goes onn":                           "line 4: unknown step",
		head + "Given the cards:\nThen the game goes on":          "needs a table",
		"@WYRD-R8:nothing " + head + "Then the game goes on":      `line 3: unknown point of WYRD-R8 "nothing"`,
		"Feature: F\nScenario: S\nThen the game goes on":          "exactly one game",
	}, func(text string) error { _, err := suite.ReadFile("f", []byte(text), games.All()); return err })
}

func TestAWrongExpectationFailsItsStep(t *testing.T) {
	for then, want := range map[string]report.Status{
		"South's health is 60":                  report.Passed,
		"South's health is 59":                  report.Failed,
		"South's health is at least 60":         report.Passed,
		"South's health is at least 61":         report.Failed,
		"South's health is at most 60":          report.Passed,
		"South's health is at most 59":          report.Failed,
		"South's lanes are at most 1":           report.Failed,
		"South's health is either 1 or 60":      report.Passed,
		"South's health is either 1 or 59":      report.Failed,
		"South's health is either 60 or x":      report.Failed,
		"nothing else changed":                  report.Failed,
		"North must act":                        report.Failed,
		`South cannot play "pass", by WYRD-3.4`: report.Failed,
		`North cannot play "pass", by WYRD-3.4`: report.Failed,
		`North cannot play "pass", by WYRD-1.1`: report.Passed,
		"North wins, by WYRD-8.1":               report.Failed,
		"the series goes on":                    report.Unsupported,
	} {
		scenarios, err := suite.ReadFile("f", []byte(head+"When North plays \"pass\"\nThen "+then), games.All())
		if err != nil {
			t.Fatal(err)
		}
		var got suite.Result
		suite.Run(scenarios, scenarios[0].Game.Reference(nil), func(r suite.Result) bool { got = r; return true })
		if got.Status != want || want != report.Passed && got.StepLine != 5 {
			t.Errorf("%s is %s at line %d: %v", then, got.Status, got.StepLine, got.Err)
		}
	}
}

func only(t *testing.T, text string) *suite.Scenario {
	t.Helper()
	scenarios, err := suite.ReadFile("f", []byte(text), games.All())
	if err != nil {
		t.Fatal(err)
	}
	return scenarios[0]
}

func resultOf(s *suite.Scenario, subject undertest.Subject) (got suite.Result) {
	suite.Run([]*suite.Scenario{s}, subject, func(r suite.Result) bool { got = r; return true })
	return got
}

func TestAnActionIfListedIsPlayedOnlyThen(t *testing.T) {
	s := only(t, head+`When South plays "pass", if it is listed
		And North plays "pass", if it is listed
		Then it is South's turn 2`)
	gametest.Equal(t, resultOf(s, s.Game.Reference(nil)).Status, "passed")
}

func TestACellKeepsItsEscapes(t *testing.T) {
	s := only(t, head+`Given the cards:
		| name   | health |
		| A\|B\\n | 1      |
		And North's lanes are A|B\n
		Then North's lanes are A|B\n`)
	gametest.Equal(t, resultOf(s, s.Game.Reference(nil)).Err, "<nil>")
}

func TestTagsSayWhatAScenarioTestsAndAssumes(t *testing.T) {
	for tags, want := range map[[3]string]string{
		{"", "@WYRD-2.1", ""}:                  "[WYRD-2.1 true []]",
		{"@WYRD-R4", "@WYRD-2.1", "@WYRD-R8"}:  "[WYRD-2.1 true [WYRD-R4 WYRD-R8]]",
		{"", "@WYRD-R8 @WYRD-R4", "@WYRD-2.1"}: "[WYRD-R8 false [WYRD-R4]]",
		{"", "", "@WYRD-2.1 @WYRD-R8"}:         "[WYRD-2.1 false []]", // as compare writes them
	} {
		s := only(t, tags[0]+"\nFeature: F\n"+tags[1]+"\nRule: R\n"+tags[2]+"\nScenario: S\nThen the game goes on")
		gametest.Equal(t, []any{s.IDs[0], s.Written(), s.Assumes()}, want)
	}
}

// bare hides an engine's optional abilities.
type bare struct{ core.Engine }

func TestAnUnsupportedScenarioHasAllItsNeeds(t *testing.T) {
	s := only(t, head+`Given the sample cards "Keeper of the Heights"
		And the option "training_center" is yes
		And North's lanes are Keeper of the Heights (effects [stun (turns 1)])
		Then South sees Keeper of the Heights
		And what North brings is legal`)
	got := resultOf(s, undertest.Subject{Game: s.Game, Engine: bare{s.Game.NewEngine()}})
	gametest.Equal(t, got.Needs.List(),
		"[do:stun keyword:first ability:decks ability:views option:training_center=true]")
}

func TestAPreviewNeedCiteOurRulesOnlyIfTheEngineSaysSo(t *testing.T) {
	s := only(t, `@shardbound
		Feature: F
		Scenario: S
		Given the cards:
			| name  | power |
			| Hound | 1700  |
		And it is North's turn 3, in the battle phase
		And North's field is Hound
		Then North's preview of "attack 1 directly" is:
			| target owner damage | rule      |
			| 1700                | SHARD-1.1 |`)
	subject := s.Game.Reference(nil)
	gametest.Equal(t, resultOf(s, subject).Status, "failed")
	subject.RuleIDs = false
	gametest.Equal(t, resultOf(s, subject).Status, "passed")
}
