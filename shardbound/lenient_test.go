package shardbound

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest/leniency"
)

func TestALenientSetupBreaksOnlyRulings(t *testing.T) {
	strict := textSetup(nil, Options{})
	leniency.Plays(t, strict, leniency.Changes[Deck]{
		"four of a Fusion creature": func(d *Deck) { d.Fusion = slices.Repeat(d.Fusion[:1], 4) },
	})
	leniency.Refuses(t, strict, leniency.Changes[Deck]{
		"SHARD-9.1": func(d *Deck) { d.Main = d.Main[:29] },
		"SHARD-9.2": func(d *Deck) { d.Main = slices.Repeat(d.Main[:1], 30) },
		"SHARD-9.3": func(d *Deck) { d.Fusion = slices.Repeat(d.Fusion[:1], 99) },
	})
}
