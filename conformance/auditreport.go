package conformance

import (
	"fmt"

	"github.com/duelrules/duelrules/conformance/internal/audit"
	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// An AuditReport is what came of replaying recorded games. In JSON it is what
// "duelrules audit" prints.
type AuditReport struct {
	// Differences has one for each game that has failed, unless [AuditConfig.Differs] was given them.
	Differences []GameDifference `json:"differences"`
	Findings
	// Games counts the records that could be read, and Unreadable the others.
	Games      int `json:"games"`
	Unreadable int `json:"unreadable"`
	// Agreed counts the games that were followed to their end and had no difference, and Failed
	// those with one that fails the run. CutShort counts those of the others of which a part
	// could not be followed.
	Agreed   int `json:"agreed"`
	Failed   int `json:"failed"`
	CutShort int `json:"cut_short"`
	// Compared and Unchecked count the observed values that were compared, and the others.
	Compared  int `json:"compared"`
	Unchecked int `json:"unchecked"`
	// Ignored counts the differences that the rules of Ignore can explain.
	Ignored int `json:"ignored"`
	// Undecided counts the differences that a ruling may explain, accepted or not.
	Undecided int `json:"undecided"`
	// ByRule groups the games that have failed, the largest group first.
	ByRule []RuleGroup `json:"by_rule"`
	// Exercised are the rules that have acted, and Unexercised the other rules of the same games.
	Exercised   []core.RuleID `json:"exercised"`
	Unexercised []core.RuleID `json:"unexercised"`
	Interrupted bool          `json:"interrupted,omitempty"`

	firstUnreadable error
}

// A RuleGroup is the games whose difference one rule is the likeliest to explain.
type RuleGroup struct {
	// Rule is empty for differences before which no rule has acted.
	Rule  core.RuleID `json:"rule"`
	Count int         `json:"count"`
	// Example is a sentence on the first of them.
	Example string `json:"example"`
}

// A GameDifference is the first moment at which a recorded game departs from the rules.
type GameDifference struct {
	// Game is the record's number among those of all the logs, from 1. File and Line are
	// where it begins.
	Game int    `json:"game"`
	File string `json:"file"`
	Line int    `json:"line"`
	// NextGame is, in a series, which of the record's next games differs, from 1.
	NextGame int `json:"next_game,omitempty"`
	// After is the number of actions that had been applied. Action is the next, if the
	// difference is that the rules forbid it.
	After  int    `json:"after"`
	Action string `json:"action,omitempty"`
	// Rules begin with the likeliest. Undecided says that a ruling may explain the difference.
	Rules     []core.RuleID `json:"rules"`
	Undecided bool          `json:"undecided"`
	Message   string        `json:"message"`
	// Values are those that differ.
	Values []ValueDifference `json:"values"`
	// Narration has a line for each action since the last observation, and for each event.
	Narration []string `json:"narration"`
}

// A ValueDifference is a part of a position as our engine has it, and as a record does.
type ValueDifference struct {
	// Key is such as "turn" or "north.hand".
	Key      string `json:"key"`
	Expected string `json:"expected"`
	Seen     string `json:"seen"`
}

func gameDifferenceOf(d audit.Difference) GameDifference {
	values := []ValueDifference{}
	for _, v := range d.Values {
		values = append(values, ValueDifference(v))
	}
	return GameDifference{
		Game:      d.Game,
		File:      d.File,
		Line:      d.Line,
		NextGame:  d.NextGame,
		After:     d.After,
		Action:    d.Action,
		Rules:     d.Rules,
		Undecided: d.IsUndecided,
		Message:   d.Message,
		Values:    values,
		Narration: d.Narration,
	}
}

// fill returns what a baseline can hold of each game.
func (a *AuditReport) fill(r audit.Report) (runs []baseline.Run) {
	a.Games = r.Games
	a.Unreadable = r.Unreadable
	a.Agreed = r.Agreed
	a.Failed = r.Failed
	a.CutShort = r.CutShort
	a.Compared = r.Compared
	a.Unchecked = r.Unchecked
	a.Ignored = r.Ignored
	a.ByRule = []RuleGroup{}
	for _, row := range r.ByRule {
		a.ByRule = append(a.ByRule, RuleGroup(row))
	}
	a.Exercised, a.Unexercised = []core.RuleID{}, []core.RuleID{}
	for _, e := range r.Engines {
		runs = append(runs, a.list(e))
	}
	a.Undecided = a.undecided()
	switch {
	case a.Interrupted:
		a.Open = []string{interrupted}
	case a.Unreadable > 0:
		a.Open = []string{prose.Count(a.Unreadable, "record") + " cannot be read"}
	case r.Actions+r.Compared == 0:
		a.Open = []string{"no action or value was checked"}
	}
	return runs
}

func (a *AuditReport) list(e audit.EngineReport) baseline.Run {
	run := baseline.Run{Command: baseline.Audit, Game: e.Game, Records: e.Unclear, Checked: e.Acted}
	for _, rule := range e.Game.Rules {
		if e.Acted[rule.ID] > 0 {
			a.Exercised = append(a.Exercised, rule.ID)
		} else {
			a.Unexercised = append(a.Unexercised, rule.ID)
		}
	}
	for _, o := range e.Adopted {
		a.addOption(&run, o.Option, o.Value, o.Games, "No record speaks against it.")
	}
	for _, g := range e.Undecided.Sorted() {
		a.addGuess(&run, guessOf(g, g.Example))
	}
	for _, g := range e.Distant.Sorted() { // which are accepted with their records
		a.Guesses = append(a.Guesses, guessOf(g, g.Example))
	}
	return run
}

// Err returns why the audit has not passed, or nil.
func (a AuditReport) Err() error {
	switch {
	case a.Unreadable > 0:
		return fmt.Errorf("%s cannot be read; the first: %w", prose.Count(a.Unreadable, "record"), a.firstUnreadable)
	case a.Failed > 0:
		return fmt.Errorf("differences in %d of %s", a.Failed, prose.Count(a.Games, "game"))
	}
	return a.inconclusive()
}
