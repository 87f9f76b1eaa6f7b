// Balance defines a card, puts it in a deck, and measures what that changes.
package main

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/sharedboard"
)

func main() {
	result, err := measure()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("With Storm Herald the deck wins %d of %d games against its old self.\n", result.Wins[0], result.Games)
}

func measure() (sim.Result, error) {
	cards, err := sharedboard.SampleCards().With(sharedboard.Card{
		Name:     "Storm Herald",
		Cost:     2,
		Attack:   3,
		Health:   3,
		Keywords: []sharedboard.Keyword{sharedboard.Aerial},
		Effects: []sharedboard.Effect{
			{When: sharedboard.TurnEnd, Do: sharedboard.Damage, Target: sharedboard.Opponent, Amount: 2},
		},
	})
	if err != nil {
		return sim.Result{}, err
	}
	old, _ := sharedboard.SampleDecks()
	changed := old
	changed.Cards = slices.Clone(old.Cards)
	for i, name := range changed.Cards {
		if name == "Village Recruit" {
			changed.Cards[i] = "Storm Herald"
		}
	}
	matchup, err := sharedboard.NewMatchup(cards, sharedboard.Options{}, changed, old)
	if err != nil {
		return sim.Result{}, err
	}
	return sim.Run(context.Background(), matchup, sim.Greedy, sim.Greedy, sim.Config{Games: 2000, Seed: 1})
}
