package wyrdstone_test

import (
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

func ExampleLoad() {
	game, err := wyrdstone.Load(nil, wyrdstone.Options{}, wyrdstone.Position{
		North: wyrdstone.Mage{
			Energy: wyrdstone.Energy{Death: 3},
			Belt:   []string{"Rune of Night"},
			Lanes:  []wyrdstone.Creature{{Card: "Werewolf"}},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	game.Listen(func(e core.Event) { fmt.Println(e) })
	action, _ := game.ParseAction("use Rune of Night")
	if err := game.Apply(core.North, action); err != nil {
		log.Fatal(err)
	}
	// Output:
	// North uses Rune of Night (WYRD-3.1)
	// North has Death 6 (+3) (WYRD-3.1)
	// North's Werewolf triggers (WYRD-6.4)
	// North's Werewolf becomes Wolf (WYRD-6.5)
}

func ExampleNewMatchup() {
	deck := wyrdstone.Deck{
		School: wyrdstone.Air,
		Counts: wyrdstone.Counts{Fire: 6, Water: 6, Air: 6, Earth: 6, Death: 6},
	}
	matchup, err := wyrdstone.NewMatchup(nil, wyrdstone.Options{}, deck, deck)
	if err != nil {
		log.Fatal(err)
	}
	game := matchup.Start(1, nil)
	for pass, _ := game.ParseAction("pass"); !game.Outcome().Over(); {
		if err := game.Apply(game.ToAct(), pass); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Turn(), game.Outcome(), game.Outcome().Rule)
	// Output: 60 the game is drawn WYRD-7.3
}

func ExampleGame_Preview() {
	game, _ := wyrdstone.Load(nil, wyrdstone.Options{}, wyrdstone.Position{
		North: wyrdstone.Mage{Lanes: []wyrdstone.Creature{{Card: "Cave Bear"}, {Card: "Keeper of the Heights"}}},
	})
	pass, _ := game.ParseAction("pass")
	strikes, _ := game.Preview(core.North, pass)
	for _, strike := range strikes {
		fmt.Println(strike.Attacker, strike.Damage)
	}
	// Output:
	// Keeper of the Heights 5
	// Cave Bear 4
}
