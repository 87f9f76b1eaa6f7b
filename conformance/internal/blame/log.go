package blame

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core"
)

// An Event is one of our engine's.
type Event struct{ core.Event }

// A Log is some events, in order.
type Log []Event

// LogOf returns the log of some events.
func LogOf(events []core.Event) Log {
	log := make(Log, len(events))
	for i, e := range events {
		log[i] = Event{e}
	}
	return log
}

// Is reports whether the event is of one of some kinds.
func (e Event) Is(kinds ...string) bool { return slices.Contains(kinds, e.Kind) }

// Number returns the values of a number that the event has changed, or else zeros.
func (e Event) Number(key string) (before, after int) {
	for _, c := range e.Changes {
		if c.Key == key {
			_ = json.Unmarshal(c.Before, &before) // anything but a number is 0
			_ = json.Unmarshal(c.After, &after)
			break
		}
	}
	return before, after
}

func (e Event) keys(inPlay string) (keys []Key) {
	for _, c := range e.Changes {
		keys = append(keys, keyOf(c, inPlay))
	}
	return keys
}

// Where returns the events that pass a test.
func (l Log) Where(test func(Event) bool) (found Log) {
	for _, e := range l {
		if test(e) {
			found = append(found, e)
		}
	}
	return found
}

// Of returns the events of some kinds.
func (l Log) Of(kinds ...string) Log { return l.Where(func(e Event) bool { return e.Is(kinds...) }) }

// By returns the events that cite some rules.
func (l Log) By(rules ...core.RuleID) Log {
	return l.Where(func(e Event) bool { return slices.Contains(rules, e.Rule) })
}

// About returns the events whose player is p.
func (l Log) About(p core.Player) Log { return l.Where(func(e Event) bool { return e.Player == p }) }

// Has reports whether there is an event of one of some kinds.
func (l Log) Has(kinds ...string) bool {
	return slices.ContainsFunc(l, func(e Event) bool { return e.Is(kinds...) })
}

// Changes reports whether any event has changed something.
func (l Log) Changes() bool {
	return slices.ContainsFunc(l, func(e Event) bool { return len(e.Changes) > 0 })
}

// IsLeftToRules reports whether a key has been changed, and by no card.
func (l Log) IsLeftToRules(key Key) bool {
	changing := l.Where(func(e Event) bool { return slices.Contains(e.keys(""), key) })
	return len(changing) > 0 && len(changing.Where(func(e Event) bool { return e.Source.Card != "" })) == 0
}

// Until returns the events before the first of some kinds, and From the rest.
func (l Log) Until(kinds ...string) Log {
	if i := slices.IndexFunc(l, func(e Event) bool { return e.Is(kinds...) }); i >= 0 {
		return l[:i]
	}
	return l
}

// From returns the events from the first of some kinds on.
func (l Log) From(kinds ...string) Log { return l[len(l.Until(kinds...)):] }

// NewText returns the new value of a text that the event has changed, or else "".
func (e Event) NewText(key string) (text string) {
	for _, c := range e.Changes {
		if c.Key == key {
			_ = json.Unmarshal(c.After, &text) // anything but a text is ""
			break
		}
	}
	return text
}
