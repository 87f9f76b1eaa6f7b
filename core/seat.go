package core

import (
	"iter"
	"strings"
)

// ListenAs returns a listener for a game, which tells another only what one seat may know.
// Anyone but North and South is an [Onlooker].
func ListenAs(viewer Player, listener func(Event)) func(Event) {
	viewer = min(viewer, Onlooker)
	return func(e Event) {
		if !e.Private || e.Player == viewer {
			listener(e.maskedFor(viewer))
		}
	}
}

func (e Event) maskedFor(viewer Player) Event {
	if e.Masked != "" && viewer != e.Player {
		e.Card = ""
		e.Amount = 0
		e.Text = e.Masked
	}
	e.Masked = ""
	e.Changes = changesFor(viewer, e.Changes)
	return e
}

func changesFor(viewer Player, all []Change) (seen []Change) {
	for _, change := range all {
		if change.Only == "" || strings.EqualFold(change.Only, viewer.String()) {
			change.Only = ""
			seen = append(seen, change)
		}
	}
	return seen
}

// Events are some events in order, as the referee hears them.
type Events []Event

// For returns what one seat may know of the events.
func (all Events) For(viewer Player) (seen []Event) {
	hear := ListenAs(viewer, func(e Event) { seen = append(seen, e) })
	for _, e := range all {
		hear(e)
	}
	return seen
}

// BySeat yields North, South and the [Onlooker], each with what they may know of the events.
// It passes over a seat that learns nothing, since even an empty message would tell it that
// a hidden choice was made.
func (all Events) BySeat() iter.Seq2[Player, []Event] {
	return func(yield func(Player, []Event) bool) {
		for _, viewer := range [...]Player{North, South, Onlooker} {
			if seen := all.For(viewer); len(seen) > 0 && !yield(viewer, seen) {
				return
			}
		}
	}
}
