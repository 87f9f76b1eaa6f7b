package anygame_test

import (
	"context"
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A program that serves every game lists their rulesets once.
func Example() {
	games := []anygame.Ruleset{shardbound.Ruleset(), wyrdstone.Ruleset(), sharedboard.Ruleset()}
	game, err := anygame.Find(games, "Wyrdstone")
	if err != nil {
		log.Fatal(err)
	}
	pool, err := game.NewPool(anygame.Request{
		Cards:   []anygame.File{{Name: "mine.csv", Data: []byte("name,attack,health,element\nToad,2,5,water")}},
		Options: []string{"lanes=4"},
		Note:    func(note string) { fmt.Println(note) },
	})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := pool.Arena().Ask(combat.Question{Attacker: "Toad"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Common().Verdict)
	// Output:
	// mine.csv: there is no column "cost", so cost 0 is assumed for every card
	// Toad 2/5 strikes the enemy mage for 2.
}

func ExampleSearchRules() {
	found, err := anygame.SearchRules(rulesets, "wyrdstone werewolf")
	if err != nil {
		log.Fatal(err)
	}
	for _, rule := range found {
		fmt.Println(rule.ID)
	}
	// Output:
	// WYRD-6.5
	// WYRD-R16
}

func ExampleOpenRecord() {
	file := anygame.File{Name: "duel.json", Data: []byte(`{"game": "shardbound", "position": {}}`)}
	record, err := anygame.OpenRecord(rulesets, file, anygame.Request{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n", record.State().Actions())
	fmt.Println(record.Play("attack 1 directly"))
	// Output:
	// ["begin battle" "end turn"]
	// "attack 1 directly" is illegal: a creature attacks in its owner's Battle phase (SHARD-2.7)
}

func ExamplePool() {
	pool, _ := shardbound.Ruleset().NewPool(anygame.Request{})
	deck, err := pool.ReadDeck(anygame.File{Data: []byte("3 Ember Hound")})
	if err != nil {
		log.Fatal(err)
	}
	faults, hints, _ := pool.CheckDeck(deck, nil)
	fmt.Println(faults[0].Rule, len(hints))

	matchup, _ := pool.NewMatchup(pool.SampleDecks())
	bots := [2]anygame.Bot{{Name: "greedy"}, {Name: "random"}}
	result, err := matchup.Simulate(context.Background(), bots, sim.Config{Games: 10})
	fmt.Println(result.Games, err)
	// Output:
	// SHARD-9.1 1
	// 10 <nil>
}
