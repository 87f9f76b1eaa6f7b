package audit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// An engine is what is known of the one that has played the records of a game.
type engine struct {
	*Config
	EngineReport
	judge      blame.Judge
	isSurveyed bool
	// found are the options that it plays by without saying so. Our engine takes over those
	// that are assumed.
	found, assumed settings.Choices
}

func (a *auditor) newEngine(game *undertest.Game) *engine {
	return &engine{
		Config:       a.Config,
		EngineReport: EngineReport{Game: game, Acted: map[core.RuleID]int{}},
		judge:        blame.Judge{Ignore: a.Ignore, Accepted: a.Baseline.Of(game).Kinds()},
		found:        settings.Choices{},
		assumed:      settings.Choices{},
	}
}

// A sample is a game, with its trail under the options that have been found so far, or nil.
type sample struct {
	play
	trail *trail
	// record has it as the play of a number.
	record *record
	number int
}

// Where all its games agree, a survey studies only the first few. It looks for options in a few rounds.
const studiedIfAllAgree, mostRounds = 16, 4

// survey learns from the first records which options the engine plays by, and which points
// of the rulings it follows.
func (e *engine) survey(records []*record) {
	e.isSurveyed = true
	var samples []sample
	for _, r := range records {
		for i, p := range r.plays {
			samples = append(samples, sample{p, r.trails[i], r, i})
		}
	}
	differs := slices.ContainsFunc(samples, func(s sample) bool { return !s.trail.agrees() })
	for round := 0; differs && round < mostRounds && e.findOptions(samples); round++ {
		continue
	}
	isChanged := e.dropNearMisses(samples)
	e.assume()
	if !differs {
		samples = samples[:min(len(samples), studiedIfAllAgree)]
	}
	e.inParallel(len(samples), func(i int) {
		s := samples[i]
		if isChanged || len(e.assumed) < len(e.found) {
			s.trail = nil
		}
		e.replay(s, true)
	})
	for _, s := range samples {
		e.judge.Merge(s.record.trails[s.number].evidence)
	}
}

// examine gives a record the trails by which it is judged, where the survey has not.
func (e *engine) examine(r *record) {
	for i, p := range r.plays {
		s := sample{p, r.trails[i], r, i}
		if len(e.assumed) > 0 {
			s.trail = nil
		}
		if !r.trails[i].isStudied {
			e.replay(s, false)
		}
	}
}

// replay follows a game under the assumed options, and studies it if it differs or must be.
func (e *engine) replay(s sample, mustStudy bool) {
	p, t, err := s.under(e.assumed), s.trail, error(nil)
	if t == nil {
		t, err = p.follow()
	}
	if err == nil && !t.isStudied && (mustStudy || !t.agrees()) {
		t, err = p.study(t.chance)
	}
	if err != nil { // a start that those options forbid
		t = s.record.trails[s.number]
		t, _ = s.study(t.chance) // it has been skimmed
	}
	if !t.agrees() {
		e.hint(p, t.findings[0])
	}
	s.record.trails[s.number] = t
}

// hint says what would make a record agree at its first finding.
func (e *engine) hint(p play, f *finding) {
	if p.agreesWithoutSeed() {
		f.hints = append(f.hints, seedHint)
	}
	for _, name := range slices.Sorted(maps.Keys(e.found)) {
		if e.assumed[name] != "" {
			continue
		}
		if t, err := p.under(settings.Choices{name: e.found[name]}).follow(); err == nil && t.passes(f) {
			option, _ := e.Game.Options.Find(name) // it was found among them
			f.Show(true, string(option.Ruling))
			f.hints = append(f.hints, fmt.Sprintf("With the option %s=%s the record would agree here.", name, e.found[name]))
		}
	}
}
