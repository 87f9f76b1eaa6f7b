package conformance

import (
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
)

// A RuleVerdict is the verdict on one written rule or ruling.
type RuleVerdict struct {
	Game    string      `json:"game"`
	ID      core.RuleID `json:"id"`
	Text    string      `json:"text"`
	Verdict Verdict     `json:"verdict"`
	// Option is what an alternative is declared as: NAME=VALUE, or several with commas.
	Option string `json:"option,omitempty"`
	// Needs are the least that would have an unchecked rule checked: words of the
	// vocabulary, and the forms "ability:start", "option:training_center=true" and
	// "ruling:WYRD-R8".
	Needs []string `json:"needs,omitempty"`
	// Note gives the grounds in a sentence, where there is more to say.
	Note string `json:"note,omitempty"`
	// Counts are of its own scenarios.
	Counts
}

// Checked returns how many of the written rules have been checked, in full or in part, and how
// many there are.
func (r *Report) Checked() (checked, written int) {
	for _, rule := range r.Rules {
		if rule.ID.IsRuling() {
			continue
		}
		written++
		if rule.Verdict != Unchecked {
			checked++
		}
	}
	return checked, written
}

// Partial returns how many of the written rules have been checked only in part.
func (r *Report) Partial() (count int) {
	for _, rule := range r.Rules {
		if rule.Verdict == RulePartial {
			count++
		}
	}
	return count
}

// verdicts returns one for each rule of a leg's game. Of the results, it counts its own.
func (l *leg) verdicts(results []Result, totals map[core.RuleID]int) (verdicts []RuleVerdict) {
	own := map[core.RuleID][]suite.Result{}
	for _, r := range l.results {
		own[r.Rule] = append(own[r.Rule], r)
	}
	for _, rule := range l.game.Rules {
		j := l.examiner.Judge(rule.ID, own[rule.ID])
		v := RuleVerdict{
			Game:    l.game.Name,
			ID:      rule.ID,
			Text:    rule.Text,
			Verdict: j.Verdict,
			Option:  strings.Join(j.Options, ","),
			Needs:   j.Needs.List(),
			Note:    j.Note,
		}
		for _, r := range results {
			if r.Rule == rule.ID {
				v.add(r)
			}
		}
		if v.Verdict == RulePassed && v.Passed < totals[rule.ID] {
			v.Verdict = RulePartial
		}
		verdicts = append(verdicts, v)
	}
	return verdicts
}
