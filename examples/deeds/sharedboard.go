package main

import (
	"io"

	"github.com/duelrules/duelrules/sharedboard"
)

const chainFile = `[
  {"name": "Chain Spark", "kind": "spell", "text": "Deal 3 to an enemy being, and 1 less to each newer one in turn.",
   "effects": [{"do": "chain", "target": "enemy-being", "amount": 3}]},
  {"name": "Moth", "attack": 1, "health": 2}
]`

// chain walks along a board, and weakens as it goes.
func chain(a sharedboard.Act) {
	view := a.View()
	enemies := view.Side(view.Viewer.Opponent()).Current
	amount := a.Amount()
	for at := a.Target(); at.Place <= len(enemies) && amount > 0; at.Place++ {
		if isBeing := enemies[at.Place-1].Health > 0; isBeing {
			must(a.DoTo(at, sharedboard.Effect{Do: sharedboard.Damage, Amount: amount}), a.View().Outcome)
			amount--
		}
	}
}

func showChain(out io.Writer) error {
	cards, err := sharedboard.SampleCards().WithDeed("chain", chain)
	if err != nil {
		return err
	}
	added, _, err := cards.Parse([]byte(chainFile))
	if err != nil {
		return err
	}
	if cards, err = cards.With(added...); err != nil {
		return err
	}
	moth := sharedboard.Permanent{Card: "Moth"}
	g, err := sharedboard.Load(cards, sharedboard.Options{}, sharedboard.Position{
		North: sharedboard.Side{Hand: []string{"Chain Spark"}},
		South: sharedboard.Side{Board: []sharedboard.Permanent{moth, moth, moth, moth}},
	})
	if err != nil {
		return err
	}
	return narrate(out, g, "play Chain Spark on enemy 2")
}
