package compare

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// surveyScenes is enough for several tests of each common point.
const surveyScenes, scenesAtATime = 400, 10

// A sample is a moment of the survey, kept to be looked at again.
type sample struct {
	moment
	// at is the moment itself, and has no finding.
	at          *difference
	differences []*difference
}

// survey learns how the engine reads the rulings: from the probes, and from scenes that are
// not counted. It is needed only once the engines differ. Under assumed options it begins
// afresh, so that a run learns the same whether it finds them or reads them in a baseline.
func (c *comparer) survey() {
	c.isSurveyed = true
	unsupported := c.unsupportedScenes
	probed := c.probe()
	samples := c.playSamples()
	isChanged := c.findOptions(probed, samples)
	if isChanged {
		samples = c.playSamples()
	}
	if len(c.assumed) > 0 {
		c.judge.Evidence = blame.Evidence{}
	}
	c.noteProbes(probed)
	for _, s := range samples {
		c.learn(s.moment)
	}
	c.unsupportedScenes = unsupported
}

func (c *comparer) playSamples() (samples []sample) {
	dice := core.Chance(c.Seed + 1)
	crashed := false
	visit := func(r *run, m moment) error {
		e := sample{moment: m, at: r.difference(m, finding{})}
		for _, f := range m.found {
			e.differences = append(e.differences, r.difference(m, f))
			r.parted = r.parted || !c.isMereDispute(e.differences[len(e.differences)-1])
			crashed = crashed || f.crashed
		}
		if crashed {
			return errStop
		}
		samples = append(samples, e)
		return nil
	}
	for n := 0; n < surveyScenes && !crashed; n += scenesAtATime {
		_ = c.playScenes(scenesAtATime, &dice, c.aside, visit) // what cannot be played adds nothing
	}
	return samples
}

// A probeResult is what the probes have shown of one point.
type probeResult struct {
	ruling  core.RuleID
	point   string
	verdict report.Verdict
	options settings.Choices
}

func (c *comparer) probe() (results []probeResult) {
	subject := c.Subject
	subject.Described = false
	if len(subject.Cards) > 0 && len(subject.Vocabulary) == 0 {
		subject.Engine = onlyItsOwn{subject.Engine}
	}
	examiner := suite.NewExaminer(subject)
	for _, rule := range c.Game.Rules {
		for _, point := range suite.Points(c.Game, rule.ID) {
			verdict, options := examiner.Probe(rule.ID, point)
			results = append(results, probeResult{rule.ID, point, verdict, options})
		}
	}
	return results
}

// onlyItsOwn is an engine whose cards are built in. It is spared the probes that bring
// others, since whatever it made of them would be no reading of a ruling.
type onlyItsOwn struct{ core.Engine }

func (e onlyItsOwn) Load(setup core.Setup, position json.RawMessage) error {
	if string(setup.Cards) != "[]" {
		return undertest.Unsupported("the engine has only its own cards")
	}
	return e.Engine.Load(setup, position)
}

// noteProbes adds the probes to the evidence.
func (c *comparer) noteProbes(results []probeResult) {
	whole := map[core.RuleID][]blame.Standing{}
	for _, p := range results {
		standing := c.standingOf(p)
		c.judge.Probed(p.ruling, p.point, standing)
		whole[p.ruling] = append(whole[p.ruling], standing)
	}
	for ruling, standings := range whole {
		c.judge.Probed(ruling, "", slices.Max(standings))
	}
}

// standingOf counts an alternative as followed if our engine plays by it too. A number that
// is only assumed may be merely the nearest to what the engine does.
func (c *comparer) standingOf(p probeResult) blame.Standing {
	switch p.verdict {
	case report.Unchecked:
		return blame.Unknown
	case report.Differs:
		return blame.Departed
	}
	for name, value := range p.options {
		option, _ := c.Game.Options.Find(name) // a probe has pinned it
		if c.Value(option) != value && (c.assumed[name] != value || option.IsNumber()) {
			return blame.Departed
		}
	}
	return blame.Followed
}
