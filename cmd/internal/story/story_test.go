package story_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestAMoveAndTheNextAreLaidOut(t *testing.T) {
	at := wyrdstone.Position{South: wyrdstone.Mage{Lanes: []wyrdstone.Creature{{Card: "Werewolf"}}}}
	record, _ := wyrdstone.LoadRecord(nil, wyrdstone.Options{}, at)
	gametest.Equal(t, record.Play("pass"), "<nil>")
	gametest.Equal(t, strings.Split(story.Narrate(slices.Collect(record.Log(1))[0]), "\n")[:2],
		"[North: pass   WYRD-3.4    North passes]")
	gametest.Equal(t, story.Menu(record.State()), "  pass  [strikes the mage for 3]")
	gametest.Equal(t, story.Series(record), "")
}
