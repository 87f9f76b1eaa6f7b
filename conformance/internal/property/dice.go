package property

import (
	"math/bits"

	"pgregory.net/rapid"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/core"
)

// Cases generates cases for a subject.
func Cases(subject Subject) *rapid.Generator[generate.Case] {
	return rapid.Custom(func(t *rapid.T) generate.Case {
		bounds := generate.Bounds{Subject: subject.Subject, Exact: subject.Exact, Given: subject.Given}
		return generate.New(subject.Checks, dice{t}, bounds)
	})
}

// Chance returns the generator that makes a trial's choices.
func Chance(t *rapid.T) *core.Chance {
	chance := core.Chance(rapid.Uint64().Draw(t, "choices"))
	return &chance
}

// lengths are numbers of actions, so that a failing game shrinks to a short one.
var lengths = rapid.Custom(func(t *rapid.T) int { return 1 + dice{t}.IntN(48) })

// dice throw with rapid's bits, so that a failing case shrinks.
type dice struct{ t *rapid.T }

var bit = rapid.Bool()

// IntN is nearly fair, where rapid's own integers would favour the ends.
func (d dice) IntN(n int) int {
	width, throw := bits.Len(uint(n))+1, 0
	for range width {
		throw *= 2
		if bit.Draw(d.t, "bit") {
			throw++
		}
	}
	return throw * n >> width
}
