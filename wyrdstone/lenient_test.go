package wyrdstone

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest/leniency"
)

func TestALenientSetupBreaksOnlyRulings(t *testing.T) {
	strict := textSetup(nil, Options{})
	leniency.Plays(t, strict, leniency.Changes[Deck]{
		"each scroll twice":        func(d *Deck) { d.Scrolls, d.Capacity = slices.Repeat(d.Scrolls, 2), 120 },
		"a belt of 8":              func(d *Deck) { d.Belt = slices.Repeat(d.Belt[:1], 8) },
		"a capacity of 10":         func(d *Deck) { d.Capacity = 10 },
		"a capacity of 200":        func(d *Deck) { d.Capacity = 200 },
		"no school":                func(d *Deck) { d.School = "" },
		"no kit":                   func(d *Deck) { d.School = Neutral },
		"a kit without an element": func(d *Deck) { d.School, d.Kit = Neutral, ElementalKit },
		"a kit in another school":  func(d *Deck) { d.Kit = LichKit },
		"over 20 Neutral scrolls": func(d *Deck) {
			d.Scrolls = append(d.Scrolls, slices.Repeat([]string{aNeutralScroll()}, 21)...)
			d.Capacity = 120
		},
	})
	leniency.Refuses(t, strict, leniency.Changes[Deck]{
		"WYRD-1.4":            func(d *Deck) { d.Scrolls = append(d.Scrolls, d.Scrolls[0]) },
		"WYRD-1.5":            func(d *Deck) { d.Scrolls = slices.Repeat(d.Scrolls[:1], 30) },
		"at most 8, not 9":    func(d *Deck) { d.Belt = slices.Repeat(d.Belt[:1], 9) },
		"cannot be in a belt": func(d *Deck) { d.Belt = d.Scrolls[:1] },
	})
}

func aNeutralScroll() string {
	defs := SampleCards().defs
	isOne := func(d definition) bool { return d.Kind.isScroll() && d.Element == Neutral }
	return defs[slices.IndexFunc(defs, isOne)].Name
}
