// Package report defines the parts of reports that the judges fill in. Package conformance has
// them under the same names.
package report

import "github.com/duelrules/duelrules/core"

// A Status says how a scenario went.
type Status string

// The statuses. An unsupported scenario needs something that the engine lacks. One that is
// not judged assumes a ruling that the engine has not been shown to follow.
const (
	Passed      Status = "passed"
	Failed      Status = "failed"
	Unsupported Status = "unsupported"
	NotJudged   Status = "not_judged"
)

// A Verdict is what a run has shown of one rule.
type Verdict string

// A written rule has failed if one of its scenarios has, known to or not. It has passed if all
// of them have, and is partial if some have and the others were unsupported, not judged or not run.
const (
	RulePassed  Verdict = "passed"
	RulePartial Verdict = "partial"
	RuleFailed  Verdict = "failed"
)

// An engine follows a ruling, follows one of its alternatives, or differs from it. That is
// found by probes and, where they are run, by the ruling's own scenarios.
const (
	Follows     Verdict = "follows"
	Alternative Verdict = "alternative"
	Differs     Verdict = "differs"
)

// Unchecked is the verdict on a rule or ruling that nothing has tested.
const Unchecked Verdict = "unchecked"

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
