package property

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/wyrdstone"
)

func wyrdstoneProperties() []property {
	return []property{
		always("energy is never negative, and the turn number never exceeds 70", wyrdNumbersKeepBounds),
		{"an unmodified set-up gives 23 before the first income", wyrdSetupGives23},
		eachStep("a payment touches only its elements", wyrdPaymentIsExact),
		eachStep("the deck never changes", wyrdDeckNeverChanges),
		ofOurLog("triggers keep their order", wyrdTriggersKeepOrder),
		ofOurLog("the log agrees with the position", wyrdLogAgrees),
	}
}

func mages(at wyrdstone.Position) [2]wyrdstone.Mage { return [...]wyrdstone.Mage{at.North, at.South} }

func byElement(e wyrdstone.Energy) map[wyrdstone.Element]int {
	return map[wyrdstone.Element]int{wyrdstone.Fire: e.Fire, wyrdstone.Water: e.Water, wyrdstone.Air: e.Air, wyrdstone.Earth: e.Earth, wyrdstone.Death: e.Death}
}

func wyrdNumbersKeepBounds(t *trial, at wyrdstone.Position) {
	t.holds(at.Turn <= 70, "it is turn %d", at.Turn)
	for _, m := range mages(at) {
		for element, n := range byElement(m.Energy) {
			t.holds(n >= 0, "a mage has %d %s energy", n, element)
		}
	}
}

func wyrdSetupGives23(t *trial) {
	var decks [2]wyrdstone.Deck
	for p := range decks {
		t.must(json.Unmarshal(t.Decks[p], &decks[p]))
		decks[p].Skills, decks[p].Artifacts, decks[p].Tavern = nil, nil, nil
	}
	t.start([...]json.RawMessage{spec.JSON(decks[0]), spec.JSON(decks[1])}, t.dice.Uint64())
	at := t.position().Interface().(wyrdstone.Position)
	waiting := at.Active.Opponent() // who has had no income yet
	want := byElement(wyrdstone.Energy{Fire: 4, Water: 4, Air: 4, Earth: 4, Death: 4})
	want[decks[waiting].School] = 7
	t.same("the energy", want, byElement(at.Side(waiting).Energy))
}

func wyrdPaymentIsExact(t *trial, s step[wyrdstone.Position]) {
	if s.verb() != "summon" && s.verb() != "cast" || slices.ContainsFunc(t.Cards.([]wyrdstone.Card), func(c wyrdstone.Card) bool {
		inPlay := strings.Contains(s.action, strings.ToLower(c.Name)) || slices.ContainsFunc([]wyrdstone.Mage{s.before.North, s.before.South}, func(m wyrdstone.Mage) bool {
			return slices.Contains(slices.Concat(cardsIn(m.Lanes), m.Skills, m.Artifacts), c.Name)
		})
		return inPlay && slices.ContainsFunc(c.Effects, func(e wyrdstone.Effect) bool { return e.Do == wyrdstone.ChangeEnergy })
	}) {
		return
	}
	scroll := card[wyrdstone.Card](t, strings.Join(strings.Fields(s.action)[1:3], " "))
	want := byElement(s.before.Side(s.player).Energy)
	for element, part := range byElement(scroll.Costs) {
		if want[element] -= part; element == scroll.Element || scroll.Element == wyrdstone.Neutral {
			want[element] -= scroll.Cost
		}
	}
	t.same("the payer's energy", want, byElement(s.after.Side(s.player).Energy))
}

func wyrdDeckNeverChanges(t *trial, s step[wyrdstone.Position]) {
	for p, before := range mages(s.before) {
		after := mages(s.after)[p]
		t.same("the scrolls and equipment", census(before.Scrolls, before.Skills, before.Artifacts), census(after.Scrolls, after.Skills, after.Artifacts))
	}
}

// Events cite the step or stage in which they happen, so those IDs must rise:
// through a turn's start, and for a death that is alone in its action.
func wyrdTriggersKeepOrder(t *trial, s step[wyrdstone.Position]) {
	var steps, stages []core.RuleID
	deaths := 0
	for _, e := range s.events {
		switch {
		case e.Kind == "death":
			deaths++
		case strings.HasPrefix(string(e.Rule), "WYRD-2."):
			steps = append(steps, e.Rule)
		case strings.HasPrefix(string(e.Rule), "WYRD-5."):
			stages = append(stages, e.Rule)
		}
	}
	t.holds(slices.IsSorted(steps), "the start of the turn ran %v", steps)
	t.holds(deaths > 1 || slices.IsSorted(stages), "a death ran %v", stages)
}

var energyChange = regexp.MustCompile(`(\w+) \d+ \(([-+]\d+)\)`)

func wyrdLogAgrees(t *trial, s step[wyrdstone.Position]) {
	energy := [...]map[wyrdstone.Element]int{byElement(s.before.North.Energy), byElement(s.before.South.Energy)}
	for _, e := range s.told("energy") {
		changes := energyChange.FindAllStringSubmatch(e.Text, -1)
		t.holds(len(changes) > 0, "the log tells of no change: %v", e)
		for _, change := range changes {
			by, _ := strconv.Atoi(change[2]) // the pattern has checked it
			energy[e.Player][wyrdstone.Element(strings.ToLower(change[1]))] += by
		}
	}
	t.same("the energy by the log", energy, [...]map[wyrdstone.Element]int{byElement(s.after.North.Energy), byElement(s.after.South.Energy)})
	for _, e := range s.told("clock") {
		t.same("the time left by the log", 60-s.after.Clock, e.Amount)
		t.same("the time left in a view", e.Amount, view[wyrdstone.View](t, s.player).TimeLeft)
	}
	if len(s.told("death", "transform")) == 0 {
		for _, e := range s.told("summon", "attack", "skip") {
			lanes := cardsIn(s.after.Side(e.Player).Lanes)
			t.holds(e.Amount >= 1 && e.Amount <= len(lanes) && lanes[e.Amount-1] == e.Card, "the log has another lane: %v", e)
		}
	}
}
