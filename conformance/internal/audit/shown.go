package audit

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A view is how much of a position an observation has shown.
type view struct {
	play
	observation
	// hidden are the keys that it leaves out, and in which our position has something.
	hidden []blame.Key
}

func (p play) viewOf(s sighting) *view {
	style := p.style()
	style.Omitted = append(p.game.Marks(), "rule")
	v := &view{p, s.observation, blame.Differ(style, s.theirs, s.seen)}
	if !p.watches(p.inPlay()) {
		v.hidden = append(v.hidden, p.inPlay())
	}
	return v
}

// has reports whether the value under a key is known to be the other engine's. Many logs leave
// out what is empty, so a key counts if it is empty in our position, and is given at other times.
func (v *view) has(key blame.Key) bool {
	if slices.Contains(v.game.Marks(), key.Name()) || blame.Outcome.Covers(key) {
		return v.gives(key)
	}
	return !slices.ContainsFunc(v.hidden, key.Overlaps) && (v.gives(key) || v.watches(key))
}

// rest returns those of a note's keys in which something may still be hidden, and whether
// there are any. A note on any key is settled by the cards in play and the lives.
func (v *view) rest(keys []blame.Key) (rest []blame.Key, isOpen bool) {
	if len(keys) == 0 {
		return nil, overlap([]blame.Key{v.inPlay(), v.life()}, v.hidden)
	}
	for _, key := range keys {
		for _, sided := range bySide(key) {
			if slices.ContainsFunc(v.hidden, sided.Overlaps) {
				rest = append(rest, sided)
			}
		}
	}
	return rest, len(rest) > 0
}

// restAfterADifference is rest, but a note on any key stays open on all that is hidden.
func (v *view) restAfterADifference(keys []blame.Key) (rest []blame.Key, isOpen bool) {
	if rest, isOpen = v.rest(keys); isOpen || len(keys) > 0 {
		return rest, isOpen
	}
	for _, key := range v.hidden {
		rest = append(rest, key.Part())
	}
	return slices.Compact(rest), len(rest) > 0
}

func (v *view) showsAll(keys []blame.Key) bool {
	_, isOpen := v.rest(keys)
	return !isOpen
}

func bySide(key blame.Key) []blame.Key {
	if part, isOfBoth := strings.CutPrefix(string(key), "*."); isOfBoth {
		return []blame.Key{blame.Of(players[0], part), blame.Of(players[1], part)}
	}
	return []blame.Key{key}
}

func overlap(some, others []blame.Key) bool {
	return slices.ContainsFunc(some, func(key blame.Key) bool { return slices.ContainsFunc(others, key.Overlaps) })
}

// rekey returns the doubts and the clues that a function keeps, with the keys that it gives them.
func rekey(notes blame.Notes, change func([]blame.Key) (keys []blame.Key, keep bool)) (changed blame.Notes) {
	keep := false
	for _, d := range notes.Doubts {
		d.Spares = nil // which were for its own step
		if d.Keys, keep = change(d.Keys); keep {
			changed.Doubts = append(changed.Doubts, d)
		}
	}
	for _, c := range notes.Clues {
		if c.Keys, keep = change(c.Keys); keep {
			changed.Clues = append(changed.Clues, c)
		}
	}
	return changed
}

func same(keys []blame.Key) ([]blame.Key, bool) { return keys, true }

// reaching returns the notes that bear on some keys, as notes that bear on any.
func reaching(notes blame.Notes, grounds []blame.Key) blame.Notes {
	return rekey(notes, func(keys []blame.Key) ([]blame.Key, bool) {
		return nil, len(grounds) > 0 && (len(keys) == 0 || overlap(keys, grounds))
	})
}

// spread returns notes on earlier steps, and each again for the keys that can have followed from its own.
func (s *setup) spread(notes blame.Notes) blame.Notes {
	consequences := s.checks.Consequences()
	return notes.With(rekey(notes, func(keys []blame.Key) (followed []blame.Key, hasAny bool) {
		for cause, effects := range consequences {
			if !slices.ContainsFunc(keys, cause.Overlaps) {
				continue
			}
			if effects == nil {
				return nil, true
			}
			followed = append(followed, effects...)
		}
		slices.Sort(followed)
		return slices.Compact(followed), len(followed) > 0
	}))
}

// watches reports whether any observation has a key of some shape.
func (p play) watches(shape blame.Key) bool { return p.watched()[shape.Shape()] }

// shapesOf returns those of all the keys that some observations give.
func shapesOf(observations []observation) map[blame.Key]bool {
	shapes := map[blame.Key]bool{}
	var add func(key blame.Key, given *strictjson.Outline)
	add = func(key blame.Key, given *strictjson.Outline) {
		if given == nil {
			return
		}
		shapes[key] = true
		for name, inner := range given.Members {
			if slices.Contains([]string{"north", "south"}, name) {
				name = "*"
			}
			add(key.With(name), inner)
		}
		for _, entry := range given.Items {
			add(key.With("*"), entry)
		}
	}
	for _, o := range observations {
		add("", o.given)
	}
	return shapes
}
