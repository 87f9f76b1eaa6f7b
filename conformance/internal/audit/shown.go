package audit

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
)

// A view is how much of a position an observation has shown.
type view struct {
	// hidden are the keys that it has not.
	hidden []blame.Key
	// vital are those that must be shown before a note that bears on any key is laid to rest.
	vital []blame.Key
}

func (m *minutes) viewOf(s sighting) view {
	style := m.style()
	style.Omitted = append(m.game.Marks(), "rule")
	v := view{hidden: blame.Differ(style, s.theirs, s.seen), vital: []blame.Key{m.inPlay(), m.life()}}
	if !m.watchesInPlay {
		v.hidden = append(v.hidden, m.inPlay())
	}
	return v
}

func (t *table) inPlay() blame.Key { return blame.Key("*").With(t.checks.InPlay()) }

func (t *table) life() blame.Key { return blame.Key("*").With(t.checks.Life()) }

// rest returns those of a note's keys in which something may still be hidden, and whether
// there are any. No keys stand for all, as in the note.
func (v view) rest(keys []blame.Key) (rest []blame.Key, isOpen bool) {
	if len(keys) == 0 {
		return nil, overlap(v.vital, v.hidden)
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

func bySide(key blame.Key) []blame.Key {
	if part, isOfBoth := strings.CutPrefix(string(key), "*."); isOfBoth {
		return []blame.Key{blame.Of(players[0], part), blame.Of(players[1], part)}
	}
	return []blame.Key{key}
}

func overlap(some, others []blame.Key) bool {
	return slices.ContainsFunc(some, func(key blame.Key) bool { return slices.ContainsFunc(others, key.Overlaps) })
}

// sift parts some notes into those that a view leaves open, and those that it lays to rest.
func (v view) sift(notes blame.Notes) (open, shown blame.Notes) {
	open = rekey(notes, v.rest)
	shown = rekey(notes, func(keys []blame.Key) ([]blame.Key, bool) { return keys, v.showsAny(keys) })
	return open, shown
}

func (v view) showsAll(keys []blame.Key) bool {
	_, isOpen := v.rest(keys)
	return !isOpen
}

// showsAny reports whether a note has been put to the test, if only in part.
func (v view) showsAny(keys []blame.Key) bool {
	if len(keys) == 0 {
		return v.showsAll(nil)
	}
	return slices.ContainsFunc(keys, func(key blame.Key) bool { return v.showsAll([]blame.Key{key}) })
}

// rekey returns the doubts and the clues that a function keeps, with the keys that it gives them.
func rekey(notes blame.Notes, change func([]blame.Key) (keys []blame.Key, keep bool)) (changed blame.Notes) {
	keep := false
	for _, d := range notes.Doubts {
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

// reaching returns the notes that bear on some keys, as notes that bear on any.
func reaching(notes blame.Notes, grounds []blame.Key) blame.Notes {
	return rekey(notes, func(keys []blame.Key) ([]blame.Key, bool) {
		return nil, len(grounds) > 0 && (len(keys) == 0 || overlap(keys, grounds))
	})
}

// deciding returns the notes, with those that bear on a life bearing on the outcome too.
func (t *table) deciding(notes blame.Notes) blame.Notes {
	return rekey(notes, func(keys []blame.Key) ([]blame.Key, bool) {
		if slices.ContainsFunc(keys, t.life().Overlaps) {
			return append(slices.Clip(keys), blame.Outcome), true
		}
		return keys, true
	})
}
