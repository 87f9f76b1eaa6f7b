package combat_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/sharedboard"
)

func TestAResultReadsBackFromJSON(t *testing.T) {
	const text = `{"attacker_falls":false,"target_falls":null,"attacker_owner_damage":null,` +
		`"target_owner_damage":0,"lethal":true}`
	want := combat.Result{TargetFalls: combat.Unknown, TargetOwnerDamage: core.Given(0), Lethal: combat.Yes}
	var got combat.Result
	err := json.Unmarshal([]byte(text), &got)
	if written, _ := json.Marshal(want); err != nil || got != want || string(written) != text {
		t.Errorf("read %+v, %v; wrote %s", got, err, written)
	}
}

func ExampleGrid_Table() {
	grid := combat.Grid{Attackers: []string{"A"}, Targets: []string{"B"}, Cells: [][]combat.Cell{{{Brief: "wins"}}}}
	table := grid.Table()
	fmt.Println(table.Header, table.Rows)
	// Output: [Attacker B] [[A wins]]
}

func ExampleTable() {
	arena, _ := sharedboard.NewArena(nil, sharedboard.Options{})
	grid, _ := arena.Grid([]string{"3/2", "5/5"}, []string{"1/4", "2/6"})
	table := grid.Table()
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, row := range append([][]string{table.Header}, table.Rows...) {
		_, _ = fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	_ = w.Flush()
	// Output:
	// Attacker  1/4         2/6
	// 3/2       both stand  loses
	// 5/5       wins        both stand
}
