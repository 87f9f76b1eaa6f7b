package sharedboard

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest/leniency"
)

func TestALenientSetupBreaksOnlyRulings(t *testing.T) {
	strict := textSetup(nil, Options{})
	leniency.Plays(t, strict, leniency.Changes[Deck]{
		"45 copies":               func(d *Deck) { d.Cards = slices.Repeat([]string{d.Heroic}, 45) },
		"one Sharedboard card":    func(d *Deck) { d.Sharedboard = d.Cards[:1] },
		"five Sharedboard cards":  func(d *Deck) { d.Sharedboard = d.Cards[:5] },
		"no Heroic being":         func(d *Deck) { d.Heroic = "" },
		"a hero as Heroic being":  func(d *Deck) { d.Heroic = d.Hero },
		"the Heroic being shared": func(d *Deck) { d.Sharedboard = slices.Repeat([]string{d.Heroic}, 3) },
		"no cards":                func(d *Deck) { d.Cards = nil },
		"30 cards":                func(d *Deck) { d.Cards = d.Cards[:30] },
		"50 cards":                func(d *Deck) { d.Cards = append(d.Cards, d.Cards[:5]...) },
	})
	leniency.Refuses(t, strict, leniency.Changes[Deck]{
		"BOARD-1.1":                 func(d *Deck) { d.Hero = "" },
		"Sharedboard cards, not 0":  func(d *Deck) { d.Sharedboard = nil },
		"Sharedboard cards, not 6":  func(d *Deck) { d.Sharedboard = d.Cards[:6] },
		"room for 50 cards, not 51": func(d *Deck) { d.Cards = append(d.Cards, d.Cards[:6]...) },
		"room for 50 cards, not 90": func(d *Deck) { d.Cards = slices.Repeat(d.Cards, 2) },
	})
}
