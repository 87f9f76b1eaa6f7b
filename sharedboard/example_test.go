package sharedboard_test

import (
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

func ExampleLoad() {
	game, err := sharedboard.Load(nil, sharedboard.Options{}, sharedboard.Position{
		North: sharedboard.Side{Board: []sharedboard.Permanent{{Card: "Iron Lancer"}}},
		South: sharedboard.Side{Board: []sharedboard.Permanent{{Card: "Shield Bearer"}}},
	})
	if err != nil {
		log.Fatal(err)
	}
	direct, _ := game.ParseAction("attack 1 directly")
	fmt.Println(game.Apply(core.North, direct))
	fmt.Println(game.Actions(nil))
	// Output:
	// a Guard binds the attacker, which must attack such a Guard (BOARD-R12)
	// [attack 1 at 1 extend end turn]
}

func ExampleNewMatchup() {
	north, south := sharedboard.SampleDecks()
	matchup, err := sharedboard.NewMatchup(nil, sharedboard.Options{}, north, south)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(matchup.Start(1, nil).Actions(nil))
	// Output: [go first go second]
}

func ExampleSeries() {
	north, south := sharedboard.SampleDecks()
	series := sharedboard.NewSeries(nil, sharedboard.Options{})
	for seed, loser := range []core.Player{core.North, core.South} {
		game, err := series.Next(north, south, uint64(seed), nil)
		if err != nil {
			log.Fatal(err)
		}
		concede, _ := game.ParseAction("concede")
		if err := game.Apply(loser, concede); err != nil {
			log.Fatal(err)
		}
		north.Heroic = "Dawn Colossus" // one of the changes that are allowed
	}
	fmt.Println(series.Outcome().Result)
	// Output: draw
}
