package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
)

// Errors checks that each input gives an error that holds the words beside it.
func Errors(t *testing.T, cases map[string]string, try func(input string) error) {
	t.Helper()
	for input, want := range cases {
		if err := try(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: …%s…", input, err, want)
		}
	}
}

// BadCards is Errors for the entries of a JSON list of cards.
func BadCards(t *testing.T, engine core.Engine, cases map[string]string) {
	t.Helper()
	Errors(t, cases, func(cards string) error {
		return engine.Load(core.Setup{Cards: json.RawMessage("[" + cards + "]")}, nil)
	})
}

// BadPositions is Errors for positions of sample cards.
func BadPositions(t *testing.T, engine core.Engine, cases map[string]string) {
	t.Helper()
	Errors(t, cases, func(position string) error { return engine.Load(core.Setup{}, json.RawMessage(position)) })
}

// ForeignActions checks that the actions of one game play the same in an equal
// game whose cards are numbered otherwise.
func ForeignActions[A core.Action](t *testing.T, g, other core.Game[A]) {
	for dice := core.Chance(1); !g.Outcome().Over(); {
		legal := g.Actions(nil)
		if fmt.Sprint(legal) != fmt.Sprint(other.Actions(nil)) {
			t.Fatalf("the games have parted: %v", legal)
		}
		player, action := g.ToAct(), legal[dice.IntN(len(legal))]
		if err := errors.Join(g.Apply(player, action), other.Apply(player, action)); err != nil {
			t.Fatal(err)
		}
	}
}

// BadActions is Errors for the text of actions.
func BadActions(t *testing.T, engine core.Engine, cases map[string]string) {
	t.Helper()
	if err := engine.Load(core.Setup{}, nil); err != nil {
		t.Fatal(err)
	}
	Errors(t, cases, func(action string) error { return engine.Apply(core.North, action) })
}

// ZeroGame checks that a game's zero value gives errors where its methods have them.
func ZeroGame[A core.Action, Preview any](t *testing.T, g interface {
	core.Game[A]
	Preview(core.Player, A) ([]Preview, error)
}) {
	t.Helper()
	action, badText := g.ParseAction("concede")
	_, badPreview := g.Preview(core.North, action)
	if badText == nil || badPreview == nil || g.Apply(core.North, action) == nil {
		t.Error("the zero game takes an action")
	}
}

// Equal checks that a value prints as some text.
func Equal(t *testing.T, got any, want string) {
	t.Helper()
	if text := fmt.Sprint(got); text != want {
		t.Errorf("\n got: %s\nwant: %s", text, want)
	}
}
