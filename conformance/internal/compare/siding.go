package compare

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A siding is how the engine has sided, wherever a value of an option would change what ours does.
type siding struct {
	value string
	// These count keys by their names: it has sided with the value, against it, or with neither.
	with, against, neither map[string]int
	// steps counts those in which it has sided with the value, and example is the first.
	steps   int
	example string
}

func (c *comparer) siding(name, value string, survey []sample) siding {
	p := siding{value: value, with: map[string]int{}, against: map[string]int{}, neither: map[string]int{}}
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

// seeUnder returns how our engine would stand at a difference under some more options, and
// whether it could get there.
func (c *comparer) seeUnder(d *difference, options settings.Choices) (state, bool) {
	s := d.script
	s.assumed = merged(s.assumed, options)
	if _, err := s.replay(c.spare); err != nil {
		return state{}, false
	}
	return see(c.Game, c.spare), true
}

func (p *siding) add(e sample, usual, other state) {
	d := e.at
	without, with := d.keysApart(usual, d.theirs), d.keysApart(other, d.theirs)
	sided := false
	for _, key := range d.keysApart(usual, other) {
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
	if sided && len(e.differences) > 0 {
		p.steps++
		p.example = cmp.Or(p.example, e.differences[0].summary())
	}
}

// keysApart returns the keys in which two states differ, with one for each action.
func (d *difference) keysApart(a, b state) (keys []blame.Key) {
	if a.isSettled && b.position.IsValid() && d.ours.isSettled {
		keys = blame.Differ(d.style, a.position, b.position)
	}
	if len(keys) > 0 || d.theirs.spelt == nil {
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
func (p siding) isContradicted() bool {
	for _, counts := range []map[string]int{p.against, p.neither} {
		for name, not := range counts {
			if not > 1 && p.with[name] < withPerAgainst*not {
				return true
			}
		}
	}
	return false
}
