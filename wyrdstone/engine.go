package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapter"
)

// NewEngine returns Wyrdstone as a [core.Engine] with every optional ability
// but a series, which the game lacks.
func NewEngine() core.Engine {
	return adapter.New(NewCards, SampleCards, Load, NewMatchup, CheckDeck)
}
