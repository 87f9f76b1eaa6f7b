package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/wyrdstone"
)

func matchup() *wyrdstone.Matchup {
	north, south := wyrdstone.SampleDecks()
	m, err := wyrdstone.NewMatchup(nil, wyrdstone.Options{}, north, south)
	if err != nil {
		log.Fatal(err)
	}
	return m
}

// A bot of your own is a function.
func ExampleRun() {
	idle := func(d *sim.Decision[wyrdstone.Action, wyrdstone.View]) wyrdstone.Action {
		for _, action := range d.Actions {
			if action.Verb() == "pass" {
				return action
			}
		}
		return sim.Random(d)
	}
	result, err := sim.Run(context.Background(), matchup(), idle, sim.Random, sim.Config{Games: 100, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Wins)
	// Output: [0 100]
}

// A bot on a server has only its view, and a guess at the decks.
func ExampleChoose() {
	m := matchup()
	onServer := m.Start(1, nil)
	view := onServer.View(onServer.ToAct())

	dealt, err := m.Deal(view, 7)
	if err != nil {
		log.Fatal(err)
	}
	action, _ := sim.Choose(m, dealt, sim.Search, 7)
	fmt.Println(sim.Replay(onServer, action.String()))
	// Output: <nil>
}

func ExampleReplay() {
	game := matchup().Start(1, nil)
	fmt.Println(sim.Replay(game, "pass", "pass", "north: concede", "pass"))
	fmt.Println(game.Outcome())
	// Output:
	// move 4, "pass": the game is over (WYRD-R20)
	// South wins
}
