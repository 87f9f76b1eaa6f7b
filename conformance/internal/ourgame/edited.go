package ourgame

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Edited checks that a position with one careless edit is refused, or else playable.
// Words are those of the game's positions that an edit may put anywhere.
func Edited(t *testing.T, s property.Subject, words ...string) {
	rapid.Check(t, func(t *rapid.T) {
		c := property.Cases(s).Draw(t, "case")
		dice := property.Chance(t)
		texts := slices.Concat([]string{"north", "south", ""}, words, undertest.Names(c.Cards))
		position := strictjson.Encode(c.Position)
		for range 40 {
			if err := s.Engine.Load(c.Setup, position); err != nil {
				t.Fatalf("%s came of play, and is refused: %v", position, err)
			}
			edited := edit(dice, Decode[any](position), texts)
			_ = s.Engine.Load(c.Setup, strictjson.Encode(edited)) // a refusal leaves the game as it was
			player, legal, _ := s.Engine.Actions()
			if len(legal) == 0 {
				return
			}
			if err := s.Engine.Apply(player, generate.Pick(dice, legal)); err != nil {
				t.Fatal(err)
			}
			position = Must(s.Engine.Position())
		}
	})
}

// edit changes one thing in some JSON, as a careless hand might.
func edit(dice *core.Chance, value any, words []string) any {
	switch v := value.(type) {
	case map[string]any:
		if key := generate.Pick(dice, slices.Sorted(maps.Keys(v))); key != "" && dice.IntN(8) == 0 {
			delete(v, key)
		} else if key != "" {
			v[key] = edit(dice, v[key], words)
		}
	case []any:
		switch i := dice.IntN(max(1, len(v))); {
		case len(v) == 0:
		case dice.IntN(3) == 0:
			return slices.Delete(v, i, i+1)
		case dice.IntN(3) == 0:
			return slices.Insert(v, i, slices.Repeat(v[i:i+1], generate.Pick(dice, []int{1, 1, 5, 30}))...)
		default:
			v[i] = edit(dice, v[i], words)
		}
	case float64:
		return generate.Pick(dice, []float64{v + 1, v - 1, 0, 9, 70, 257, 1e6, 1e9, -1e9, 1<<31 - 1})
	case bool:
		return !v
	default:
		return generate.Pick(dice, words)
	}
	return value
}
