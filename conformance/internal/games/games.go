// Package games is the suite's list of games. The folder of each has what the suite
// must know of it, its generator and its properties.
package games

import (
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/audit"
	"github.com/duelrules/duelrules/conformance/internal/compare"
	"github.com/duelrules/duelrules/conformance/internal/games/shardboundtest"
	"github.com/duelrules/duelrules/conformance/internal/games/sharedboardtest"
	"github.com/duelrules/duelrules/conformance/internal/games/wyrdstonetest"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
)

// Checks are a game's generator, its own properties, its reviewer and what an audit needs.
type Checks interface {
	property.Checks
	audit.Checks
	compare.Checks
}

type entry struct {
	game   *undertest.Game
	checks Checks
}

var entries = sync.OnceValue(func() []entry {
	return []entry{
		{shardboundtest.Game(), shardboundtest.Checks{}},
		{wyrdstonetest.Game(), wyrdstonetest.Checks{}},
		{sharedboardtest.Game(), sharedboardtest.Checks{}},
	}
})

// All returns every game.
func All() (all undertest.Games) {
	for _, e := range entries() {
		all = append(all, e.game)
	}
	return all
}

// ChecksOf returns those of one of the games of All.
func ChecksOf(game *undertest.Game) Checks {
	return entries()[slices.Index(All(), game)].checks
}
