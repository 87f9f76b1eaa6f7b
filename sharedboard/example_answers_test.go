package sharedboard_test

import (
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/sharedboard"
)

func ExampleResolve() {
	fight := sharedboard.Resolve(sharedboard.Fighter{Attack: 3, Health: 4}, sharedboard.Fighter{Attack: 1, Health: 3})
	fmt.Println(fight.TargetFalls, fight.AttackerFalls, fight.AttackerHealth, fight.Rule)
	// Output: true false 3 BOARD-R11
}

func ExampleArena_Ask() {
	arena, err := sharedboard.NewArena(nil, sharedboard.Options{})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := arena.Ask(combat.Question{Attacker: "3/2", Beside: []string{"1/4,guard"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Verdict)
	for _, step := range answer.Steps {
		fmt.Println(step.Rule, step.Text)
	}
	fmt.Println(answer.Legal)
	// Output:
	// The attack is forbidden: a Guard binds the attacker, which must attack such a Guard (BOARD-R12).
	// BOARD-R12 A Guard binds the attacker, which must attack such a Guard
	// false
}

func ExampleArena_Tables() {
	arena, _ := sharedboard.NewArena(nil, sharedboard.Options{})
	tables, err := arena.Tables()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tables[0].Title)
	first := tables[0].Answers[0]
	fmt.Println(first.Attacker, "against", first.Target+":", first.TargetFalls)
	// Output:
	// Sharedboard: who falls in a fight, on example numbers
	// 2/4 against 3/3: no
}

func ExampleArena_Grid() {
	arena, _ := sharedboard.NewArena(nil, sharedboard.Options{})
	grid, err := arena.Grid([]string{"3/2"}, []string{"1/3", "2/3", "1/1,aerial"})
	if err != nil {
		log.Fatal(err)
	}
	for i, row := range grid.Cells {
		for j, cell := range row {
			fmt.Printf("%s against %s: %v (%s)\n", grid.Attackers[i], grid.Targets[j], cell.TargetFalls, cell.Brief)
		}
	}
	// Output:
	// 3/2 against 1/3: yes (wins)
	// 3/2 against 2/3: yes (both fall)
	// 3/2 against 1/1,aerial: no (cannot attack)
}

func ExampleFindRule() {
	rule, err := sharedboard.FindRule("board-5.1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule.ID, rule.Text)
	// Output: BOARD-5.1 A player has room for 8 beings.
}

func ExampleGame_Board() {
	game, err := sharedboard.Load(nil, sharedboard.Options{}, sharedboard.Position{
		North: sharedboard.Side{Hand: []string{"Doom"}, Board: []sharedboard.Permanent{{Card: "Banner Captain"}}},
		South: sharedboard.Side{Hand: []string{"Doom"}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Board(core.North))
	// Output:
	// Turn 1: North's main phase
	//
	// North: 30 life, 0 energy, hand 1, deck 0
	//   1  Banner Captain 3/4
	//   Hand: Doom
	//
	// South: 30 life, 0 energy, hand 1, deck 0
}

func ExampleAction_Target() {
	game, _ := sharedboard.Load(nil, sharedboard.Options{}, sharedboard.Position{})
	action, err := game.ParseAction("activate 2 on own 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %q %d %+v\n", action.Verb(), action.Card(), action.Place(), action.Target())
	// Output: activate "" 2 {Enemy:false Zone:board Place:1 Card:}
}

func ExampleOpenRecord() {
	record, err := sharedboard.OpenRecord([]byte(`{"game": "sharedboard", "position": {"north": {"deck": ["Doom"]}, "south": {"deck": ["Doom"]}}, "actions": ["end turn"]}`))
	if err != nil {
		log.Fatal(err)
	}
	if err := record.Play("end turn"); err != nil {
		log.Fatal(err)
	}
	saved, err := record.Marshal() // or record.Save(path)
	if err != nil {
		log.Fatal(err)
	}
	again, _ := sharedboard.OpenRecord(saved)
	fmt.Println(again.Steps()-1, "moves lead to turn", again.Game().Turn())
	// Output: 2 moves lead to turn 3
}

func ExampleStartRecord() {
	north, south := sharedboard.SampleDecks()
	record, err := sharedboard.StartRecord(nil, sharedboard.Options{}, north, south, 1)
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

// A series is saved in its second game, and goes on from the file.
func ExampleRecord_Next() {
	north, south := sharedboard.SampleDecks()
	record, _ := sharedboard.StartRecord(nil, sharedboard.Options{}, north, south, 1)
	if err := record.Play("south: concede"); err != nil {
		log.Fatal(err)
	}
	north.Heroic = "Dawn Colossus" // one of the changes that are allowed
	if err := record.Next(north, south, 2); err != nil {
		log.Fatal(err)
	}
	saved, _ := record.Marshal()

	record, err := sharedboard.OpenRecord(saved)
	if err != nil {
		log.Fatal(err)
	}
	if err := record.Play("south: concede"); err != nil {
		log.Fatal(err)
	}
	outcome, _ := record.SeriesOutcome()
	fmt.Println(outcome, outcome.Rule)
	// Output: North wins BOARD-7.1
}
