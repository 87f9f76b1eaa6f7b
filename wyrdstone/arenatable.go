package wyrdstone

import (
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Tables returns the combat tables: the cases of a strike, the two orders of
// triggers, and the Wrath. Each is read from a battle's events.
func (a *Arena) Tables() ([]combat.Table, error) {
	strikes, err := question.Examples(a.Ask, "Wyrdstone: a strike, on example numbers", []question.Case{
		{Label: "Attack below health", Attacker: "4/10", Target: "3/6"},
		{Label: "Attack equal to health", Attacker: "4/10", Target: "3/4"},
		{Label: "Attack above health", Attacker: "4/10", Target: "3/1"},
		{Label: "Nothing facing it", Attacker: "4/10"},
		{Label: "Stunned", Attacker: "4/10,stunned", Target: "3/4"},
		{Label: "A Keeper in lane 2 strikes first", Attacker: "4/10 | 5/14,first", Target: "3/4"},
	})
	orders, badOrders := a.orderTable()
	wrath, badWrath := a.wrathTable()
	if err := mistake.First(err, badOrders, badWrath); err != nil {
		return nil, err
	}
	return []combat.Table{strikes, orders, wrath}, nil
}

// passAll has the mages pass at most turns times, and returns the events.
func (a *Arena) passAll(cards []Card, at Position, turns int) (events []core.Event, err error) {
	set, err := NewCards(cards...)
	if err != nil {
		return nil, err
	}
	g, err := Load(set, a.options, at)
	if err != nil {
		return nil, err
	}
	g.Listen(func(e core.Event) { events = append(events, e) })
	for ; turns > 0 && err == nil && !g.ref.Over(); turns-- {
		err = g.Apply(g.active, g.action(move{verb: pass}, target{}))
	}
	return events, err
}

// marker returns a card that shows in the log at some triggers, and does no harm.
func marker(name string, kind Kind, triggers ...Trigger) Card {
	c := Card{Name: name, Kind: kind}
	if kind.isCreature() {
		c.Health = 1
	}
	for _, when := range triggers {
		c.Effects = append(c.Effects, Effect{When: when, Do: Heal, Target: Owner, Amount: 1})
	}
	return c
}

// orderTable has North kill a creature, and South then begin a turn, with a card
// named for each stage and step.
func (a *Arena) orderTable() (combat.Table, error) {
	const (
		own    = "Its own posthumous properties"
		others = "Other creatures' properties"
		traits = "Creature traits, left to right"
	)
	cards := []Card{
		{Name: "Killer", Attack: 1, Health: 1},
		marker(own, CreatureCard, OnDeath),
		marker(others, CreatureCard, AllyDeath),
		marker(traits, CreatureCard, TurnStart),
		marker("Skills", SkillCard, AllyDeath, TurnStart),
		marker("Artifacts", ArtifactCard, AllyDeath, TurnStart),
	}
	at := Position{
		North: Mage{Lanes: []Creature{{Card: "Killer"}}},
		South: Mage{
			Lanes:     []Creature{{Card: own}, {Card: others}, {Card: traits}},
			Skills:    []string{"Skills"},
			Artifacts: []string{"Artifacts"},
			Effects:   []Temporary{{Kind: Poison, Amount: 1, Turns: 1}},
		},
	}
	events, err := a.passAll(cards, at, 1)
	if err != nil {
		return combat.Table{}, err
	}
	turn := slices.IndexFunc(events, func(e core.Event) bool { return e.Kind == "turn" })
	return combat.Table{
		Title:  "The order of triggers",
		Header: []string{"At", "#", "What acts", "Rule"},
		Rows: append(orderRows("The start of a turn", events[turn:]),
			orderRows("A creature's death", events[:turn])...),
	}, nil
}

// orderRows numbers what acts in some events, and names their moment in the first row.
func orderRows(moment string, events []core.Event) (rows [][]string) {
	for _, e := range events {
		labels := map[string]string{
			"trigger": e.Card,
			"energy":  "1 energy in every element",
			"damage":  "Temporary effects",
		}
		if label := labels[e.Kind]; label != "" {
			rows = append(rows, []string{
				prose.If(rows == nil, moment),
				strconv.Itoa(len(rows) + 1),
				label,
				string(e.Rule),
			})
		}
	}
	return rows
}

func (a *Arena) wrathTable() (combat.Table, error) {
	tough := Mage{Health: core.Given(1000)}
	events, err := a.passAll(nil, Position{Turn: wrathTurn - 2, North: tough, South: tough}, 100)
	table := combat.Table{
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
			row := []string{strconv.Itoa(turn), strconv.Itoa(e.Amount), strconv.Itoa(total), "", string(e.Rule)}
			table.Rows = append(table.Rows, row)
		case "drawn":
			last := table.Rows[len(table.Rows)-1]
			last[3] = "A draw, if both live"
			last[4] += ", " + string(e.Rule)
		}
	}
	return table, err
}
