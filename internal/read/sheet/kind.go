package sheet

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// The words of card games for kinds of card, in the singular.
var (
	kindHeadings = []string{
		"kind", "type", "types", "card type", "cardtype", "card kind", "type line", "category", "card category",
	}
	creatureKinds = strings.Fields("creature monster minion being unit follower ally")
	// otherKinds are no plain creature, whatever else their cell says.
	otherKinds = strings.Fields("spell trap fusion token rune skill tavern aura hero")
	// thingKinds are none unless their cell says so too, as "Artifact Creature" does.
	thingKinds = strings.Fields("artifact artefact weapon equipment item relic amulet enchantment instant sorcery " +
		"location planeswalker secret quest event")
)

// A kind is what a row says that it is.
type kind int

const (
	unstated kind = iota
	// unfamiliar may be a creature's tribe, as "Dragon" is, or a kind that is not listed above.
	unfamiliar
	creature
	other
)

func kindWords(cell string) []string {
	return strings.FieldsFunc(spelling.Look(cell), func(r rune) bool { return strings.ContainsRune(" /,_()[]:", r) })
}

// firstOf returns the first of some kinds that is among some words, in the singular or the plural.
func firstOf(kinds, words []string) string {
	for _, kind := range kinds {
		if slices.Contains(words, kind) || slices.Contains(words, kind+"s") {
			return kind
		}
	}
	return ""
}

func kindOf(cell string) kind {
	words := kindWords(cell)
	says := func(kinds []string) bool { return firstOf(kinds, words) != "" }
	switch {
	case says(otherKinds):
		return other
	case says(creatureKinds):
		return creature
	case says(thingKinds):
		return other
	case len(words) > 0 && !meansNone(cell):
		return unfamiliar
	}
	return unstated
}

// kindOfRow returns the most that a row's cells say of its kind, and the cell that does.
func (h header) kindOfRow(cells []string) (most kind, cell string) {
	for _, column := range h.kinds {
		if said := kindOf(cellAt(cells, column)); said > most {
			most, cell = said, cells[column]
		}
	}
	return most, cell
}
