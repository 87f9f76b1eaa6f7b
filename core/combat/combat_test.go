package combat_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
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
