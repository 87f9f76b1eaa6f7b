package conformance_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
)

// mute is an engine that cannot list its actions.
type mute struct{ core.Engine }

func (mute) Actions() (core.Player, []string, error) { return core.North, nil, errors.ErrUnsupported }

// early is an engine that can load only the start of a turn.
type early struct{ core.Engine }

var midTurn = regexp.MustCompile(`"phase":"(battle|end)"|"(clock|attacked|changed|allowance_spent|rune_used)"`)

func (e early) Load(setup core.Setup, position json.RawMessage) error {
	if midTurn.Match(position) {
		return errors.ErrUnsupported
	}
	return e.Engine.Load(setup, position)
}

// lenient is an engine that does nothing, without refusing, for an illegal action with a verb.
type lenient struct {
	core.Engine
	verb string
}

func (e lenient) Apply(p core.Player, action string) error {
	if err := e.Engine.Apply(p, action); !strings.HasPrefix(action, e.verb) {
		return err
	}
	return nil
}

// strict is an engine that refuses every action with some words.
type strict struct {
	core.Engine
	words string
}

func (e strict) Apply(p core.Player, action string) error {
	if strings.Contains(action, e.words) {
		return &core.Refusal{Reason: "no"}
	}
	return e.Engine.Apply(p, action)
}

func wrapped(game string, wrap func(core.Engine) core.Engine) conformance.Subject {
	subjects := conformance.References()
	i := slices.IndexFunc(subjects, func(s conformance.Subject) bool { return s.Game == game })
	return conformance.Subject{Game: game, Engine: wrap(subjects[i].Engine), Vocabulary: games.All()[i].SampleWords()}
}

func conform(t *testing.T, subject conformance.Subject, rules ...string) *conformance.Report {
	suite := ourgame.Must(conformance.NewSuite(conformance.SuiteConfig{Games: []string{subject.Game}, Rules: rules, Written: true}))
	return ourgame.Must(suite.Run(t.Context(), subject))
}

func TestLightAdaptersAreJudgedFairly(t *testing.T) {
	sections := map[string][]string{
		"shardbound":  {"SHARD-2.7", "SHARD-2.10", "SHARD-6.6"},
		"wyrdstone":   {"WYRD-3", "WYRD-8"},
		"sharedboard": {"BOARD-3.4", "BOARD-3.6"},
	}
	for game, rules := range sections {
		subject := wrapped(game, func(e core.Engine) core.Engine { return mute{early{e}} })
		if r := conform(t, subject, rules...); r.Failed > 0 || r.Passed <= r.Unsupported {
			t.Errorf("%s: %+v\n%v", game, r.Counts, r.Failures())
		}
		c := ourgame.Must(conformance.Compare(t.Context(), conformance.CompareConfig{Games: 6}, subject))
		if c.Err() != nil || c.Actions < 100 {
			t.Errorf("%s: %v: %+v", game, c.Err(), c)
		}
	}
}

func TestABattleIsReachedByActions(t *testing.T) {
	r := conform(t, wrapped("shardbound", func(e core.Engine) core.Engine { return early{e} }), "SHARD-4.2")
	if r.Failed+r.Unsupported > 0 || r.Passed == 0 {
		t.Errorf("%+v", r.Counts)
	}
}

func TestAnEngineWithoutAListIsJudgedByWhatItAcceptsAndRefuses(t *testing.T) {
	for rule, fault := range map[string]func(core.Engine) core.Engine{
		"WYRD-1.8":  func(e core.Engine) core.Engine { return mute{lenient{e, "equip"}} },
		"SHARD-4.9": func(e core.Engine) core.Engine { return mute{strict{e, "directly"}} },
		"BOARD-3.4": func(e core.Engine) core.Engine { return mute{strict{e, "trade"}} },
	} {
		game, _, _ := games.All().FindRule(rule)
		subject := wrapped(game.Name, fault)
		if r := conform(t, subject, rule); r.Failed == 0 {
			t.Errorf("%s: %+v", rule, r.Counts)
		}
		d := ourgame.Must(conformance.Compare(t.Context(), conformance.CompareConfig{Written: true}, subject)).Difference
		if d == nil || !slices.Contains(d.Rules, core.RuleID(rule)) {
			t.Errorf("%s: %+v", rule, d)
		}
	}
}
