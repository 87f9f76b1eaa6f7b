package suite

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// Terms are how a scenario stands to the subject's reading of the rulings.
type terms struct {
	// unmet are rulings that it assumes, and the subject does not follow.
	unmet []core.RuleID
	// doubted are rulings that it assumes, and that could not be probed. The scenario
	// then runs, but a failure proves nothing.
	doubted []core.RuleID
	// undeclared are the options that the subject has been found to play by.
	undeclared settings.Choices
}

func (e *Examiner) termsOf(s *Scenario) terms {
	t := terms{undeclared: settings.Choices{}}
	for _, a := range s.assumes {
		e.weigh(s, a, &t)
	}
	if own := (assumption{ruling: s.Rule}); e.testsAnAlternative(s) {
		e.weigh(s, own, &t)
		t.doubted = slices.DeleteFunc(t.doubted, func(id core.RuleID) bool { return id == s.Rule })
	}
	return t
}

// testsAnAlternative reports whether a scenario is of a ruling whose alternative the
// subject follows without declaring it. It is then treated as if that were declared.
func (e *Examiner) testsAnAlternative(s *Scenario) bool {
	rule, _ := s.Game.Rule(s.Rule)
	if !s.underRule || s.probes != "" || len(rule.Options) == 0 {
		return false
	}
	f := e.findRuling(s.Rule)
	return f.verdict == report.Alternative && !e.declares(f.options)
}

func (e *Examiner) declares(options settings.Choices) bool {
	changed := e.subject.Changed()
	for name, value := range options {
		if changed[name] != value {
			return false
		}
	}
	return true
}

// weigh adds one assumption to a scenario's terms.
func (e *Examiner) weigh(s *Scenario, a assumption, t *terms) {
	probed := false
	for _, p := range a.points(s.Game) {
		f := e.find(p)
		probed = probed || f.verdict != report.Unchecked
		switch {
		case f.verdict == report.Differs, f.verdict == report.Alternative && !e.suits(s, f.options):
			t.unmet = withRuling(t.unmet, a.ruling)
		case f.verdict == report.Alternative && !e.declares(f.options):
			maps.Copy(t.undeclared, f.options)
		// A scenario that the subject can run does not lean on a word that it lacks.
		case f.verdict == report.Unchecked && f.evidence.Status != report.Unsupported:
			t.doubted = withRuling(t.doubted, a.ruling)
		}
	}
	if !probed {
		t.doubted = withRuling(t.doubted, a.ruling)
	}
}

func withRuling(rulings []core.RuleID, id core.RuleID) []core.RuleID {
	if slices.Contains(rulings, id) {
		return rulings
	}
	return append(rulings, id)
}

// suits reports whether a scenario can run on a subject that plays by some options:
// it pins those very values, or can set its own.
func (e *Examiner) suits(s *Scenario, options settings.Choices) bool {
	pins := s.pins()
	for name, value := range options {
		option, _ := s.Game.Options.Find(name) // a probe has pinned it
		isSettable := e.declares(settings.Choices{name: value}) && slices.Contains(e.subject.Settable, name)
		if pins[name] != value && (!isSettable || s.detects(option)) {
			return false
		}
	}
	return true
}

// detects reports whether a scenario is a probe of an option's ruling. It then finds
// what the subject plays by, so it never sets the option.
func (s *Scenario) detects(option settings.Option) bool {
	return s.probes != "" && option.Ruling == s.Rule
}

// valueOf returns the value of an option that the subject is asked to play a scenario by.
func (w *world) valueOf(option settings.Option) string {
	s, own := w.scenario, w.subject.Value(option)
	pin := w.pinned[option.Name]
	isSettable := slices.Contains(w.subject.Settable, option.Name)
	switch {
	case s.detects(option):
		return own
	case pin != "" && pin == w.terms().undeclared[option.Name]:
		return own
	case slices.Contains(s.Assumes(), option.Ruling) && !isSettable: // its terms decide
		return cmp.Or(pin, own)
	case slices.Contains(s.IDs, option.Ruling):
		return cmp.Or(pin, option.Default)
	}
	return cmp.Or(pin, own)
}

// terms may run probes on the engine, so its first call comes before the game is loaded.
func (w *world) terms() terms {
	if w.knownTerms == nil {
		t := w.examiner.termsOf(w.scenario)
		w.knownTerms = &t
	}
	return *w.knownTerms
}
