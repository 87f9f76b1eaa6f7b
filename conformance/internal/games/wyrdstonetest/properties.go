package wyrdstonetest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/wyrdstone"
)

type step = property.Step[wyrdstone.Position]

// Properties implements property.Checks.
func (Checks) Properties() []property.Property {
	return []property.Property{
		property.Always("energy is never negative", energyIsNeverNegative),
		{Name: "an unmodified set-up gives 23 before the first income", Check: setupGives23},
		property.OfOurLog("triggers keep their order", triggersKeepOrder),
		property.OfOurLog("a trigger cites the rule that sets it off", triggersCiteTheirRule),
		property.OfOurLog("the log agrees with the position", logAgrees),
	}
}

func mages(at wyrdstone.Position) [2]wyrdstone.Mage { return [...]wyrdstone.Mage{at.North, at.South} }

func byElement(e wyrdstone.Energy) map[wyrdstone.Element]int {
	return map[wyrdstone.Element]int{
		wyrdstone.Fire:  e.Fire,
		wyrdstone.Water: e.Water,
		wyrdstone.Air:   e.Air,
		wyrdstone.Earth: e.Earth,
		wyrdstone.Death: e.Death,
	}
}

func energyIsNeverNegative(t *property.Trial, at wyrdstone.Position) {
	for _, m := range mages(at) {
		for element, n := range byElement(m.Energy) {
			t.Holds(n >= 0, "a mage has %d %s energy", n, element)
		}
	}
}

func setupGives23(t *property.Trial) {
	var decks [2]wyrdstone.Deck
	for p := range decks {
		t.Must(json.Unmarshal(t.Decks[p], &decks[p]))
		decks[p].Skills = nil
		decks[p].Artifacts = nil
		decks[p].Tavern = nil
	}
	t.Start([...]json.RawMessage{strictjson.Encode(decks[0]), strictjson.Encode(decks[1])}, t.Chance.Uint64())
	at := property.Position[wyrdstone.Position](t)
	waiting := at.Active.Opponent() // who has had no income yet
	want := byElement(wyrdstone.Energy{Fire: 4, Water: 4, Air: 4, Earth: 4, Death: 4})
	want[decks[waiting].School] = 7
	t.Same("the energy", want, byElement(at.Side(waiting).Energy))
}

// Events cite the step or stage in which they happen, so those IDs must rise:
// through a turn's start, and for a death that is alone in its action.
func triggersKeepOrder(t *property.Trial, s step) {
	var steps, stages []core.RuleID
	deaths := 0
	for _, e := range s.Events {
		switch {
		case e.Kind == "death":
			deaths++
		case strings.HasPrefix(string(e.Rule), "WYRD-2."):
			steps = append(steps, e.Rule)
		case strings.HasPrefix(string(e.Rule), "WYRD-5."):
			stages = append(stages, e.Rule)
		}
	}
	t.Holds(slices.IsSorted(steps), "the start of the turn ran %v", steps)
	t.Holds(deaths > 1 || slices.IsSorted(stages), "a death ran %v", stages)
}

// A cause is a kind of card with one of its triggers. A token counts as a creature.
type cause struct {
	kind wyrdstone.Kind
	when wyrdstone.Trigger
}

// causes are what each step of a turn's start, and each stage of a death, is for.
var causes = map[core.RuleID][]cause{
	"WYRD-2.3": {{wyrdstone.CreatureCard, wyrdstone.TurnStart}},
	"WYRD-2.4": {{wyrdstone.SkillCard, wyrdstone.TurnStart}},
	"WYRD-2.5": {{wyrdstone.ArtifactCard, wyrdstone.TurnStart}},
	"WYRD-5.1": {{wyrdstone.CreatureCard, wyrdstone.OnDeath}, {wyrdstone.CreatureCard, wyrdstone.Slain}},
	"WYRD-5.2": {{wyrdstone.CreatureCard, wyrdstone.AllyDeath}, {wyrdstone.CreatureCard, wyrdstone.EnemyDeath}},
	"WYRD-5.3": {{wyrdstone.SkillCard, wyrdstone.AllyDeath}, {wyrdstone.SkillCard, wyrdstone.EnemyDeath}},
	"WYRD-5.4": {{wyrdstone.ArtifactCard, wyrdstone.AllyDeath}, {wyrdstone.ArtifactCard, wyrdstone.EnemyDeath}},
	"WYRD-R16": {{wyrdstone.CreatureCard, wyrdstone.EnergyAbove}},
	"WYRD-R21": {{wyrdstone.CreatureCard, wyrdstone.OnSummon}},
}

func triggersCiteTheirRule(t *property.Trial, s step) {
	for _, e := range s.Told("trigger") {
		c := card(t, e.Card)
		if c.Kind == wyrdstone.TokenCard {
			c.Kind = wyrdstone.CreatureCard
		}
		fits := slices.ContainsFunc(c.Effects, func(effect wyrdstone.Effect) bool {
			if effect.When == wyrdstone.AnyDeath {
				effect.When = wyrdstone.AllyDeath
			}
			waits := e.Rule == "WYRD-R31" && !slices.Contains(t.Game.SampleWords(), "when:"+string(effect.When))
			return waits || slices.Contains(causes[e.Rule], cause{c.Kind, effect.When})
		})
		t.Holds(fits || e.Rule == "WYRD-6.4", "%s cites %s", e.Text, e.Rule)
	}
}

// energyIsTold wants each counter that has changed to be told with its new value.
func energyIsTold(t *property.Trial, s step) {
	var told [2]string
	for _, e := range s.Told("energy") {
		t.Holds(strings.Contains(e.Text, "(") && !strings.Contains(e.Text, "(+0)"), "the log tells of no change: %v", e)
		told[e.Player] += e.Text
	}
	for p, m := range mages(s.After) {
		before := byElement(mages(s.Before)[p].Energy)
		for element, n := range byElement(m.Energy) {
			words := fmt.Sprintf("%s %d (", prose.Capital(string(element)), n)
			t.Holds(n == before[element] || strings.Contains(told[p], words), "the log lacks %v's %s)",
				core.Player(p), words)
		}
	}
}

func logAgrees(t *property.Trial, s step) {
	energyIsTold(t, s)
	for _, e := range s.Told("clock") {
		t.Same("the time left by the log", 60-s.After.Clock, e.Amount)
		t.Same("the time left in a view", e.Amount, property.View[wyrdstone.View](t, s.Player).TimeLeft)
	}
	if len(s.Told("death", "transform", "move")) == 0 {
		for _, e := range s.Told("summon", "attack", "skip") {
			lanes := cardsIn(s.After.Side(e.Player).Lanes)
			t.Holds(e.Amount >= 1 && e.Amount <= len(lanes) && lanes[e.Amount-1] == e.Card,
				"the log has another lane: %v", e)
		}
	}
}

func card(t *property.Trial, name string) wyrdstone.Card {
	return property.Card[wyrdstone.Card](t, name)
}

func cardsIn(lanes []wyrdstone.Creature) (names []string) {
	for _, c := range lanes {
		names = append(names, c.Card)
	}
	return names
}
