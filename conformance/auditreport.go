package conformance

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/conformance/internal/audit"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// An AuditReport is what came of replaying recorded games. In JSON it is what
// "duelrules audit" prints.
type AuditReport struct {
	// Differences has one for each game that differs, unless [AuditConfig.Differs] was given them.
	Differences []GameDifference `json:"differences"`
	// Games counts the records that could be read, and Unreadable the others.
	Games      int `json:"games"`
	Unreadable int `json:"unreadable"`
	// Agreed counts the games without a difference, but for any that were passed. CutShort
	// counts those of them that could not be followed to their end.
	Agreed   int `json:"agreed"`
	CutShort int `json:"cut_short"`
	// Compared and Unchecked count the observed values that were compared, and the others.
	Compared  int `json:"compared"`
	Unchecked int `json:"unchecked"`
	// Ignored counts the differences that the rules of Ignore can explain.
	Ignored int `json:"ignored"`
	// Undecided counts the differences that a ruling may explain, and Guesses has them by ruling.
	Undecided int     `json:"undecided"`
	Guesses   []Guess `json:"guesses"`
	// ByRule groups the games that differ, the largest group first.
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

func (a *AuditReport) fill(r audit.Report) {
	a.Games = r.Games
	a.Unreadable = r.Unreadable
	a.Agreed = r.Agreed
	a.CutShort = r.CutShort
	a.Compared = r.Compared
	a.Unchecked = r.Unchecked
	a.Ignored = r.Ignored
	a.Exercised = append([]core.RuleID{}, r.Exercised...)
	a.Unexercised = append([]core.RuleID{}, r.Unexercised...)
	a.Guesses = []Guess{}
	for _, row := range r.Guesses {
		a.Undecided += row.Count
		a.Guesses = append(a.Guesses, Guess{Rule: row.Rule, Count: row.Count, Option: row.Option, Example: row.Example})
	}
	a.ByRule = []RuleGroup{}
	for _, row := range r.ByRule {
		a.ByRule = append(a.ByRule, RuleGroup{Rule: row.Rule, Count: row.Count, Example: row.Example})
	}
}

// Err returns why the audit has failed, or nil: a record cannot be read, a game differs, it
// was interrupted, or there was no record.
func (a AuditReport) Err() error {
	switch {
	case a.Unreadable > 0:
		return fmt.Errorf("%s cannot be read; the first: %w", prose.Count(a.Unreadable, "record"), a.firstUnreadable)
	case a.Agreed < a.Games:
		return fmt.Errorf("differences in %d of %s", a.Games-a.Agreed, prose.Count(a.Games, "game"))
	case a.Interrupted:
		return errors.New("interrupted")
	case a.Games == 0:
		return errors.New("there was no record")
	}
	return nil
}
