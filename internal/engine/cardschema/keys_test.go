package cardschema_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/cardschema"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestTheKeysOfTheManualAreCurrent(t *testing.T) {
	table := func(of string, keys []cardschema.Key) *gametest.WordTable {
		table := gametest.NewWordTable("Key of "+of, "Value")
		for _, key := range keys {
			table.Add(strings.ReplaceAll(key.Names, " ", "`, `"), key.Doc)
		}
		return table
	}
	gametest.WordTables(t, "../../../docs/cards.md", table("an effect", cardschema.EffectKeys),
		table("a filter", cardschema.FilterKeys), table("a count", cardschema.CountKeys))
}
