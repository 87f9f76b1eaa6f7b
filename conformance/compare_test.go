package conformance_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
)

// altered is our Shardbound engine, but reports its position with some changes.
type altered struct {
	core.Engine
	alter func(at *shardbound.Position, last []core.Event)
	last  *[]core.Event // of the last action that was not refused
}

func (e altered) Position() (json.RawMessage, error) {
	at := ourgame.Decode[shardbound.Position](ourgame.Must(e.Engine.Position()))
	if events := ourgame.Must(e.Engine.(core.Narrator).Events()); len(events) > 0 || !at.Outcome.Over() {
		*e.last = events
	}
	e.alter(&at, *e.last)
	return json.Marshal(at)
}

// belowZero lets Core go below 0, which is another reading of SHARD-R17.
func belowZero(at *shardbound.Position, last []core.Event) {
	for _, e := range last {
		for _, c := range e.Changes {
			if c.Key == "core" && string(c.After) == "0" {
				at.Side(e.Player).Core = core.Given(ourgame.Decode[int](c.Before) - e.Amount)
			}
		}
	}
}

// weakPiercing also takes 1 too little with Piercing, which breaks SHARD-4.6.
func weakPiercing(at *shardbound.Position, last []core.Event) {
	belowZero(at, last)
	for _, e := range last {
		if left := at.Side(e.Player).Core.Or(0); e.Rule == "SHARD-4.6" && e.Kind == "damage" && left > 0 {
			at.Side(e.Player).Core = core.Given(left + 1)
		}
	}
}

func compareAltered(t *testing.T, config conformance.CompareConfig, alter func(*shardbound.Position, []core.Event)) conformance.Comparison {
	subject := wrapped("shardbound", func(e core.Engine) core.Engine { return altered{e, alter, new([]core.Event)} })
	return ourgame.Must(conformance.Compare(t.Context(), config, subject))
}

func TestARulingIsNamedWhereItHasDecided(t *testing.T) {
	t.Parallel()
	c := compareAltered(t, conformance.CompareConfig{}, belowZero)
	gametest.Equal(t, []any{c.Difference.Rules, c.Undecided}, "[[SHARD-R17] 1]")
	c = compareAltered(t, conformance.CompareConfig{Written: true, Games: 5}, belowZero)
	if c.Err() != nil || len(c.Guesses) != 1 || c.Guesses[0].Option != "core_below_zero=true" || c.Undecided != 0 {
		t.Errorf("%v: %+v", c.Err(), c.Guesses)
	}
}

func TestAnyNameStaysANameInTheScenario(t *testing.T) {
	t.Parallel()
	weaker := func(at *shardbound.Position, _ []core.Event) {
		for _, p := range []core.Player{core.North, core.South} {
			for i, c := range at.Side(p).Field {
				if c.Card != "" && at.Side(p.Opponent()).Core.Or(8000) < 8000 {
					at.Side(p).Field[i].PowerChange--
				}
			}
		}
	}
	names := []string{
		"Pebble 1..3", "Pebble 1..3000", "2 x Imp", "either A or B", "at least 1", "it is here", "has 2 cards", "_",
		"a shuffle of B", "empty", `A "B" (C), D | E\n`, "<x> #1 @y", "North’s “Pet”", "not attacked", "E\u0301lan", "a  in any order",
	}
	for _, name := range gametest.Sample(names, 5, 0) {
		cards := ourgame.Must(json.Marshal([]shardbound.Card{{Name: name, Power: 1000}}))
		config := conformance.CompareConfig{Cards: cards, Pool: []string{name}}
		d := compareAltered(t, config, weaker).Difference
		if d == nil {
			t.Fatalf("%q: no difference", name)
		}
		path := filepath.Join(t.TempDir(), "found.feature")
		gametest.Must(t, os.WriteFile(path, []byte(d.Scenario), 0o600))
		suite, err := conformance.NewSuite(conformance.SuiteConfig{Features: path})
		gametest.Must(t, err)
		if report := ourgame.Must(suite.Run(t.Context(), conformance.References()...)); !report.OK() {
			t.Errorf("our engine fails %s\n%v", d.Scenario, report.Failures()[0].Err)
		}
	}
}

// Both differences are in a Binder's Core, and a smaller position shows the other.
func TestShrinkingKeepsTheDifference(t *testing.T) {
	t.Parallel()
	for _, config := range []conformance.CompareConfig{{Written: true}, {Ignore: []string{"SHARD-R17"}, Seed: 2}} {
		d := compareAltered(t, config, weakPiercing).Difference
		if d == nil || d.Rules[0] != "SHARD-4.6" || strings.Contains(d.Message, "has -") {
			t.Errorf("%+v", d)
		}
	}
}

// timeless is an engine in which time never passes.
type timeless struct{ core.Engine }

func (e timeless) Apply(p core.Player, action string) error {
	if strings.HasPrefix(action, "wait ") {
		return nil
	}
	return e.Engine.Apply(p, action)
}

func TestAFaultOfTheClockIsFound(t *testing.T) {
	t.Parallel()
	for game, rule := range map[string]core.RuleID{"wyrdstone": "WYRD-3.5", "sharedboard": "BOARD-3.6"} {
		subject := wrapped(game, func(e core.Engine) core.Engine { return timeless{e} })
		d := ourgame.Must(conformance.Compare(t.Context(), conformance.CompareConfig{Written: true}, subject)).Difference
		if d == nil || d.Rules[0] != rule {
			t.Errorf("%s: %+v", game, d)
		}
	}
}

// shallow is an engine that crashes in a long chain of triggers.
type shallow struct{ core.Engine }

func (e shallow) Apply(p core.Player, action string) error {
	err := e.Engine.Apply(p, action)
	if len(ourgame.Must(e.Engine.(core.Narrator).Events())) > 1000 {
		return errors.New("stack overflow")
	}
	return err
}

func TestAnEndlessChainIsNotAskedOfTheEngine(t *testing.T) {
	t.Parallel()
	subject := wrapped("wyrdstone", func(e core.Engine) core.Engine { return shallow{e} })
	config := conformance.CompareConfig{
		Games: 1,
		Pool:  []string{"Imp", "Dynamo"},
		Cards: []byte(`[{"name":"Imp","attack":1,"health":1},{"name":"Dynamo","health":1,
			"effects":[{"when":"energy-gain","do":"energy","target":"owner","element":"air","amount":1}]}]`),
	}
	c := ourgame.Must(conformance.Compare(t.Context(), config, subject))
	if c.Err() != nil || c.Actions == 0 {
		t.Errorf("%v, in %d actions", c.Err(), c.Actions)
	}
}

// Each of the chain's 10,000 triggers has hundreds of events.
const echo = `[{"name":"Echo","cost":1,"attack":1,"health":9,"effects":[
	{"when":"damaged","do":"heal","target":"self","amount":9},
	{"when":"damaged","do":"boost","target":"all-beings","attack":1,"repeat":100},
	{"when":"damaged","do":"damage","target":"self","amount":1}]}]`

func TestAWideEndlessChainIsGivenUp(t *testing.T) {
	t.Parallel()
	subject := wrapped("sharedboard", func(e core.Engine) core.Engine { return e })
	subject.Vocabulary = append(subject.Vocabulary, "when:damaged", "key:repeat", "target:self", "target:all-beings")
	config := conformance.CompareConfig{Games: 1, Pool: []string{"Echo"}, Cards: []byte(echo)}
	c := ourgame.Must(conformance.Compare(t.Context(), config, subject))
	if c.Err() != nil || c.Actions == 0 {
		t.Errorf("%v, in %d actions", c.Err(), c.Actions)
	}

	limited := sharedboard.NewEngine()
	adapt.LimitEvents(limited, 50)
	position := `{"turn":3,"north":{"board":[{"card":"Echo"}]},"south":{"board":[{"card":"Echo"}]}}`
	gametest.Must(t, limited.Load(core.Setup{Cards: []byte(echo)}, []byte(position)))
	gametest.Must(t, limited.Apply(core.North, "attack 1 at 1"))
	events := ourgame.Must(limited.(core.Narrator).Events())
	last := events[len(events)-1].Text
	gametest.Equal(t, []any{len(events) < 60, last}, "[true The limit of 50 events from one action is passed: the game is aborted]")
}

func TestAPoolNamesTheCardsThatEitherSideLacks(t *testing.T) {
	subject := wrapped("wyrdstone", func(e core.Engine) core.Engine { return e })
	subject.Vocabulary = []string{}
	subject.Cards = []string{"imp", "Warlock", "Ogre"}
	var notes []string
	config := conformance.CompareConfig{
		Games: 1,
		Cards: []byte(`[{"name":"Imp","attack":1,"health":1},{"name":"Orge","health":1},
			{"name":"Warlock","health":1,"effects":[{"when":"summon","do":"summon","card":"Orge"}]}]`),
		Note: func(note string) { notes = append(notes, note) },
	}
	c := ourgame.Must(conformance.Compare(t.Context(), config, subject))
	gametest.Equal(t, []any{c.Err(), strings.Join(notes, "\n")}, `[<nil> the engine has no card "Orge", so that is not compared; did you mean "Ogre"?
the engine's card "Ogre" is not described, so it is not compared
Warlock needs such a card, and is left out too]`)
}
