package conformance_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

// miserly breaks WYRD-2.1: a mage has no Fire energy.
type miserly struct{ core.Engine }

func (e miserly) Position() (json.RawMessage, error) {
	data, err := e.Engine.Position()
	if err != nil {
		return nil, err
	}
	at := ourgame.Decode[wyrdstone.Position](data)
	at.North.Energy.Fire = 0
	at.South.Energy.Fire = 0
	return json.Marshal(at)
}

func verdictOn(report *conformance.Report, id core.RuleID) conformance.RuleVerdict {
	return report.Rules[slices.IndexFunc(report.Rules, func(r conformance.RuleVerdict) bool { return r.ID == id })]
}

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const assuming = `Feature: Mine
	@WYRD-4.3
	Rule: An open lane
		@WYRD-R5
		Scenario: At once
			Given the cards:
				| name | attack | health |
				| Rat  | 1      | 1      |
			And North's scrolls are Rat
			When North plays "summon Rat in lane 1"
			Then South's health is 59
	@WYRD-3.4
	Rule: Passing
		Scenario: Free
			Then North can play "pass"`

func TestAScenarioIsJudgedOnlyWhereItsRulingIsFollowed(t *testing.T) {
	config := conformance.SuiteConfig{Features: write(t, "mine.feature", assuming), Written: true}
	ours := run(t, config, conformance.References()...)
	gametest.Equal(t, []any{ours.Passed, verdictOn(ours, "WYRD-R5").Verdict}, "[2 follows]")

	config.KnownFailing = write(t, "known.txt", "WYRD-4.3 At once\n")
	other := run(t, config, wrapped("wyrdstone", func(e core.Engine) core.Engine { return delayed{e} }))
	rule, ruling := verdictOn(other, "WYRD-4.3"), verdictOn(other, "WYRD-R5")
	gametest.Equal(t, []any{other.OK(), other.Passed, other.NotJudged, other.KnownFailing}, "[true 1 1 0]")
	gametest.Equal(t, []any{rule.Verdict, rule.Needs}, "[unchecked [ruling:WYRD-R5]]")
	gametest.Equal(t, []any{ruling.Verdict, ruling.Option}, "[alternative summoning_delay=true]")
	checked, written := other.Checked()
	gametest.Equal(t, []int{checked, written}, "[1 38]")
	junit := string(ourgame.Must(other.JUnit()))
	if !strings.Contains(junit, `<skipped message="not judged: it assumes WYRD-R5`) {
		t.Error(junit)
	}
}

// crashing breaks down whenever a creature is summoned.
type crashing struct{ core.Engine }

func (e crashing) Apply(p core.Player, action string) error {
	if strings.HasPrefix(action, "summon") {
		return conformance.ErrEngine
	}
	return e.Engine.Apply(p, action)
}

func TestABreakdownIsNoReading(t *testing.T) {
	config := conformance.SuiteConfig{Features: write(t, "mine.feature", assuming)}
	report := run(t, config, wrapped("wyrdstone", func(e core.Engine) core.Engine { return crashing{e} }))
	gametest.Equal(t, verdictOn(report, "WYRD-4.3").Verdict, "failed")
	gametest.Equal(t, verdictOn(report, "WYRD-R5").Verdict, "unchecked")
}

func TestAnUncheckedRuleIsUnlockedByWhatItNeeds(t *testing.T) {
	t.Parallel()
	config := conformance.SuiteConfig{Games: []string{"wyrdstone"}, Written: true}
	plain := run(t, config, having(nil))
	for _, id := range []core.RuleID{"WYRD-1.7", "WYRD-2.3", "WYRD-3.6", "WYRD-4.4", "WYRD-5.4", "WYRD-6.5"} {
		before := verdictOn(plain, id)
		config.Rules = []string{string(id)}
		after := verdictOn(run(t, config, having(before.Needs)), id)
		if before.Verdict != conformance.Unchecked || after.Verdict != conformance.RulePartial {
			t.Errorf("%s is %s, and with %q it is %s. %s", id, before.Verdict, before.Needs, after.Verdict, after.Note)
		}
	}
}

// having returns our engine with only the words and options of some needs, and with
// abilities only if they name one.
func having(needs []string) conformance.Subject {
	s := conformance.Subject{Game: "wyrdstone", Engine: bare{wyrdstone.NewEngine()}}
	for _, need := range needs {
		switch kind, name, _ := strings.Cut(need, ":"); kind {
		case "option":
			name, _, _ = strings.Cut(name, "=")
			s.Settable = append(s.Settable, name)
		case "ability":
			s.Engine = wyrdstone.NewEngine()
		default:
			s.Vocabulary = append(s.Vocabulary, need)
		}
	}
	return s
}

func TestARuleWithScenariosLeftOutIsPartial(t *testing.T) {
	config := conformance.SuiteConfig{Games: []string{"wyrdstone"}, Rules: []string{"WYRD-4.3"}, Written: true}
	whole := run(t, config, conformance.References()...)
	plain := run(t, config, conformance.Subject{Game: "wyrdstone", Engine: wyrdstone.Ruleset().NewEngine()})
	i := slices.IndexFunc(whole.Results, func(r conformance.Result) bool { return r.Rule == "WYRD-4.3" })
	config.Titles = []string{whole.Results[i].Title}
	one := run(t, config, conformance.References()...)
	gametest.Equal(t, []any{verdictOn(whole, "WYRD-4.3").Verdict, verdictOn(plain, "WYRD-4.3").Verdict, verdictOn(one, "WYRD-4.3").Verdict},
		"[passed partial partial]")
}

func TestTheLikelyCauseOfManyFailuresIsFirst(t *testing.T) {
	t.Parallel()
	config := conformance.SuiteConfig{Games: []string{"shardbound"}, Rules: []string{"SHARD-4"}, Written: true}
	report := run(t, config, wrapped("shardbound", func(e core.Engine) core.Engine { return altered{e, weakPiercing, new([]core.Event)} }))
	gametest.Equal(t, []any{report.Verdict, report.LikelyCause, report.Failures()[0].Rule}, "[failed SHARD-4.6 SHARD-4.6]")
}

// naming notes the names of the cards that it is given.
type naming struct {
	core.Engine
	names map[string]bool
}

func (e naming) Load(setup core.Setup, position json.RawMessage) error {
	for _, card := range ourgame.Decode[[]struct{ Name string }](setup.Cards) {
		e.names[card.Name] = true
	}
	return e.Engine.Load(setup, position)
}

func TestCardsOfAnEnginesOwnCostItNoScenario(t *testing.T) {
	t.Parallel()
	for _, reference := range gametest.Sample(conformance.References(), 3, 0) {
		config := conformance.SuiteConfig{Games: []string{reference.Game}, Written: true}
		own, given := map[string]bool{}, map[string]bool{}
		run(t, config, wrapped(reference.Game, func(e core.Engine) core.Engine { return naming{e, own} }))
		reference.Cards = slices.Collect(maps.Keys(own))
		if report := run(t, config, reference); !report.OK() || report.Passed != len(report.Results) {
			t.Errorf("%s: %+v %v", reference.Game, report.Counts, report.Guesses)
		}
		reference.Engine = naming{reference.Engine, given}
		run(t, config, reference)
		for name := range given {
			if own[name] {
				t.Errorf("%s is given a card named %s", reference.Game, name)
			}
		}
	}
}
