package audit

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
)

// A Report is the outcome of an audit.
type Report struct {
	// Games counts the records that have been read, and CutShort those of the Agreed that
	// could not be followed to their end.
	Games, Agreed, CutShort, Unreadable int
	Ignored                             int
	Tally
	// ByRule has the games that differ, and Guesses the undecided differences, the most first.
	ByRule, Guesses []Row
	// Exercised and Unexercised are the rules of the games that have had a record.
	Exercised, Unexercised []core.RuleID
}

// A Row counts the differences that one rule is the likeliest to explain.
type Row struct {
	Rule core.RuleID
	// Option is one under which they would go, as NAME=VALUE.
	Option  string
	Count   int
	Example string
}

// A ledger is what a bench counts.
type ledger struct {
	report          Report
	byRule, guesses rows
	acted           map[*undertest.Game]map[core.RuleID]bool
}

// rows go by their rule and option.
type rows map[Row]Row

func newLedger() ledger {
	return ledger{byRule: rows{}, guesses: rows{}, acted: map[*undertest.Game]map[core.RuleID]bool{}}
}

func (l *ledger) count(d *dossier) {
	l.report.Games++
	if l.acted[d.game] == nil {
		l.acted[d.game] = map[core.RuleID]bool{}
	}
	for _, t := range d.trails {
		l.report.add(t.Tally)
		maps.Copy(l.acted[d.game], t.acted)
	}
}

func (l *ledger) differ(w witness) { l.byRule.add(Row{Rule: cmp.Or(w.Rules...)}, w) }

// guess counts an undecided difference, which always has a ruling among its rules.
func (l *ledger) guess(w witness) {
	ruling := w.Rules[slices.IndexFunc(w.Rules, core.RuleID.IsRuling)]
	l.guesses.add(Row{Rule: ruling, Option: w.option}, w)
}

func (r rows) add(key Row, w witness) {
	row, isKnown := r[key]
	if !isKnown {
		row = key
		row.Example = w.example()
	}
	row.Count++
	r[key] = row
}

func (r rows) sorted() []Row {
	return slices.SortedFunc(maps.Values(r), func(a, b Row) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Option, b.Option))
	})
}

func (l *ledger) sum(games undertest.Games) Report {
	r := l.report
	r.ByRule = l.byRule.sorted()
	r.Guesses = l.guesses.sorted()
	for _, game := range games {
		for _, rule := range game.Rules {
			if acted := l.acted[game]; acted[rule.ID] {
				r.Exercised = append(r.Exercised, rule.ID)
			} else if acted != nil {
				r.Unexercised = append(r.Unexercised, rule.ID)
			}
		}
	}
	return r
}
