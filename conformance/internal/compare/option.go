package compare

import (
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// findOptions finds the alternatives that the engine plays by without saying so. Our engine
// takes over those whose differences would only be played past.
func (c *comparer) findOptions(probed []probeResult, survey []encounter) {
	c.found, c.assumed = settings.Choices{}, settings.Choices{}
	for _, option := range c.Game.Options.All {
		best := c.bestValue(option, probed, survey)
		if best.value == "" {
			continue
		}
		c.found[option.Name] = best.value
		c.judge.Probed(option.Ruling, optionPoint, blame.Departed)
		if ruleterm.Covers(c.Ignore, option.Ruling) {
			c.assumed[option.Name] = best.value
			c.ignored += max(1, best.steps)
		} else if c.Written {
			c.assumed[option.Name] = best.value
			c.adopted = append(c.adopted, Undecided{
				Ruling:  option.Ruling,
				Count:   max(1, best.steps),
				Option:  option.Name + "=" + best.value,
				Example: best.example,
			})
		}
	}
}

// optionPoint is the point of the doubt that an option which was found would remove.
const optionPoint = "option"

// bestValue returns the poll of the value that the engine follows, if that is not its own.
// The probes' word stands unless play speaks against it. Without one, play must show it.
func (c *comparer) bestValue(option settings.Option, probed []probeResult, survey []encounter) (best poll) {
	own := c.Value(option)
	isProbed := true
	for _, p := range probed {
		if value := p.options[option.Name]; value != "" && value != own {
			if best = c.poll(option.Name, value, survey); !best.isContradicted() {
				return best
			}
		}
		if p.ruling == option.Ruling && slices.Contains(suite.Detected(c.Game, p.ruling, p.point), option.Name) {
			isProbed = isProbed && p.verdict != suite.Unchecked
		}
	}
	best = poll{}
	if isProbed && !option.IsNumber() { // probes know only the usual numbers
		return best
	}
	doubtful := slices.DeleteFunc(slices.Clone(survey), func(e encounter) bool { return !c.doubts(e, option.Ruling) })
	isTied := false
	for _, value := range option.Values() {
		if value == own || c.poll(option.Name, value, doubtful[:min(len(doubtful), 20)]).steps == 0 {
			continue
		}
		if p := c.poll(option.Name, value, survey); p.steps >= max(leastSteps, best.steps) && !p.isContradicted() {
			isTied = p.steps == best.steps
			best = p
		}
	}
	if isTied { // play has not told the values apart
		return poll{}
	}
	return best
}

// doubts reports whether the engines differed where a ruling decided something.
func (c *comparer) doubts(e encounter, ruling core.RuleID) bool {
	return slices.ContainsFunc(e.witnesses, func(w *witness) bool {
		return len(blame.Explain(w.notes, w.keys, func(d blame.Doubt) bool { return d.Ruling == ruling }).Excuses) > 0
	})
}

// vanishes reports whether our engine does as the other has, if it plays by some options.
func (c *comparer) vanishes(w *witness, options settings.Choices) bool {
	other, isPossible := c.seeUnder(w, options)
	switch {
	case !isPossible || w.kind == breakdown:
		return !isPossible && w.kind == breakdown // both refuse the position
	case w.move.Action != "":
		return w.kind != changedByRefusal && other.allows(w.move) != w.ours.allows(w.move)
	}
	return len(w.keysApart(other, w.theirs)) == 0
}

// explaining returns the names of the options that have been found and not assumed, and
// under which a witness would show nothing.
func (c *comparer) explaining(w *witness) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(c.found)) {
		without := merged(c.found, nil)
		delete(without, name)
		if w.assumed[name] == "" && c.vanishes(w, c.found) && !c.vanishes(w, without) {
			names = append(names, name)
		}
	}
	return names
}

// withOptions returns a witness's notes, with a doubt for each option that explains it.
func (c *comparer) withOptions(w *witness) blame.Notes {
	var doubts []blame.Doubt
	for _, name := range c.explaining(w) {
		option, _ := c.Game.Options.Find(name) // it was found among them
		doubts = append(doubts, blame.Doubt{Ruling: option.Ruling, Point: optionPoint})
	}
	return blame.Notes{Doubts: doubts}.With(w.notes)
}
