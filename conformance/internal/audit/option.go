package audit

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// mostAssumed is the number of options that one game can be found to be played by.
const mostAssumed = 4

// tryOptions asks whether the first finding of a trail would go under another option. If so,
// and if that finding will be passed, the rest of the game is replayed under it.
func (e *examiner) tryOptions(p play, t *trail) (*trail, error) {
	var passed []*finding
	for len(passed) < mostAssumed && !t.agrees() {
		f := t.findings[0]
		best := e.poll(p, f)
		if best.trail == nil || !e.Written && !ruleterm.Covers(e.Ignore, best.option.Ruling) {
			break
		}
		p.table = p.under(best.choices())
		under, err := e.study(p, best.trail.chance)
		if err != nil {
			return nil, err
		}
		under.evidence = t.evidence // which is about the rulings as the user has them
		passed, t = append(passed, f), under
	}
	t.findings = append(passed, t.findings...)
	return t, nil
}

// A ballot is a value of an option, and the trail of a game that is played by it.
type ballot struct {
	option settings.Option
	value  string
	trail  *trail
	// isTied says that another value does as well.
	isTied bool
}

func (b ballot) choices() settings.Choices { return settings.Choices{b.option.Name: b.value} }

// poll tries the options of the rulings that may explain a finding. It amends the finding's
// doubts by what comes of that, and returns the best ballot that gets past it, if any.
func (e *examiner) poll(p play, f *finding) (best ballot) {
	var switches []settings.Option
	together := settings.Choices{}
	for _, option := range p.game.Options.All {
		if !f.doubts(option) {
			continue
		}
		values := p.otherValues(option)
		for _, value := range values {
			best = e.better(p, f, best, ballot{option: option, value: value})
		}
		if !option.IsNumber() && len(values) == 1 {
			switches = append(switches, option)
			together[option.Name] = values[0]
		}
	}
	switch {
	case best.trail != nil:
		f.support(best)
	case len(switches) == 1 || len(switches) > 1 && e.trailPast(p, f, together) == nil:
		f.refute(p.table, switches)
	}
	return best
}

func (e *examiner) better(p play, f *finding, best, b ballot) ballot {
	switch b.trail = e.trailPast(p, f, b.choices()); {
	case b.trail == nil:
	case best.trail == nil || b.trail.outdoes(best.trail):
		return b
	case !best.trail.outdoes(b.trail):
		best.isTied = true
	}
	return best
}

// trailPast returns the trail of a game under some options, if that gets past a finding.
func (e *examiner) trailPast(p play, f *finding, options settings.Choices) *trail {
	p.table = p.under(options)
	t, err := e.follow(p)
	if err != nil || !t.passes(f) || t.agrees() && t.isCutShort {
		return nil
	}
	return t
}

// otherValues returns those of an option that the table does not play by.
func (t *table) otherValues(option settings.Option) []string {
	var own map[string]json.RawMessage
	_ = json.Unmarshal(t.setup.Options(), &own) // they are an object
	value, isSet := own[option.Name]
	if !isSet {
		value = json.RawMessage(option.Default)
	}
	return slices.DeleteFunc(option.Values(), func(other string) bool { return other == string(value) })
}

// doubts reports whether an option's ruling has decided anything on the way to a finding.
func (f *finding) doubts(option settings.Option) bool {
	isOfIt := func(d blame.Doubt) bool { return d.Ruling == option.Ruling }
	return slices.ContainsFunc(f.notes.Doubts, isOfIt) || slices.ContainsFunc(f.gap.Doubts, isOfIt)
}

// support makes a ballot's ruling the first excuse of a finding.
func (f *finding) support(b ballot) {
	isSuspected := func(d blame.Doubt) bool { return d.Ruling == b.option.Ruling && d.Presumed != blame.Followed }
	f.gap.IsLookalike = !slices.ContainsFunc(slices.Concat(f.notes.Doubts, f.gap.Doubts), isSuspected)
	shown := blame.Doubt{Ruling: b.option.Ruling, Point: "option", Presumed: blame.Departed}
	f.notes = blame.Notes{Doubts: []blame.Doubt{shown}}.With(f.notes)
	if !b.isTied {
		f.option = b.option.Name + "=" + b.value
	}
}

// refute drops the doubts about points whose other reading is one of some options. A doubt
// with a case is about yet another reading.
func (f *finding) refute(t *table, options []settings.Option) {
	isRefuted := func(d blame.Doubt) bool {
		return slices.ContainsFunc(options, func(o settings.Option) bool {
			return o.Ruling == d.Ruling && d.Case == "" && slices.Contains(suite.Points(t.game, d.Ruling), d.Point) &&
				slices.Contains(suite.Detected(t.game, d.Ruling, d.Point), o.Name)
		})
	}
	f.notes.Doubts = slices.DeleteFunc(f.notes.Doubts, isRefuted)
	f.gap.Doubts = slices.DeleteFunc(f.gap.Doubts, isRefuted)
}
