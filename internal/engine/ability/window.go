package ability

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A window is the part of a deck that an effect reaches. It is kept in the use, and shrinks as cards leave it.
type window struct {
	// top is its size, unless it is the rest of the last one.
	top    uint8
	isRest bool
	// putsBack says that the effect moves cards within the deck, where it must not meet them again.
	putsBack bool
}

func windowOf(e *Effect, r *route) window {
	w := window{top: uint8(min(e.Top, zones.PileCapacity)), isRest: e.Rest}
	isWithin := r.leadsTo(TopZone) || r.leadsTo(BottomZone)
	w.putsBack = e.Target.Pile == Deck && isWithin && !r.Copies
	return w
}

func (w window) isOfTop() bool { return w.top > 0 || w.isRest }

// openDeck comes before an effect reaches into a deck. Nobody keeps track of one that is being searched.
func (in *Interpreter) openDeck(u *Use, e *effect) {
	if e.target.Pile != Deck {
		return
	}
	side := e.pileSide(u.Owner)
	size := uint8(in.board.Pile(side, Deck).Len())
	if e.searches() {
		in.board.Memory(side).ForgetDeck(zones.FirstIndexes(int(size)), zones.Everyone)
	}
	if e.window != (window{}) && !e.window.isRest {
		u.top, u.above = min(size, cmp.Or(e.window.top, size)), 0
	}
}

// pileSide returns whose hand or deck a selection is of.
func (s *selection) pileSide(owner core.Player) core.Player {
	if s.target.Sides == vocabulary.Enemy {
		return owner.Opponent()
	}
	return owner
}

// places returns those that a selection reaches of a pile that has some cards.
func (s *selection) places(u *Use, size int) zones.Indexes {
	if s.window == (window{}) {
		return zones.FirstIndexes(size)
	}
	end := max(0, size-int(u.above))
	return zones.FirstIndexes(end) &^ zones.FirstIndexes(max(0, end-int(u.top)))
}

// placesOf is places for the pile of a loose card.
func (in *Interpreter) placesOf(u *Use, e *effect, r Ref) zones.Indexes {
	if r.Pile() == 0 || r.Pile().isHistory() {
		return 0
	}
	return e.places(u, in.board.Pile(r.Side(), r.Pile()).Len())
}

// topmost returns the highest of some places that has a copy of a loose card, or -1.
func (in *Interpreter) topmost(r Ref, places zones.Indexes) int {
	for i, card := range slices.Backward(in.board.Pile(r.Side(), r.Pile()).Cards()) {
		if card == r.Card() && places.Has(i) {
			return i
		}
	}
	return -1
}
