package combat

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Tables implements Arena: the cases of a strike, the two orders of triggers,
// and the Wrath. Each is read from a battle's events.
func (w *wyrdArena) Tables() ([]report.Table, []Answer, error) {
	strikes, answers, err := examples(w, "Wyrdstone: a strike, on example numbers", []example{
		{"Attack below health", Question{Attacker: "4/10", Target: "3/6"}},
		{"Attack equal to health", Question{Attacker: "4/10", Target: "3/4"}},
		{"Attack above health", Question{Attacker: "4/10", Target: "3/1"}},
		{"Nothing facing it", Question{Attacker: "4/10"}},
		{"Stunned", Question{Attacker: "4/10,stunned", Target: "3/4"}},
		{"A Keeper in lane 2 strikes first", Question{Attacker: "4/10 | 5/14,first", Target: "3/4"}},
	})
	orders, badOrders := w.orderTable()
	wrath, badWrath := w.wrathTable()
	return []report.Table{strikes, orders, wrath}, answers, mistake.First(err, badOrders, badWrath)
}

// passAll has the mages pass at most turns times, and returns the events.
func (w *wyrdArena) passAll(cards []wyrdstone.Card, at wyrdstone.Position, turns int) (events []core.Event, err error) {
	set, err := wyrdstone.NewCards(cards...)
	if err != nil {
		return nil, err
	}
	game, err := wyrdstone.Load(set, w.options, at)
	if err != nil {
		return nil, err
	}
	game.Listen(func(e core.Event) { events = append(events, e) })
	for pass, _ := game.ParseAction("pass"); turns > 0 && err == nil && !game.Outcome().Over(); turns-- {
		err = game.Apply(game.ToAct(), pass)
	}
	return events, err
}

// orderTable has North kill a creature, and South then begin a turn, with a
// card named for each stage and step.
func (w *wyrdArena) orderTable() (report.Table, error) {
	card := func(name string, kind wyrdstone.Kind, health int, triggers ...wyrdstone.Trigger) wyrdstone.Card {
		c := wyrdstone.Card{Name: name, Kind: kind, Health: health}
		for _, when := range triggers {
			c.Effects = append(c.Effects, wyrdstone.Effect{When: when, Do: wyrdstone.Heal, Target: wyrdstone.Owner, Amount: 1})
		}
		return c
	}
	const own, others, traits = "Its own posthumous properties", "Other creatures' properties", "Creature traits, left to right"
	events, err := w.passAll([]wyrdstone.Card{
		{Name: "Killer", Attack: 1, Health: 1},
		card(own, "", 1, wyrdstone.OnDeath), card(others, "", 1, wyrdstone.AllyDeath), card(traits, "", 1, wyrdstone.TurnStart),
		card("Skills", wyrdstone.SkillCard, 0, wyrdstone.AllyDeath, wyrdstone.TurnStart),
		card("Artifacts", wyrdstone.ArtifactCard, 0, wyrdstone.AllyDeath, wyrdstone.TurnStart),
	}, wyrdstone.Position{
		North: wyrdstone.Mage{Lanes: []wyrdstone.Creature{{Card: "Killer"}}},
		South: wyrdstone.Mage{
			Lanes: []wyrdstone.Creature{{Card: own}, {Card: others}, {Card: traits}}, Skills: []string{"Skills"}, Artifacts: []string{"Artifacts"},
			Effects: []wyrdstone.Temporary{{Kind: wyrdstone.Poison, Amount: 1, Turns: 1}},
		},
	}, 1)
	table := report.Table{Title: "The order of triggers", Header: []string{"At", "#", "What acts", "Rule"}}
	var rows [][]string
	for _, e := range events {
		label := map[string]string{"trigger": e.Card, "energy": "1 energy in every element", "damage": "Temporary effects"}[e.Kind]
		if e.Kind == "turn" {
			table.Rows, rows = numbered("A creature's death", rows), nil
		} else if label != "" {
			rows = append(rows, []string{label, string(e.Rule)})
		}
	}
	table.Rows = append(numbered("The start of a turn", rows), table.Rows...)
	return table, err
}

func numbered(at string, rows [][]string) [][]string {
	for i, row := range rows {
		rows[i], at = slices.Concat([]string{at, strconv.Itoa(i + 1)}, row), ""
	}
	return rows
}

func (w *wyrdArena) wrathTable() (report.Table, error) {
	tough := wyrdstone.Mage{Health: core.Given(1000)}
	events, err := w.passAll(nil, wyrdstone.Position{Turn: 48, North: tough, South: tough}, 100)
	table := report.Table{
		Title:  "The Wrath of the Gods, on both mages",
		Header: []string{"Turn", "Damage", "Total", "Then", "Rule"},
		Notes:  []string{"What counts as a turn, and when in it the Wrath strikes, are rulings (WYRD-R3, WYRD-R7)."},
	}
	turn, total := 0, 0
	for _, e := range events {
		switch e.Kind {
		case "turn":
			turn = e.Amount
		case "wrath":
			total += e.Amount
			table.Rows = append(table.Rows, []string{strconv.Itoa(turn), strconv.Itoa(e.Amount), strconv.Itoa(total), "", string(e.Rule)})
		case "drawn":
			last := table.Rows[len(table.Rows)-1]
			last[3], last[4] = "A draw, if both live", fmt.Sprint(last[4], ", ", e.Rule)
		}
	}
	return table, err
}
