// Package story lays out what has happened in a game, and what can happen next.
package story

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// Narrate returns a move and its events, a line each.
func Narrate(entry anygame.Entry) string {
	var lines []string
	if entry.Action != "" {
		lines = append(lines, fmt.Sprintf("%v: %s", entry.Player, entry.Action))
	}
	for _, e := range entry.Events {
		lines = append(lines, fmt.Sprintf("  %-10s  %s", e.Rule, e.Text))
	}
	return strings.Join(lines, "\n")
}

// Menu returns the legal actions, each with what its attacks would do.
func Menu(game anygame.State, numbered bool) string {
	var lines []string
	for i, action := range game.Actions() {
		line := "  " + action
		if numbered {
			line = fmt.Sprintf("%3d%s", i+1, line)
		}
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
