package shardbound_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

func ExampleResolve() {
	fight := shardbound.Resolve(
		shardbound.Fighter{Power: 2200, Piercing: true},
		shardbound.Fighter{Guard: 2001, Stance: shardbound.DefensePosition},
	)
	fmt.Println(fight.TargetFalls, fight.TargetOwnerDamage, fight.Rule)
	// Output: true 199 SHARD-4.6
}

func ExampleLoad() {
	game, err := shardbound.Load(nil, shardbound.Options{}, shardbound.Position{
		Turn: 3, Phase: shardbound.BattlePhase,
		North: shardbound.Binder{Field: []shardbound.Creature{{Card: "Ember Hound"}}},
		South: shardbound.Binder{
			Field: []shardbound.Creature{{Card: "Coral Bulwark", Stance: shardbound.DefensePosition}},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	direct, _ := game.ParseAction("attack 1 directly")
	if refusal := new(core.Refusal); errors.As(game.Apply(core.North, direct), &refusal) {
		fmt.Println("refused by", refusal.Rule)
	}
	game.Listen(func(e core.Event) { fmt.Println(e) })
	if err := game.Apply(core.North, game.Actions(nil)[0]); err != nil {
		log.Fatal(err)
	}
	// Output:
	// refused by SHARD-4.9
	// North's Ember Hound attacks South's Coral Bulwark (SHARD-2.7)
	// Power 1700 meets Guard 2000 (SHARD-4.1)
	// Neither creature falls (SHARD-4.8)
	// North takes 300 and has 7700 Core left (SHARD-4.8)
}

func ExampleNewMatchup() {
	north, south := shardbound.SampleDecks()
	matchup, err := shardbound.NewMatchup(nil, shardbound.Options{}, north, south)
	if err != nil {
		log.Fatal(err)
	}
	view := matchup.Start(1, nil).View(core.North)
	fmt.Println(len(view.North.Hand), len(view.South.Hand), view.South.HandSize)
	// Output: 5 0 5
}

func ExampleNewCards() {
	cards, err := shardbound.NewCards(shardbound.Card{
		Name: "Pitfall", Kind: shardbound.TrapCard, Trigger: shardbound.EnemySummon, MinPower: 1500,
		Effects: []shardbound.Effect{{Do: shardbound.Destroy, Target: shardbound.Intruder}},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cards.All()[0].Text())
	// Output: When an enemy with Power 1500 or more is summoned: destroy that enemy.
}

func ExampleCheckDeck() {
	deck, _, _ := shardbound.SampleCards().ParseDeck([]byte("4x Ember Hound"))
	faults, _ := shardbound.CheckDeck(nil, shardbound.Options{}, deck, nil)
	for _, fault := range faults {
		fmt.Println(fault.Rule, fault.Reason)
	}
	// Output:
	// SHARD-9.1 the main deck has 4 cards; it needs 30 to 40
	// SHARD-9.2 Ember Hound appears 4 times; the most is 3
}

func ExampleNewEngine() {
	engine := shardbound.NewEngine()
	if err := engine.Load(core.Setup{}, []byte(`{"north": {"hand": ["Ember Hound"]}}`)); err != nil {
		log.Fatal(err)
	}
	player, actions, _ := engine.Actions()
	fmt.Printf("%v: %q\n", player, actions)
	// Output: North: ["summon Ember Hound" "set Ember Hound" "begin battle" "end turn"]
}
