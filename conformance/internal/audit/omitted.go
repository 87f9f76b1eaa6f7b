package audit

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A position may leave out what is 0 or empty, and many logs are made of such positions. There,
// a key that is left out says as much as one that is given.

// A habit is how a record gives the keys of one shape.
type habit struct {
	// latest is the number of the last observation that has one, from 1, and count that of all the keys.
	latest, count int
	// isRegular says that two observations in a row have one, and spellsEmpty that one is 0 or empty.
	isRegular, spellsEmpty bool
}

// fillInOmitted has each whole observation give the keys that it has left out for being empty.
func (p play) fillInOmitted() {
	const fewest = 3
	if len(p.observations) < fewest {
		return
	}
	habits := map[blame.Key]*habit{}
	for i, o := range p.observations {
		visitKeys("", o.seen, o.given, func(shape blame.Key, value reflect.Value, within *strictjson.Outline) {
			if within.Members[shape.Name()] != nil {
				habits[shape] = cmp.Or(habits[shape], &habit{})
				habits[shape].note(i+1, value)
			}
		})
	}
	most := 0
	for _, o := range p.observations {
		most = max(most, o.breadth())
	}
	for _, o := range p.observations {
		if !o.gives("turn") || !o.gives("active") || !o.gives(p.life()) || 2*o.breadth() < most {
			continue
		}
		visitKeys("", o.seen, o.given, func(shape blame.Key, _ reflect.Value, within *strictjson.Outline) {
			if within.Members[shape.Name()] == nil && p.isLeftOutWhenEmpty(shape, habits[shape]) {
				within.Members[shape.Name()] = new(strictjson.Outline)
			}
		})
	}
}

func (h *habit) note(observation int, value reflect.Value) {
	h.isRegular = h.isRegular || h.count > 0 && h.latest == observation-1
	h.spellsEmpty = h.spellsEmpty || notation.Blank(value)
	h.latest = observation
	h.count++
}

// isLeftOutWhenEmpty wants a hand or a deck for both sides in most observations, since a log may
// show only that of the player who acts.
func (p play) isLeftOutWhenEmpty(shape blame.Key, h *habit) bool {
	if h == nil || !h.isRegular || h.spellsEmpty || slices.Contains(p.game.Marks(), shape.Name()) {
		return false
	}
	isHidden := shape == "*.hand" || shape == "*.deck"
	return !isHidden || 2*h.count > 3*len(p.observations)
}

// breadth counts the keys of both sides that an observation gives.
func (o observation) breadth() (keys int) {
	for _, p := range players {
		if side := o.given.Members[string(blame.Of(p))]; side != nil {
			keys += len(side.Members)
		}
	}
	return keys
}

// visitKeys calls visit with each key of each object that is given, but for the outcome. An
// object that gives nothing is an empty place.
func visitKeys(shape blame.Key, v reflect.Value, given *strictjson.Outline, visit func(blame.Key, reflect.Value, *strictjson.Outline)) {
	if given == nil {
		return
	}
	for i, entry := range given.Items {
		visitKeys(shape.With("*"), v.Index(i), entry, visit)
	}
	if len(given.Members) == 0 {
		return
	}
	for _, m := range jsonkey.Members(v) {
		switch {
		case shape == "" && (m.Key == "north" || m.Key == "south"):
			visitKeys("*", m.Value, given.Members[m.Key], visit)
		case shape == "" && (m.Key == string(blame.Outcome) || slices.Contains(undertest.Private, m.Key)):
		default:
			visitKeys(shape.With(m.Key), m.Value, given.Members[m.Key], visit)
			visit(shape.With(m.Key), m.Value, given)
		}
	}
}
