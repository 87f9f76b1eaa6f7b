package main

import (
	"io"
	"slices"

	"github.com/duelrules/duelrules/wyrdstone"
)

const siphonFile = `[
  {"name": "Siphon Rune", "kind": "rune", "text": "Take up to 3 from the opponent's highest element.",
   "effects": [{"do": "siphon", "target": "opponent", "amount": 3}]}
]`

// siphon picks an element by its energy, which no count can. The first wins a tie.
func siphon(a wyrdstone.Act) {
	view := a.View()
	held := view.Side(view.Viewer.Opponent()).Energy
	elements := []wyrdstone.Element{wyrdstone.Fire, wyrdstone.Water, wyrdstone.Air, wyrdstone.Earth, wyrdstone.Death}
	amounts := []int{held.Fire, held.Water, held.Air, held.Earth, held.Death}
	most := slices.Max(amounts)
	if most == 0 {
		return
	}
	gain := wyrdstone.Effect{
		Do:      wyrdstone.ChangeEnergy,
		Target:  wyrdstone.Owner,
		Element: elements[slices.Index(amounts, most)],
		Amount:  min(most, a.Amount()),
	}
	loss := gain
	loss.Target = wyrdstone.Opponent
	loss.Amount = -gain.Amount
	must(a.Do(loss), a.View().Outcome)
	must(a.Do(gain), a.View().Outcome)
}

func showSiphon(out io.Writer) error {
	cards, err := wyrdstone.SampleCards().WithDeed("siphon", siphon)
	if err != nil {
		return err
	}
	added, _, err := cards.Parse([]byte(siphonFile))
	if err != nil {
		return err
	}
	if cards, err = cards.With(added...); err != nil {
		return err
	}
	g, err := wyrdstone.Load(cards, wyrdstone.Options{}, wyrdstone.Position{
		North: wyrdstone.Mage{Belt: []string{"Siphon Rune"}},
		South: wyrdstone.Mage{Energy: wyrdstone.Energy{Fire: 2, Air: 7}},
	})
	if err != nil {
		return err
	}
	return narrate(out, g, "use Siphon Rune")
}
