package shardbound_test

import (
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/shardbound"
)

func ExampleArena_Ask() {
	arena, err := shardbound.NewArena(nil, shardbound.Options{})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := arena.Ask(combat.Question{Attacker: "1700,piercing", Target: "500/1200,defense", Life: core.Given(500)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Verdict)
	for _, step := range answer.Steps {
		fmt.Println(step.Rule, step.Text)
	}
	fmt.Println(answer.TargetOwnerDamage, answer.Lethal, answer.PowerToWin)
	// Output:
	// Power 1700 with Piercing beats Guard 1200: the target falls and its owner takes 500; that is lethal at 500 Core.
	// SHARD-2.7 North's attacker attacks South's target
	// SHARD-4.1 Power 1700 meets Guard 1200
	// SHARD-4.6 South's target falls
	// SHARD-4.6 South takes 500 and has 0 Core left
	// SHARD-1.2 South is out of Core: North wins
	// 500 yes 1201
}

func ExampleArena_Tables() {
	arena, _ := shardbound.NewArena(nil, shardbound.Options{})
	tables, err := arena.Tables()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tables[0].Title)
	first := tables[0].Answers[0]
	fmt.Println(first.Attacker, "against", first.Target+":", first.TargetFalls)
	// Output:
	// Shardbound: an attacker's Power against its target, on example numbers
	// 2000 against 1500: yes
}

func ExampleArena_Grid() {
	arena, _ := shardbound.NewArena(nil, shardbound.Options{})
	grid, err := arena.Grid([]string{"1700"}, []string{"1200", "0/2000,defense", "facedown"})
	if err != nil {
		log.Fatal(err)
	}
	for i, row := range grid.Cells {
		for j, cell := range row {
			fmt.Printf("%s against %s: %v (%s)\n", grid.Attackers[i], grid.Targets[j], cell.TargetFalls, cell.Brief)
		}
	}
	// Output:
	// 1700 against 1200: yes (wins +500)
	// 1700 against 0/2000,defense: no (holds -300)
	// 1700 against facedown: unknown (depends on Guard)
}

func ExampleFindRule() {
	rule, err := shardbound.FindRule("shard-4.9")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule.ID, rule.Text)
	// Output: SHARD-4.9 A direct attack needs an opponent without any creature.
}

func ExampleGame_Board() {
	game, err := shardbound.Load(nil, shardbound.Options{}, shardbound.Position{
		North: shardbound.Binder{Field: []shardbound.Creature{{Card: "Ember Hound"}}},
		South: shardbound.Binder{Field: []shardbound.Creature{{Card: "Coral Bulwark", Stance: shardbound.FaceDown}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Board(core.North))
	// Output:
	// Turn 1: North's Build phase
	//
	// North: 8000 Core, hand 0, deck 0, Fusion Deck 0
	//   1  Ember Hound 1700/1000, attack
	//
	// South: 8000 Core, hand 0, deck 0, Fusion Deck 0
	//   1  a set creature
}

func ExampleAction_Target() {
	game, _ := shardbound.Load(nil, shardbound.Options{}, shardbound.Position{})
	action, err := game.ParseAction("attack 1 at 3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %q %d %+v\n", action.Verb(), action.Card(), action.Place(), action.Target())
	// Output: attack "" 1 {Enemy:true Zone:field Place:3 Card:}
}

func ExampleOpenRecord() {
	record, err := shardbound.OpenRecord([]byte(`{"game": "shardbound", "position": {"north": {"deck": ["Wither"]}, "south": {"deck": ["Wither"]}}, "actions": ["end turn"]}`))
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
	again, _ := shardbound.OpenRecord(saved)
	fmt.Println(again.Steps()-1, "moves lead to turn", again.Game().Turn())
	// Output: 2 moves lead to turn 3
}

func ExampleStartRecord() {
	north, south := shardbound.SampleDecks()
	record, err := shardbound.StartRecord(nil, shardbound.Options{}, north, south, 1)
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

func ExampleAction_Sacrifices() {
	game, _ := shardbound.Load(nil, shardbound.Options{}, shardbound.Position{})
	action, _ := game.ParseAction("summon Lich Queen sacrificing 3 1")
	fmt.Println(action.Card(), action.Sacrifices())
	// Output: Lich Queen [1 3]
}
