package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/shardbound"
)

func ExampleTurn() {
	game, err := shardbound.Load(nil, shardbound.Options{}, shardbound.Position{
		Turn:  3,
		North: shardbound.Binder{Field: []shardbound.Creature{{Card: "1700/1000"}}, Hand: []string{"Whetstone"}},
		South: shardbound.Binder{Core: core.Given(2200)},
	})
	if err != nil {
		log.Fatal(err)
	}
	result, err := solve.Turn(context.Background(), game, solve.Config{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %q\n", result.Wins, result.Line)
	// Output: yes ["cast Whetstone on own 1" "begin battle" "attack 1 directly"]
}
