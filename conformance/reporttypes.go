package conformance

import "github.com/duelrules/duelrules/conformance/report"

type (
	// A Status says how a scenario went.
	Status = report.Status
	// A Verdict is what a run has shown of one rule.
	Verdict = report.Verdict
	// A RuleGroup is the games whose difference one rule is the likeliest to explain.
	RuleGroup = report.RuleGroup
	// A GameDifference is the first moment at which a recorded game departs from the rules.
	GameDifference = report.GameDifference
	// A ValueDifference is a part of a position as our engine has it, and as a record does.
	ValueDifference = report.ValueDifference
)

// The statuses of a scenario.
const (
	Passed      = report.Passed
	Failed      = report.Failed
	Unsupported = report.Unsupported
	NotJudged   = report.NotJudged
)

// The verdicts on a rule.
const (
	RulePassed  = report.RulePassed
	RulePartial = report.RulePartial
	RuleFailed  = report.RuleFailed
	Follows     = report.Follows
	Alternative = report.Alternative
	Differs     = report.Differs
	Unchecked   = report.Unchecked
)
