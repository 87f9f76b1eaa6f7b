package suite

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Needs are all that keeps a scenario from judging an engine.
type Needs struct {
	Words, Abilities []string
	// Options are values that it cannot be set to, as NAME=VALUE.
	Options []string
	// Rulings are those that it has not been shown to follow.
	Rulings []string
}

// List returns each need: a word as it is, and the others after "ability:", "option:"
// or "ruling:".
func (n Needs) List() []string {
	return slices.Concat(n.Words, marked("ability:", n.Abilities), marked("option:", n.Options),
		marked("ruling:", n.Rulings))
}

func marked(mark string, names []string) (list []string) {
	for _, name := range names {
		list = append(list, mark+name)
	}
	return list
}

// String returns the needs as the object of a sentence.
func (n Needs) String() string {
	var parts []string
	add := func(one, several string, names []string) {
		if len(names) == 1 {
			parts = append(parts, one+" "+names[0])
		} else if len(names) > 1 {
			parts = append(parts, several+" "+prose.Commas(names...))
		}
	}
	add("the word", "the words", n.Words)
	add("the ability", "the abilities", n.Abilities)
	add("the option", "the options", n.Options)
	add("to follow", "to follow", n.Rulings)
	return prose.And(parts...)
}

// needs returns what the subject lacks for the whole scenario, whose Given steps have run.
func (w *world) needs(rulings []core.RuleID) (n Needs) {
	cards, _ := w.game.Tidy(strictjson.Encode(w.usedCards())) // a fault in them fails the scenario
	n.Words = w.subject.LackingWords(w.position.Interface(), cards)
	for _, d := range w.steps() {
		if d.Needs != "" && !w.subject.Has(d.Needs) && slices.ContainsFunc(w.scenario.Steps(), d.Matches) {
			n.Abilities = append(n.Abilities, d.Needs)
		}
	}
	slices.Sort(n.Abilities)
	n.Abilities = slices.Compact(n.Abilities)
	for _, option := range w.game.Options.All {
		if value := w.valueOf(option); w.subject.CanPlayBy(option, value) != nil {
			n.Options = append(n.Options, option.Name+"="+value)
		}
	}
	n.Rulings = texts(rulings)
	return n
}
