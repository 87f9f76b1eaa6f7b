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
	a.ByRule = append([]RuleGroup{}, r.ByRule...)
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
