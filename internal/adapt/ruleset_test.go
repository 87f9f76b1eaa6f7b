package adapt_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/gametest/toygame"
)

var toy = adapt.NewRuleset(toygame.Setup())

func open(file string, request anygame.Request) (anygame.Record, error) {
	return toy.OpenRecord(anygame.File{Name: "f", Data: []byte(file)}, request)
}

func TestOwnCardsKeepTheOrderOfTheirFiles(t *testing.T) {
	var notes []string
	pool, err := toy.NewPool(anygame.Request{
		Cards: []anygame.File{{Name: "a", Data: []byte(`[{"name": "A"}]`)}, {Data: []byte(`[{"name": "Rock"}]`)}},
		Note:  func(note string) { notes = append(notes, note) },
	})
	gametest.Equal(t, []any{pool.OwnCards(), notes, err}, "[[A Rock] [a: read read] <nil>]")
}

func TestASavedGameHoldsOnlyItsOwnCards(t *testing.T) {
	const start = `{"game": "toy", "decks": {"north": {"cards": ["Rock"]}, "south": {}}, "seed": 1}`
	record, _ := open(start, anygame.Request{Options: []string{"extra=2"}})
	err := errors.Join(record.Play("take 2"), record.Play("take 1"), record.Play("north: take 1"))
	gametest.Equal(t, []any{err, record.Undo(core.South), record.Undo(core.South)}, "[<nil> true false]")
	saved, _ := record.Marshal()
	gametest.Equal(t, strings.Join(strings.Fields(string(saved)), ""),
		`{"format":1,"game":"toy","options":{"extra":2},`+
			`"cards":[{"name":"Rock","stones":3}],"decks":{"north":{"cards":["Rock"]},"south":{}},"seed":1,`+
			`"actions":["north:take2"]}`)
}

func TestBadFilesGiveTheirPlace(t *testing.T) {
	const at = `{"game": "toy", "position": {"stones": 1},` + "\n"
	gametest.Errors(t, map[string]string{
		`{"game": "other", "position": {}}`:         `f: line 1: game: this is a game of "other", not of toy`,
		`{"game": "toy", "decks": {}, "seed": "x"}`: "f: line 1: seed: expected a whole number",
		at + `"actions": ["take 2"]}`:               `f: line 2: actions[0]: "take 2" is illegal: no (TOY-1.1)`,
		at + `"cards": [{}]}`:                       "f: line 2: cards[0].name: a card needs a name",
	}, func(file string) error { _, err := open(file, anygame.Request{}); return err })
}
