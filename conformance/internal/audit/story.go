package audit

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// A story is some moves, with the events of the latest.
type story struct {
	entries []anygame.Entry
	// The first bare entries have lost their events, and the others have this many.
	bare, events int
}

// mostEvents bounds the memory of a story. It is far more than a whole game usually has.
const mostEvents = 10_000

func (s *story) add(entry anygame.Entry) {
	s.entries = append(s.entries, entry)
	s.events += len(entry.Events)
	for s.events > mostEvents && s.bare < len(s.entries)-1 {
		s.events -= len(s.entries[s.bare].Events)
		s.entries[s.bare].Events = nil
		s.bare++
	}
}

// soFar returns the entries, which later ones leave as they are.
func (s *story) soFar() []anygame.Entry { return slices.Clone(s.entries) }

// replaceLast gives the last of the story's moves the events of some, and those before it none.
func (s *story) replaceLast(moves int, events []core.Event) {
	for i := max(0, len(s.entries)-moves); i < len(s.entries); i++ {
		s.events -= len(s.entries[i].Events)
		s.entries[i].Events = nil
	}
	if len(s.entries) > 0 {
		s.entries[len(s.entries)-1].Events = events
		s.events += len(events)
	}
}
