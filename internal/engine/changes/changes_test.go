package changes_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

func TestOnlyWhatHasChangedIsNoted(t *testing.T) {
	set, _ := cardset.NewSet(cardfile.ListOf(`<"A">`, "B"), strings.TrimSpace,
		func(s string) (string, error) { return s, nil }, nil)
	l := &changes.Notes{Names: set.Index}
	changes.Value(l.Shared(), "turn", 1, 2)
	changes.Value(l.Shared(), "clock", 5, 5)
	l.Side(core.South).In("hand").Only(core.South).Pile([]cardset.ID{1, 2}, []cardset.ID{2, 1})
	gametest.Equal(t, string(strictjson.Encode(l.Close())), `[{"key":"turn","before":1,"after":2},`+
		`{"side":"south","zone":"hand","place":1,"before":"\u003c\"A\"\u003e","only":"south"},`+
		`{"side":"south","zone":"hand","place":2,"after":"\u003c\"A\"\u003e","only":"south"}]`)
	gametest.Equal(t, len(l.Close()), "0")
}

func TestAPlaceChangesWholeOnlyAsACardComesOrGoes(t *testing.T) {
	type creature struct {
		Card   string `json:"card,omitempty"`
		Wounds int    `json:"wounds,omitempty"`
	}
	l := new(changes.Notes)
	changes.Place(l.Side(core.North).In("lanes").At(0), creature{}, creature{"A", 0})
	changes.Place(l.Side(core.North).In("lanes").At(0), creature{"A", 0}, creature{"A", 2})
	gametest.Equal(t, string(strictjson.Encode(l.Close())), `[{"side":"north","zone":"lanes","place":1,"before":{},"after":{"card":"A"}},`+
		`{"side":"north","zone":"lanes","place":1,"key":"wounds","before":0,"after":2}]`)
}
