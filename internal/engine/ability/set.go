package ability

import (
	"iter"
	"math/bits"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// A set is some players and places, with a bit for each index.
type set uint32

const (
	bothPlayers set = 1 | 1<<perSide
	northSide   set = 1<<perSide - 1
	everywhere      = ^set(0)
)

func only(index uint8) set { return 1 << (index % indexes) }

func sideOf(p core.Player) set { return northSide << indexOf(p, -1) }

// sidesOf returns some sides, as a card's owner sees them.
func sidesOf(sides vocabulary.Sides, owner core.Player) set {
	switch sides {
	case vocabulary.Own:
		return sideOf(owner)
	case vocabulary.Enemy:
		return ^sideOf(owner)
	}
	return everywhere
}

func (s set) has(index uint8) bool { return s&only(index) != 0 }

func (s set) count() int { return bits.OnesCount32(uint32(s)) }

// all yields the indexes in rising order.
func (s set) all(yield func(uint8) bool) {
	for s != 0 && yield(s.lowest()) {
		s &= s - 1
	}
}

// seenBy turns a set that has North's side first into one that has p's first, and back.
func (s set) seenBy(p core.Player) set { return set(bits.RotateLeft32(uint32(s), int(p)*perSide)) }

// from yields the indexes of one side, and then the other's.
func (s set) from(first core.Player) iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for turned := s.seenBy(first); turned != 0; turned &= turned - 1 {
			if !yield(turned.lowest() ^ uint8(first)*perSide) {
				return
			}
		}
	}
}

// first returns as many as count of the indexes, in the order of from.
func (s set) first(count int, side core.Player) set {
	rest := s.seenBy(side)
	for range count {
		rest &= rest - 1
	}
	return s &^ rest.seenBy(side)
}

func (s set) lowest() uint8 { return uint8(bits.TrailingZeros32(uint32(s))) % indexes }

func (s set) isOne() bool { return s != 0 && s&(s-1) == 0 }

// around returns the nearest member on each hand of an index, within its side.
func (s set) around(index uint8) (nearest set) {
	s &= sideOf(core.Player(index / perSide))
	if below := s & (only(index) - 1); below != 0 {
		nearest |= only(uint8(bits.Len32(uint32(below)) - 1))
	}
	if above := s & later(index); above != 0 {
		nearest |= only(above.lowest())
	}
	return nearest
}

// later returns the places of an index's side that come after it.
func later(index uint8) set { return everywhere << index << 1 & sideOf(core.Player(index/perSide)) }

// closedUp returns the set once the later places have each moved down, into an empty one.
func (s set) closedUp(empty uint8) set {
	moved := s & later(empty)
	return s&^moved | moved>>1
}
