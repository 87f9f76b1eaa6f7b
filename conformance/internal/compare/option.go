package compare

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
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
			c.adopted = append(c.adopted, Undecided{option.Ruling, max(1, best.steps), option.Name + "=" + best.value, best.example})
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
	if isProbed && !isNumber(option) { // probes know only the usual numbers
		return best
	}
	doubtful := slices.DeleteFunc(slices.Clone(survey), func(e encounter) bool { return !c.doubts(e, option.Ruling) })
	for _, value := range valuesOf(option) {
		if value == own || c.poll(option.Name, value, doubtful[:min(len(doubtful), 20)]).steps == 0 {
			continue
		}
		if p := c.poll(option.Name, value, survey); p.steps >= max(leastSteps, best.steps+1) && !p.isContradicted() {
			best = p
		}
	}
	return best
}

// doubts reports whether the engines differed where a ruling decided something.
func (c *comparer) doubts(e encounter, ruling core.RuleID) bool {
	return slices.ContainsFunc(e.witnesses, func(w *witness) bool {
		return len(blame.Explain(w.notes, w.keys, func(d blame.Doubt) bool { return d.Ruling == ruling }).Excuses) > 0
	})
}

func isNumber(option settings.Option) bool {
	_, err := strconv.Atoi(option.Default)
	return err == nil
}

func (c *comparer) poll(name, value string, survey []encounter) poll {
	p := poll{value: value, with: map[string]int{}, against: map[string]int{}, neither: map[string]int{}}
	for _, e := range survey {
		if e.theirs == nil || e.at.options[name] != c.Changed()[name] {
			continue
		}
		usual, isPossible := e.at.ours, true
		if len(c.found) > 0 {
			usual, isPossible = c.seeUnder(e.at, c.found)
		}
		other, isAllowed := c.seeUnder(e.at, merged(c.found, settings.Choices{name: value}))
		switch {
		case !isPossible:
		case isAllowed:
			p.add(e, usual, other)
		case len(e.found) == 0: // it has agreed to what the value forbids
			p.against[blame.Actions.Name()]++
		}
	}
	return p
}

// seeUnder returns how our engine would stand at a witness under some more options, and
// whether it could get there.
func (c *comparer) seeUnder(w *witness, options settings.Choices) (sight, bool) {
	s := w.script
	s.assumed = merged(s.assumed, options)
	if _, err := s.replay(c.spare); err != nil {
		return sight{}, false
	}
	return see(c.Game, c.spare), true
}

func (p *poll) add(e encounter, usual, other sight) {
	w := e.at
	without, with := w.keysApart(usual, w.theirs), w.keysApart(other, w.theirs)
	sided := false
	for _, key := range w.keysApart(usual, other) {
		switch name := key.Name(); {
		case !slices.Contains(with, key):
			p.with[name]++
			sided = true
		case !slices.Contains(without, key):
			p.against[name]++
		default:
			p.neither[name]++
		}
	}
	if sided && len(e.witnesses) > 0 {
		p.steps++
		p.example = cmp.Or(p.example, e.witnesses[0].summary())
	}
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

// valuesOf returns an option's values. A number with a long range has none, as play cannot
// tell one from its neighbours.
func valuesOf(option settings.Option) (values []string) {
	const longest = 12
	if !isNumber(option) {
		return append([]string{option.Default}, option.Alternatives...)
	}
	least, _ := strconv.Atoi(option.Alternatives[0])
	most, _ := strconv.Atoi(option.Alternatives[len(option.Alternatives)-1])
	for n := least; n <= most && most-least <= longest; n++ {
		values = append(values, strconv.Itoa(n))
	}
	return values
}

// A poll is how the engine has sided, wherever a value of an option would change what ours does.
type poll struct {
	value string
	// These count keys by their names: it has sided with the value, against it, or with neither.
	with, against, neither map[string]int
	// steps counts those in which it has sided with the value, and example is the first.
	steps   int
	example string
}

// keysApart returns the keys in which two sights differ, with one for each action.
func (w *witness) keysApart(a, b sight) (keys []blame.Key) {
	if a.isSettled && b.position.IsValid() && w.ours.isSettled {
		keys = blame.Differ(w.style, a.position, b.position)
	}
	if len(keys) > 0 || w.theirs.spelt == nil {
		return keys
	}
	for _, m := range slices.Concat(a.moves, b.moves) {
		if a.allows(m) != b.allows(m) {
			keys = append(keys, blame.Key(spelling.Fold(m.Action))+"."+blame.Actions)
		}
	}
	return keys
}

// Another guess of the engine's can make it side against a value by chance.
const leastSteps, withPerAgainst = 3, 4

// isContradicted reports whether, in any one kind of key, the engine does not go with the
// value. A Wrath that comes a turn early is like one that opens the turn, but for the end.
func (p poll) isContradicted() bool {
	for _, counts := range []map[string]int{p.against, p.neither} {
		for name, not := range counts {
			if not > 1 && p.with[name] < withPerAgainst*not {
				return true
			}
		}
	}
	return false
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
