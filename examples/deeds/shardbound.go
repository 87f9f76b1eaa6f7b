package main

import (
	"io"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

const eclipseFile = `[
  {"name": "Twin Eclipse", "kind": "spell", "text": "Destroy each face-up creature that shares its Power with another.",
   "effects": [{"do": "eclipse", "target": "owner"}]},
  {"name": "Hound", "power": 1500},
  {"name": "Stag", "power": 1500},
  {"name": "Moth", "power": 400}
]`

// eclipse compares creatures with each other, which no filter can.
func eclipse(a shardbound.Act) {
	view := a.View()
	var spots []core.Spot
	var powers []int
	counts := map[int]int{}
	for side, binder := range []shardbound.SeenBinder{view.North, view.South} {
		for i, c := range binder.Field {
			if c.Card != "" && c.Stance != shardbound.FaceDown {
				spots = append(spots, core.Spot{Side: []string{"north", "south"}[side], Zone: "field", Place: i + 1})
				powers = append(powers, c.Power.Or(0))
				counts[c.Power.Or(0)]++
			}
		}
	}
	for i, spot := range spots {
		if counts[powers[i]] > 1 {
			must(a.DoTo(spot, shardbound.Effect{Do: shardbound.Destroy}), a.View().Outcome)
		}
	}
}

func showEclipse(out io.Writer) error {
	cards, err := shardbound.SampleCards().WithDeed("eclipse", eclipse)
	if err != nil {
		return err
	}
	added, _, err := cards.Parse([]byte(eclipseFile))
	if err != nil {
		return err
	}
	if cards, err = cards.With(added...); err != nil {
		return err
	}
	g, err := shardbound.Load(cards, shardbound.Options{}, shardbound.Position{
		North: shardbound.Binder{Hand: []string{"Twin Eclipse"}, Field: []shardbound.Creature{{Card: "Hound"}}},
		South: shardbound.Binder{Field: []shardbound.Creature{{Card: "Moth"}, {Card: "Stag"}}},
	})
	if err != nil {
		return err
	}
	return narrate(out, g, "cast Twin Eclipse")
}
