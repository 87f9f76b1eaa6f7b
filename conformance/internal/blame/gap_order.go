package blame

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
)

// The order in which a record's undecided difference names its rules.

func (e *Evidence) isDeparted(d Doubt) bool { return e.Standing(d) == Departed }

// withWritten adds the written suspects to the rulings of an undecided difference, unless a
// ruling has been shown to be the cause. A clue comes first if it is as likely as any doubt,
// and no doubt points to the keys.
func (j *Judge) withWritten(undecided Judgement, gap Gap, notes Notes, keys []Key) []core.RuleID {
	if slices.ContainsFunc(undecided.Excuses, j.isDeparted) && !gap.IsLookalike {
		return undecided.Rules
	}
	differences := j.faults + j.excused
	likelihood := func(c Clue) float64 {
		seen := j.clues[c.point()]
		seen.differed += j.shadowed[c.point()].differed
		return seen.likelihood(differences)
	}
	isOfRuling := func(c Clue) bool { return c.Rule.IsRuling() }
	clues := slices.DeleteFunc(Explanation{Left: keys}.clues(notes), isOfRuling)
	if len(clues) == 0 {
		return undecided.Rules
	}
	slices.SortStableFunc(clues, func(a, b Clue) int { return cmp.Compare(likelihood(b), likelihood(a)) })
	rules := undecided.Rules
	for _, c := range clues {
		rules = appendNew(rules, c.Rule)
	}
	outweighs := func(d Doubt) bool {
		return d.isNarrow() || j.doubts.likelihood(d.point(), differences) > likelihood(clues[0])
	}
	isOwed := len(undecided.Excuses) > 0 && !slices.ContainsFunc(notes.Clues, Clue.isRefusal)
	if gap.IsLookalike || isOwed && !slices.ContainsFunc(undecided.Excuses, outweighs) {
		return first(clues[0].Rule, rules)
	}
	return rules
}

func (e *Evidence) rulingsAcross(doubts []Doubt) (rulings []core.RuleID) {
	weight := func(d Doubt) float64 {
		likelihood := e.gaps.likelihood(d.point(), e.faults)
		switch {
		case e.isDeparted(d):
			return likelihood + 2
		case d.isNarrow(): // it points to the very keys
			return likelihood * 1.5
		}
		return likelihood
	}
	doubts = slices.Clone(doubts)
	slices.SortStableFunc(doubts, func(a, b Doubt) int {
		return cmp.Compare(weight(b), weight(a))
	})
	for _, d := range doubts {
		rulings = appendNew(rulings, d.Ruling)
	}
	return rulings
}

// first puts a rule, unless it is empty, in front of some others.
func first(rule core.RuleID, rules []core.RuleID) []core.RuleID {
	if rule == "" {
		return rules
	}
	others := slices.DeleteFunc(slices.Clone(rules), func(other core.RuleID) bool { return other == rule })
	return append([]core.RuleID{rule}, others...)
}
