package generate

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// mostWithParts is the number of cards with parts in one case.
const mostWithParts = 10

// WithParts adds cards with parts to those of a case, in one case of two: those of the bounds, or
// else variations of the models, which are a JSON list. It draws nothing for an engine that
// knows none of these, so that its seeds keep their games.
func WithParts[Card any](d Dice, bounds Bounds, cards []Card, models []byte) []Card {
	if bounds.Given != nil {
		names := d.Some(mostWithParts, undertest.Names(bounds.Given))
		return append(cards, undertest.OwnCards[Card](undertest.Needed(bounds.Given, names))...)
	}
	usable := slices.DeleteFunc(slices.Clone(partModels(bounds.Game, models)), func(c undertest.Card) bool {
		return !bounds.allows(c)
	})
	if len(usable) == 0 || d.OneIn(2) {
		return cards
	}
	if slices.Contains(bounds.Vocabulary, "key:tags") {
		tagNameable(cards)
	}
	for i := range 1 + d.IntN(mostWithParts) {
		card := mingle(d, Pick(d, usable), Pick(d, usable), fmt.Sprintf("Part %c", 'A'+i))
		tidied, err := bounds.Game.Tidy(strictjson.Encode([]any{card, cards[0], cards[1], cards[2]}))
		if err == nil && bounds.allows(tidied[0]) {
			cards = append(cards, tidied[0].Own.(Card))
		}
	}
	return cards
}

// ofChance are the words whose results another engine need not share with ours.
var ofChance = []string{
	"key:random", "key:roll", "key:tagged", "do:random-energy", "do:move", "target:own-deck", "target:enemy-deck",
	"to:deck", "do:show",
}

func (b Bounds) allows(card undertest.Card) bool {
	usesChance := slices.ContainsFunc(card.Words, func(word string) bool { return slices.Contains(ofChance, word) })
	return (b.Exact || !usesChance) && !slices.ContainsFunc(card.Words, func(word string) bool {
		return !slices.Contains(b.Vocabulary, word)
	})
}

// mingle returns a card's JSON under a name: as it is, with another's effects too, or with
// one key of such an effect.
func mingle(d Dice, card, other undertest.Card, name string) (keys map[string]any) {
	var donor struct{ Effects []map[string]any }
	_ = json.Unmarshal(strictjson.Encode(card), &keys) // both are valid cards
	_ = json.Unmarshal(strictjson.Encode(other), &donor)
	keys["name"] = name
	effects, _ := keys["effects"].([]any)
	switch given := Pick(d, donor.Effects); {
	case given == nil || d.OneIn(2):
	case len(effects) == 0 || d.OneIn(2):
		for _, effect := range donor.Effects {
			effects = append(effects, effect)
		}
		keys["effects"] = effects
	default:
		key := Pick(d, slices.Sorted(maps.Keys(given)))
		Pick(d, effects).(map[string]any)[key] = given[key]
	}
	return keys
}

var partModelsByGame sync.Map

// partModels leaves out the first, which stand for the plain cards that the others may name.
func partModels(game *undertest.Game, list []byte) []undertest.Card {
	known, found := partModelsByGame.Load(game)
	if !found {
		cards, err := game.Tidy(list)
		if err != nil {
			panic(err) // they are embedded, and the properties read them
		}
		known, _ = partModelsByGame.LoadOrStore(game, cards[min(Nameable, len(cards)):])
	}
	return known.([]undertest.Card)
}

// tagNameable gives the plain cards the tag that the models ask for, but for the first.
func tagNameable[Card any](cards []Card) {
	for i := 1; i < Nameable; i++ {
		_ = json.Unmarshal([]byte(`{"tags": ["beast"]}`), &cards[i]) // every game's card has the key
	}
}
