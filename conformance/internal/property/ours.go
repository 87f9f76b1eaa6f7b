package property

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// ofOurEngine returns the properties of bad input and of limits, which no other engine owes.
func ofOurEngine() []Property {
	return []Property{
		ofOurs("a game starts only from decks without a fault", startNeedsLegalDecks),
		ofOurs("an option outside its range is refused by every request", optionsAreChecked),
		ofOurs("only a listed action has a preview", previewsAreOfListed),
		ofOurs("each action counts toward the limit on a game's length", actionsAreCounted),
		ofOurs("an action's events, applied to a player's view before it, give their view after it", eventsGiveTheView),
		ofOurs("a condition that is always true changes no game", trueConditionsChangeNothing),
		ofOurs("an event names no card that is hidden from its viewer", eventsKeepSecrets),
	}
}

func ofOurs(name string, check func(*Trial)) Property {
	return Property{name, func(t *Trial) {
		if !t.Exact {
			t.Must(undertest.Unsupported("this is asked only of the project's own engine"))
		}
		check(t)
	}}
}

const unknownCard = "No Such Card"

// spoiled returns a deck with a card more or less in one of its lists, and whether the
// new one is unknown.
func (t *Trial) spoiled(deck json.RawMessage) (spoiled json.RawMessage, unknown bool) {
	var keys map[string]any
	t.Must(json.Unmarshal(deck, &keys))
	key := generate.Pick(t.Chance, slices.Sorted(maps.Keys(keys)))
	if list, _ := keys[key].([]any); len(list) > 0 {
		way := t.Chance.IntN(3)
		keys[key] = [][]any{list[1:], slices.Concat(list, list[:1]), slices.Concat(list, []any{unknownCard})}[way]
		unknown = way == 2
	}
	return strictjson.Encode(keys), unknown
}

func startNeedsLegalDecks(t *Trial) {
	decks, p := t.Decks, t.Chance.IntN(2)
	deck, unknown := t.spoiled(decks[p])
	decks[p] = deck
	faults, unread := able[core.DeckChecker](t).CheckDeck(t.Setup, deck, nil)
	t.Holds(!unknown || unread != nil, "a deck with an unknown card is read: %s", deck)
	refused := able[core.Starter](t).Start(t.Setup, decks[core.North], decks[core.South], 1)
	t.Holds((refused != nil) == (unread != nil || len(faults) > 0),
		"the check finds %v (%v), and the start %v: %s", faults, unread, refused, deck)
}

func optionsAreChecked(t *Trial) {
	setup := t.Setup
	setup.Options = settings.Choices{generate.Pick(t.Chance, t.Game.Options.Names()): "-1"}.JSON()
	_, unchecked := able[core.DeckChecker](t).CheckDeck(setup, t.Decks[core.North], nil)
	unstarted := able[core.Starter](t).Start(setup, t.Decks[core.North], t.Decks[core.South], 1)
	unloaded := t.Engine.Load(setup, nil)
	t.Holds(unchecked != nil && unstarted != nil && unloaded != nil, "%s is accepted: %v, %v, %v",
		setup.Options, unchecked, unstarted, unloaded)
}

func previewsAreOfListed(t *Trial) {
	previewer := able[core.Previewer](t)
	t.begin()
	legal := t.Moves()
	if len(legal) == 0 {
		return
	}
	for _, m := range t.illegal(legal, legal) {
		preview, err := previewer.Preview(m.Player, m.Action)
		t.Holds(err != nil, "%v is not listed, and has the preview %s", m, preview)
	}
}

func actionsAreCounted(t *Trial) {
	t.Start(t.Decks, t.Chance.Uint64())
	t.walk(func([]Move) {
		var at struct{ Actions int }
		t.Must(json.Unmarshal(t.saved(), &at))
		t.Same("the count", len(t.played), at.Actions)
	})
}
