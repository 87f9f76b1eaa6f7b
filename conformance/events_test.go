package conformance_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
)

// eventsOf returns our engine's events of one action, a line each, without their sentences.
func eventsOf(t *testing.T, game, cards, position, action string) string {
	engine := wrapped(game, func(e core.Engine) core.Engine { return e }).Engine
	if err := engine.Load(core.Setup{Cards: []byte(cards)}, []byte(position)); err != nil {
		t.Fatal(err)
	}
	if err := engine.Apply(core.North, action); err != nil {
		t.Fatal(err)
	}
	var b strings.Builder
	for _, e := range ourgame.Must(engine.(core.Narrator).Events()) {
		fmt.Fprintf(&b, "%s %v %v", e.Kind, e.Source, e.Target)
		for _, c := range e.Changes {
			fmt.Fprintf(&b, "; %s %s %d %s %s>%s", c.Side, c.Zone, c.Place, c.Key, c.Before, c.After)
		}
		b.WriteString("\n")
	}
	return b.String()
}

func TestEventsSayWhichCardDidWhatWhere(t *testing.T) {
	const (
		twin   = `[{"name":"Twin","level":1,"power":1000}]`
		twins  = `{"field":[{"card":"Twin"},{"card":"Twin"}]}`
		beings = `[{"name":"Page","attack":1,"health":3},
			{"name":"Lord","attack":2,"health":2,"effects":[{"when":"passive","do":"boost","target":"other-beings","attack":2}]},
			{"name":"Rally","kind":"spell","effects":[{"do":"boost","target":"own-being","attack":4,"health":5}]}]`
		scrolls = `[{"name":"Imp","attack":2,"health":5},
			{"name":"Fury","kind":"rune","effects":[{"do":"buff","target":"creature","amount":3,"turns":1}]}]`
	)
	for _, c := range []struct{ game, cards, position, action, want string }{{
		"shardbound", twin, `{"turn":3,"phase":"battle","north":` + twins + `,"south":` + twins + `}`, "attack 2 at 1",
		"attack {north field 2 Twin} {south field 1 }; north field 2 attacked false>true\n",
	}, {
		"sharedboard", beings, `{"north":{"board":[{"card":"Page"}],"hand":["Rally"]}}`, "play Rally on own 1",
		"boost {north  0 Rally} {north board 1 }; north board 1 attack_change 0>4; north board 1 health_change 0>5; " +
			"north current 1 attack 1>5; north current 1 health 3>8\n",
	}, {
		"sharedboard", beings, `{"north":{"board":[{"card":"Lord"}],"hand":["Page"]}}`, "play Page",
		"passive {north board 1 Lord} {north board 2 }; north current 2 attack 1>3\n",
	}, {
		"sharedboard", beings, `{"north":{"board":[{"card":"Lord"},{"card":"Page"}]},"south":{"board":[{"card":"Lord"}]}}`,
		"attack 1 at 1", "passive {north  0 Lord} {north board 1 }; north current 1 attack 3>1\n",
	}, {
		"wyrdstone", scrolls, `{"north":{"lanes":[{},{"card":"Imp"}],"belt":["Fury"]}}`, "use Fury on own 2",
		"north current 2 attack 2>5\n",
	}, {
		"wyrdstone", scrolls, `{"north":{"lanes":[{},{"card":"Imp"}]}}`, "pass",
		"damage {north lanes 2 Imp} {south  0 }; south  0 health 60>58\n",
	}} {
		if got := eventsOf(t, c.game, c.cards, c.position, c.action); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s: want %s in\n%s", c.game, c.action, c.want, got)
		}
	}
}
