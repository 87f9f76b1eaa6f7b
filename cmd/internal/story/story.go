// Package story lays out what has happened in a game, and what can happen next.
package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// reach is more events than one effect has for the cards of a side.
const reach = 32

// Narrate returns a move and its events, a line each.
func Narrate(entry anygame.Entry) string {
	var lines []string
	if entry.Action != "" {
		lines = append(lines, fmt.Sprintf("%v: %s", entry.Player, entry.Action))
	}
	for _, step := range Steps(entry.Events) {
		lines = append(lines, fmt.Sprintf("  %-10s  %s", step.Rule, step.Text))
	}
	return strings.Join(lines, "\n")
}

// Steps returns the sentence and the rule of each event of a move.
func Steps(events []core.Event) []combat.Step {
	steps := make([]combat.Step, len(events))
	for i, e := range events {
		near := events[max(0, i-reach):min(i+reach, len(events))]
		steps[i] = combat.Step{Text: e.Text + whichOne(e, near), Rule: e.Rule}
	}
	return steps
}

// whichOne gives the place of an event's card, where a like event is about a namesake beside it.
func whichOne(e core.Event, near []core.Event) string {
	isAboutItsCard := e.Card != "" && e.Target.Place > 0 && strings.EqualFold(e.Target.Side, e.Player.String())
	isOfNamesake := func(other core.Event) bool {
		return other.Text == e.Text && other.Target.Side == e.Target.Side && other.Target.Place != e.Target.Place
	}
	if isAboutItsCard && slices.ContainsFunc(near, isOfNamesake) {
		return fmt.Sprintf(" (place %d)", e.Target.Place)
	}
	return ""
}

// Menu returns the legal actions, each with what its attacks would do.
func Menu(game anygame.State) string {
	var lines []string
	for _, action := range game.Actions() {
		line := "  " + action
		if foreseen := game.Foresee(action); foreseen != "" {
			line += "  [" + foreseen + "]"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// Series returns a sentence on how the series of a record stands, or "" if the record
// has only one game.
func Series(record anygame.Record) string {
	outcome, several := record.SeriesOutcome()
	winner, won := outcome.Winner()
	switch {
	case !several:
		return ""
	case !outcome.Over():
		return "The series goes on."
	case won:
		return fmt.Sprintf("%v wins the series (%s).", winner, outcome.Rule)
	case outcome.Result == core.Draw:
		return fmt.Sprintf("The series is drawn (%s).", outcome.Rule)
	}
	return fmt.Sprintf("The series is %v (%s).", outcome.Result, outcome.Rule)
}

// Kind returns "written" or "ruling".
func Kind(id core.RuleID) string {
	if id.IsRuling() {
		return "ruling"
	}
	return "written"
}

// RestsOn returns a sentence that names the rulings which decide an answer, or "" for none.
func RestsOn(rulings []core.RuleID) string {
	if len(rulings) == 0 {
		return ""
	}
	var ids []string
	for _, id := range rulings {
		ids = append(ids, string(id))
	}
	return fmt.Sprintf("This rests on the %s %s.", "ruling"+prose.If(len(ids) > 1, "s"), prose.And(ids...))
}
