package ability

import (
	"testing"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// compiled returns an effect with some parts, on a target.
func compiled(target Target, keys parts.Parts) *effect {
	c := Compiler{Scripts: &Scripts{Language: &Language{}, names: &cardset.Index{}}}
	e := c.effect(&Effect{Parts: &keys, When: &Trigger{}, Do: &Deed{}, Target: &target})
	return &e
}

func TestASummaryHasWhatAnEffectDependsOnAndNoMore(t *testing.T) {
	inPlay := Target{Sorts: Creature}
	first := parts.Filter{Limit: 1}
	roll := parts.Count{Roll: 6}
	firstDiscard := &count{first: reading{kind: ofStat, selection: selectionOf(&Target{Pile: Discards}, &filter{limit: 1})}}
	for name, c := range map[string]struct {
		effect *effect
		want   Summary
	}{
		"a plain effect":        {compiled(inPlay, parts.Parts{}), Summary{}},
		"a random target":       {compiled(inPlay, parts.Parts{Random: 1}), Summary{Rolls: true}},
		"a rolled amount":       {compiled(inPlay, parts.Parts{Count: roll}), Summary{Rolls: true, Reads: true}},
		"a rolled condition":    {compiled(inPlay, parts.Parts{If: parts.Condition{Count: roll}}), Summary{Rolls: true, Reads: true}},
		"a count":               {compiled(inPlay, parts.Parts{Count: parts.Count{Plus: 1}}), Summary{Reads: true}},
		"the first in play":     {compiled(inPlay, parts.Parts{Filter: first}), Summary{Reads: true}},
		"the first of a deck":   {compiled(Target{Pile: Deck}, parts.Parts{Filter: first}), Summary{Reads: true, Searches: true}},
		"a whole hand":          {compiled(Target{Pile: Hand}, parts.Parts{}), Summary{Searches: true, ReadsOrder: true}},
		"a pick from a hand":    {compiled(Target{Pile: Hand}, parts.Parts{Picks: 1}), Summary{Searches: true}},
		"a chosen discard":      {compiled(Target{Pile: Discards, Chosen: true}, parts.Parts{}), Summary{}},
		"itself as a discard":   {compiled(Target{Pile: Discards, Anchor: Self}, parts.Parts{}), Summary{}},
		"the first of a choice": {compiled(Target{Pile: Discards, Chosen: true}, parts.Parts{Filter: first}), Summary{Reads: true, ReadsOrder: true}},
		"a deed that rolls":     {&effect{deed: &Deed{Rolls: true}, selection: selection{target: &inPlay}}, Summary{Rolls: true}},
		"a named card":          {&effect{deed: &Deed{}, selection: selection{target: &inPlay}, brings: &brought{name: "A"}}, Summary{}},
		"a card by its tag":     {&effect{deed: &Deed{}, selection: selection{target: &inPlay}, brings: &brought{tag: "a"}}, Summary{Rolls: true}},
		"the first one's stat":  {&effect{deed: &Deed{}, selection: selection{target: &inPlay}, count: firstDiscard}, Summary{Reads: true, ReadsOrder: true}},
	} {
		var got Summary
		got.add(c.effect)
		got.add(compiled(inPlay, parts.Parts{})) // which takes nothing away
		if got != c.want {
			t.Errorf("%s gives %+v, and not %+v", name, got, c.want)
		}
	}
}

func TestOnlyAnUnfilteredChoiceIsFree(t *testing.T) {
	chosen := Target{Sorts: Creature, Chosen: true}
	needy := compiled(chosen, parts.Parts{})
	needy.deed = &Deed{Needs: 1}
	for e, want := range map[*effect]bool{
		compiled(Target{Sorts: Creature}, parts.Parts{Filter: parts.Filter{Tag: "a"}}): true,
		compiled(chosen, parts.Parts{}):                               true,
		compiled(chosen, parts.Parts{Filter: parts.Filter{Tag: "a"}}): false,
		needy: false,
	} {
		var s Script
		s.add(*e)
		if got := s.ChoosesFreely(1); got != want {
			t.Errorf("%+v chooses freely: %v", e, got)
		}
	}
}

func TestAComparisonIsMoreWorkThanAFilter(t *testing.T) {
	filtered := compiled(Target{Sorts: Creature}, parts.Parts{Filter: parts.Filter{Tag: "a"}})
	compared := compiled(Target{Sorts: Creature}, parts.Parts{Filter: parts.Filter{Limit: 1}})
	if filtered.weight() != 1 || compared.weight() <= 1 {
		t.Errorf("their weights are %d and %d", filtered.weight(), compared.weight())
	}
}
