package wyrdstone_test

import (
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/wyrdstone"
)

func ExampleResolve() {
	bear := wyrdstone.Fighter{Attack: 4, Health: 10}
	fight := wyrdstone.Resolve(bear, wyrdstone.Fighter{Attack: 3, Health: 6})
	fmt.Println(fight.TargetFalls, fight.TargetHealth, fight.Rule)
	fight = wyrdstone.Resolve(bear, wyrdstone.Fighter{}) // an empty lane
	fmt.Println(fight.TargetOwnerDamage, fight.Rule)
	// Output:
	// false 2 WYRD-4.2
	// 4 WYRD-4.3
}

func ExampleArena_Ask() {
	arena, err := wyrdstone.NewArena(nil, wyrdstone.Options{})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := arena.Ask(combat.Question{Attacker: "4/10", Target: "3/6"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Verdict)
	for _, step := range answer.Steps {
		fmt.Println(step.Rule, step.Text)
	}
	fmt.Println(answer.TargetHealth, answer.StrikesToKill)
	// Output:
	// 4/10 strikes 3/6 for 4: the target has 2 health left, and nothing strikes back.
	// WYRD-4.1 North's attacker in lane 1 attacks
	// WYRD-4.2 It strikes South's target for 4
	// WYRD-R6 South's target takes 4 and has 2 health left
	// 2 2
}

func ExampleArena_Tables() {
	arena, _ := wyrdstone.NewArena(nil, wyrdstone.Options{})
	tables, err := arena.Tables()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tables[0].Title)
	first := tables[0].Answers[0]
	fmt.Println(first.Attacker, "against", first.Target+":", first.TargetFalls)
	// Output:
	// Wyrdstone: a strike, on example numbers
	// 4/10 against 3/6: no
}

func ExampleArena_Grid() {
	arena, _ := wyrdstone.NewArena(nil, wyrdstone.Options{})
	grid, err := arena.Grid([]string{"4/10"}, []string{"3/4", "3/9"})
	if err != nil {
		log.Fatal(err)
	}
	for i, row := range grid.Cells {
		for j, cell := range row {
			fmt.Printf("%s against %s: %v (%s)\n", grid.Attackers[i], grid.Targets[j], cell.TargetFalls, cell.Brief)
		}
	}
	// Output:
	// 4/10 against 3/4: yes (1)
	// 4/10 against 3/9: no (3)
}

func ExampleFindRule() {
	rule, err := wyrdstone.FindRule("wyrd-3.4")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule.ID, rule.Text)
	// Output: WYRD-3.4 A mage may pass.
}

func ExampleGame_Board() {
	game, err := wyrdstone.Load(nil, wyrdstone.Options{}, wyrdstone.Position{
		North: wyrdstone.Mage{Lanes: []wyrdstone.Creature{{}, {Card: "Werewolf", Wounds: 2}}},
		South: wyrdstone.Mage{Scrolls: []string{"Freeze"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Board(core.North))
	// Output:
	// Turn 1: North's
	//
	// North: 60 health, 0 scrolls, 0 runes
	//   Fire 0, Water 0, Air 0, Earth 0, Death 0
	//   lane 2  Werewolf 3/10, full health 12
	//
	// South: 60 health, 1 scroll, 0 runes
	//   Fire 0, Water 0, Air 0, Earth 0, Death 0
}

func ExampleAction_Target() {
	game, _ := wyrdstone.Load(nil, wyrdstone.Options{}, wyrdstone.Position{})
	action, err := game.ParseAction("cast Freeze on enemy 2")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %q %d %+v\n", action.Verb(), action.Card(), action.Place(), action.Target())
	// Output: cast "Freeze" 0 {Enemy:true Zone:lanes Place:2 Card:}
}

func ExampleOpenRecord() {
	record, err := wyrdstone.OpenRecord([]byte(`{"game": "wyrdstone", "position": {}, "actions": ["pass"]}`))
	if err != nil {
		log.Fatal(err)
	}
	if err := record.Play("pass"); err != nil {
		log.Fatal(err)
	}
	saved, err := record.Marshal() // or record.Save(path)
	if err != nil {
		log.Fatal(err)
	}
	again, _ := wyrdstone.OpenRecord(saved)
	fmt.Println(again.Steps()-1, "moves lead to turn", again.Game().Turn())
	// Output: 2 moves lead to turn 3
}

func ExampleStartRecord() {
	north, south := wyrdstone.SampleDecks()
	record, err := wyrdstone.StartRecord(nil, wyrdstone.Options{}, north, south, 1)
	if err != nil {
		log.Fatal(err)
	}
	if err := record.Play("south: concede"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.Game().Outcome())
	record.Undo(core.South)
	fmt.Println(record.Game().Outcome())
	// Output:
	// North wins
	// the game is unfinished
}
