package anygame_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
)

func listOf(item string, count int) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

// Memory stands for the work here, since it does not depend on the machine's speed.
func TestALimitIsCheckedBeforeTheWorkThatItGuards(t *testing.T) {
	const mostBytes = 100 << 20
	crowded := listOf(`{"name": "A", "effects": `+listOf("{}", 199_999)+"}", 4)
	many := listOf(`{"effects": `+listOf("{}", 16)+"}", 40_000)
	for game := range aCard {
		cards := func(file string) error { _, err := openCards(game, file); return err }
		deck := func(file string) error { _, _, err := readList(game, file); return err }
		saved := func(list string) error {
			file := fmt.Sprintf(`{"game": %q, "position": {}, "cards": %s}`, game, list)
			_, err := anygame.OpenRecord(rulesets, anygame.File{Data: []byte(file)}, anygame.Request{})
			return err
		}
		for _, c := range []struct {
			read       func(string) error
			file, want string
		}{
			{cards, crowded, "[0].effects: 199999 entries are more than the limit of 16"},
			{saved, crowded, "cards[0].effects: 199999 entries are more than the limit of 16"},
			{cards, `[{"tags": ` + listOf(`""`, 17) + "}]", "[0].tags: 17 entries are more than the limit of 16"},
			{cards, many, "40000 cards are more than the limit of 20000"},
			{cards, `{"cards": ` + many + "}", "40000 cards are more than the limit of 20000"},
			{cards, `{" cards": ` + many + "}", "40000 cards are more than the limit of 20000"},
			{cards, `{"cards": ` + many + `, "cards": []}`, "this key is given twice"},
			{saved, many, "40000 cards are more than the limit of 20000"},
			{cards, "name,atk,def,hp\n" + strings.Repeat("?\n", 1_000_000), "more than 100 mistakes"},
			{deck, strings.Repeat("?\n", 400_000), "more than 100 mistakes"},
			{deck, strings.Repeat("?\n", 2_000_000), "more lines than the limit of 400000"},
		} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			err := c.read(c.file)
			runtime.ReadMemStats(&after)
			if used := after.TotalAlloc - before.TotalAlloc; used > mostBytes || !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("%s: %.40q takes %d MB, and gives %.200v", game, c.file, used>>20, err)
			}
		}
	}
}
