package audit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Report is the outcome of an audit.
type Report struct {
	// Games counts the records that have been read. Those that have Agreed were followed to their
	// end without a difference. CutShort counts those of which a part could not be followed, and
	// that have not Failed.
	Games, Agreed, Failed, CutShort, Unreadable int
	// Actions counts those that were followed, and Ignored the differences.
	Actions, Ignored int
	Tally
	// ByRule has the games that have failed, the most first.
	ByRule []report.RuleGroup
	// Engines has one for each game that has had a record.
	Engines []EngineReport
}

// An EngineReport is what the records of one game have shown.
type EngineReport struct {
	Game *undertest.Game
	// Adopted are the options that our engine has taken over.
	Adopted []Option
	// Undecided are the differences that a ruling may explain. Distant are those that came after
	// so long a gap that they can be accepted only with their records.
	Undecided, Distant blame.Groups[string]
	// Unclear are the checksums of the records that have such a difference, or a long part that
	// was not followed, and that the baseline does not have.
	Unclear []string
	// Acted counts, by rule, the games in which it has acted.
	Acted map[core.RuleID]int
}

// An Option is one that an engine has been found to play by, in some games.
type Option struct {
	settings.Option
	Value string
	Games int
}

// An outcome is what has become of the findings of one record.
type outcome struct {
	hasFailed, isCutShort, isUnclear, differs bool
}

// judge counts a record, and reports its first difference that fails.
func (a *auditor) judge(r *record) {
	e := a.engines[r.game]
	var o outcome
	for i, t := range r.trails {
		a.report.add(t.Tally)
		a.report.Actions += max(0, len(r.plays[i].moves)-t.unfollowed)
		for rule := range t.acted {
			e.Acted[rule]++
		}
		o.differs = o.differs || !t.agrees()
		o.isCutShort = o.isCutShort || t.unfollowed > 0
		o.isUnclear = o.isUnclear || t.longestGap > 1
		for n := 0; n < len(t.findings) && !o.hasFailed; n++ {
			a.weigh(judged{r, i, n, t.findings[n], e.judge.Judge(t.findings[n].Difference)}, &o)
		}
	}
	a.count(r, o)
}

func (a *auditor) weigh(j judged, o *outcome) {
	e := a.engines[j.record.game]
	if j.Class == blame.Ignored {
		a.report.Ignored++
		return
	}
	if j.Class != blame.Broken {
		kinds := e.judge.Kinds(j.Explanation)
		switch {
		case !j.isDistant:
			e.Undecided.Add(kinds, e.judge.Accepted, j.example())
		case a.accepts(j.record):
			e.Distant.Add(kinds, kinds, j.example())
			return
		default:
			e.Distant.Add(kinds, nil, j.example())
			o.isUnclear = true
		}
		o.isCutShort = o.isCutShort || j.Class == blame.Unfollowed
	}
	if j.Class == blame.Broken || j.Class == blame.Undecided && !a.Written {
		o.hasFailed = true
		if j.Class == blame.Undecided {
			j.Rules = e.withSuspects(j)
		}
		a.report.addRow(j)
		a.Differs(j.describe())
	}
}

// withSuspects adds the written rules to the rulings of an undecided difference. They come
// first where only a long gap has kept the rulings in doubt.
func (e *engine) withSuspects(j judged) []core.RuleID {
	suspects, _ := e.judge.Suspects(j.Notes, j.Keys)
	isShown := j.Has(func(d blame.Doubt) bool { return d.Presumed == blame.Departed })
	if j.isDistant && !isShown {
		return append(suspects, j.Rules...)
	}
	return append(j.Rules, suspects...)
}

func (a *auditor) accepts(r *record) bool { return a.Baseline.Of(r.game).HasRecord(r.checksum()) }

// mostNoted is the number of games that are named for being cut short.
const mostNoted = 10

func (a *auditor) count(r *record, o outcome) {
	a.report.Games++
	switch {
	case o.hasFailed:
		a.report.Failed++
		return
	case !o.differs:
		a.report.Agreed++
	case o.isCutShort:
		a.report.CutShort++
		a.noteCutShort(r)
	}
	if e := a.engines[r.game]; o.isUnclear && !a.accepts(r) {
		e.Unclear = append(e.Unclear, r.checksum())
	}
}

func (a *auditor) noteCutShort(r *record) {
	i := slices.IndexFunc(r.trails, func(t *trail) bool { return t.longestGap > 1 })
	if i >= 0 && a.report.CutShort <= mostNoted {
		t := r.trails[i]
		a.Note(fmt.Sprintf("game %d (%s, line %d) has %s that cannot be followed, the first after %d",
			r.Game, r.File, r.Line, prose.Count(t.unfollowed, "action"), t.followed))
	}
}

func (r *Report) addRow(j judged) {
	rule := cmp.Or(j.Rules...)
	i := slices.IndexFunc(r.ByRule, func(row report.RuleGroup) bool { return row.Rule == rule })
	if i < 0 {
		i = len(r.ByRule)
		r.ByRule = append(r.ByRule, report.RuleGroup{Rule: rule, Example: j.example()})
	}
	r.ByRule[i].Count++
}

func (r *Report) sortRows() {
	slices.SortFunc(r.ByRule, func(a, b report.RuleGroup) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Rule, b.Rule)) })
}
