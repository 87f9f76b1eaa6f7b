package gametest

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A DeedScene is how North can play the card Gamble in one game.
type DeedScene struct {
	Kind, Position, Action string
	// Life is the key of a player's, and Start what it begins at.
	Life  string
	Start int
	// Zone has the cards in play, and Chosen is a target that a player chooses.
	Zone, Chosen string
}

type customSet[Deed, Effect, View, Card, Record, Self any] interface {
	Set[Card, Self]
	WithDeed(name Deed, code func(parts.Act[Effect, View])) (Self, error)
	OpenRecord(file []byte) (Record, error)
}

type record[Game any] interface {
	Play(action string) error
	Marshal() ([]byte, error)
	Game() Game
}

type positioned[Position any] interface {
	Position() Position
	Outcome() core.Outcome
}

func decode[T any](t *testing.T, format string, args ...any) (value T) {
	t.Helper()
	Must(t, json.Unmarshal(fmt.Appendf(nil, format, args...), &value))
	return value
}

// CustomDeeds checks the deeds that a program writes in Go, given a game's samples, LoadRecord and OpenRecord.
func CustomDeeds[
	Deed ~string, Effect, View, Card, Options, Position any, G positioned[Position], R record[G],
	S customSet[Deed, Effect, View, Card, R, S],
](t *testing.T, samples S, load func(S, Options, Position) (R, error), open func([]byte) (R, error), scene DeedScene) {
	type act = parts.Act[Effect, View]
	effect := func(format string, args ...any) Effect { return decode[Effect](t, "{"+format+"}", args...) }
	play := func(t *testing.T, deed func(act)) (S, R) {
		const file = `[{"name": "Gamble", "kind": %q, "effects": [{"do": "gamble", "target": "opponent", "amount": 5}]}]`
		cards, err := samples.WithDeed("gamble", deed)
		Must(t, err)
		cards = With(t, cards, fmt.Appendf(nil, file, scene.Kind))
		played, err := load(cards, *new(Options), decode[Position](t, "%s", scene.Position))
		Must(t, err)
		Must(t, played.Play(scene.Action))
		return cards, played
	}
	position := func(r R) string { return string(strictjson.Encode(r.Game().Position())) }

	t.Run("it is replayed from a saved game", func(t *testing.T) {
		dealt := 0
		cards, played := play(t, func(a act) {
			dealt = a.Amount() + a.Roll(6)
			Must(t, a.DoTo(a.Target(), effect(`"do": "damage", "amount": %d`, dealt)))
		})
		life := decode[struct{ South map[string]any }](t, "%s", position(played)).South[scene.Life]
		if dealt < 6 || dealt > 11 || life != float64(scene.Start-dealt) {
			t.Errorf("a hit of %d leaves %v", dealt, life)
		}
		saved, err := played.Marshal()
		Must(t, err)
		opened, err := cards.OpenRecord(saved)
		Must(t, err)
		Equal(t, position(opened), position(played))
		Errors(t, map[string]string{string(saved): `"gamble"`}, func(file string) error {
			_, err := open([]byte(file))
			return err
		})
	})

	t.Run("a loop meets a limit", func(t *testing.T) {
		heal := effect(`"do": "heal", "target": "owner", "amount": 1`)
		_, played := play(t, func(a act) {
			for a.Do(heal) == nil {
				continue
			}
		})
		Equal(t, played.Game().Outcome().Result, core.Aborted.String())
	})

	t.Run("it is refused what it may not do", func(t *testing.T) {
		var kept act
		var errs []error
		hit := effect(`"do": "damage", "amount": 1`)
		play(t, func(a act) {
			kept = a
			errs = []error{
				a.Do(effect(`"do": "gamble", "target": "owner"`)),
				a.Do(effect(`"do": "destroy", "target": %q`, scene.Chosen)),
				a.Do(effect(`"do": "prevent", "target": "owner"`)),
				a.DoTo(core.Spot{Side: "south", Zone: scene.Zone, Place: 99}, hit),
				a.DoTo(a.Target(), effect(`"do": "destroy"`)),
			}
		})
		for i, err := range append(errs, kept.DoTo(core.Spot{Side: "south"}, hit)) {
			if err == nil {
				t.Errorf("call %d gives no error", i+1)
			}
		}
		if _, err := samples.WithDeed("damage", func(act) {}); err == nil {
			t.Error("a deed takes a built-in name")
		}
	})
}
