package compare

import (
	"cmp"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// findOptions finds the alternatives that the engine plays by without saying so. Our engine
// takes over those whose differences would only be played past. It reports whether there are such.
func (c *comparer) findOptions(probed []probeResult, survey []sample) (isChanged bool) {
	c.found = settings.Choices{}
	for _, option := range c.Game.Options.All {
		best := c.bestValue(option, probed, survey)
		if best.value == "" || best.value == c.assumed[option.Name] {
			continue
		}
		c.found[option.Name] = best.value
		if c.Written || ruleterm.Covers(c.Ignore, option.Ruling) {
			c.assumed = merged(c.assumed, settings.Choices{option.Name: best.value})
			c.adopted = append(c.adopted, Option{Option: option, Value: best.value, Steps: max(1, best.steps),
				Example: best.example})
			isChanged = true
		}
	}
	return isChanged
}

// optionPoint is the point of the doubt that an option which was found would remove.
const optionPoint = "option"

// bestValue returns the siding of the value that the engine follows, if that is not its own.
// The probes' word stands unless play speaks against it. Without one, play must show it.
func (c *comparer) bestValue(option settings.Option, probed []probeResult, survey []sample) (best siding) {
	own := cmp.Or(c.assumed[option.Name], c.Value(option))
	isProbed := c.assumed[option.Name] == ""
	for _, p := range probed {
		if value := p.options[option.Name]; value != "" && value != own {
			if best = c.siding(option.Name, value, survey); !best.isContradicted() {
				return best
			}
		}
		if p.ruling == option.Ruling && slices.Contains(suite.Detected(c.Game, p.ruling, p.point), option.Name) {
			isProbed = isProbed && p.verdict != report.Unchecked
		}
	}
	best = siding{}
	if isProbed && !option.IsNumber() { // probes know only the usual numbers
		return best
	}
	doubtful := slices.DeleteFunc(slices.Clone(survey), func(e sample) bool { return !c.doubts(e, option.Ruling) })
	isTied := false
	for _, value := range option.Values() {
		if value == own || c.siding(option.Name, value, doubtful[:min(len(doubtful), 20)]).steps == 0 {
			continue
		}
		if p := c.siding(option.Name, value, survey); p.steps >= max(leastSteps, best.steps) && !p.isContradicted() {
			isTied = p.steps == best.steps
			best = p
		}
	}
	if isTied { // play has not told the values apart
		return siding{}
	}
	return best
}

// doubts reports whether the engines differed where a ruling decided something.
func (c *comparer) doubts(e sample, ruling core.RuleID) bool {
	return slices.ContainsFunc(e.differences, func(d *difference) bool {
		mayExplain := func(doubt blame.Doubt) bool { return doubt.Ruling == ruling && doubt.BearsOn(d.keys) }
		return len(d.breaches) == 0 && slices.ContainsFunc(d.notes.Doubts, mayExplain)
	})
}

// vanishes reports whether our engine does as the other has, if it plays by some options.
func (c *comparer) vanishes(d *difference, options settings.Choices) bool {
	other, isPossible := c.seeUnder(d, options)
	switch {
	case !isPossible || d.kind == breakdown:
		return !isPossible && d.kind == breakdown // both refuse the position
	case d.move.Action != "":
		return d.kind != changedByRefusal && other.allows(d.move) != d.ours.allows(d.move)
	}
	return len(d.keysApart(other, d.theirs)) == 0
}

// explaining returns the names of the options that have been found and not assumed, and
// under which a difference would show nothing.
func (c *comparer) explaining(d *difference) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(c.found)) {
		without := merged(c.found, nil)
		delete(without, name)
		if d.assumed[name] == "" && c.vanishes(d, c.found) && !c.vanishes(d, without) {
			names = append(names, name)
		}
	}
	return names
}

// withOptions returns a difference's notes, with a doubt for each option that explains it.
func (c *comparer) withOptions(d *difference) blame.Notes {
	var doubts []blame.Doubt
	for _, name := range c.explaining(d) {
		option, _ := c.Game.Options.Find(name) // it was found among them
		doubts = append(doubts, blame.Doubt{Ruling: option.Ruling, Point: optionPoint, Presumed: blame.Departed})
	}
	for _, option := range c.adopted {
		if c.needsOption(d, option.Option) {
			doubts = append(doubts, blame.Doubt{Ruling: option.Ruling, Point: optionPoint, Presumed: blame.Departed})
		}
	}
	return blame.Notes{Doubts: doubts}.With(d.notes)
}

// needsOption reports whether the engine has refused a position that only an assumed option
// allows. An engine may play on to such a position, and still not load one.
func (c *comparer) needsOption(d *difference, option settings.Option) bool {
	return d.kind == breakdown && len(d.moves) == 0 && c.vanishes(d, settings.Choices{option.Name: c.Value(option)})
}
