// Package fingerprint lets a search know a position that it has met before. A game writes its
// state as a key, with the functions here, and a [Printer] cuts that to a fixed size.
package fingerprint

import (
	"encoding/binary"
	"hash/maphash"
	"slices"
)

// A Print stands for a key. With 128 bits, no search is long enough to meet two alike by chance.
type Print [2]uint64

// AppendKey appends the print to another key.
func (p Print) AppendKey(key []byte) []byte {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(key, p[0]), p[1])
}

// Keyed is a game that can write its key.
type Keyed interface{ AppendKey(key []byte) []byte }

// A Printer makes prints, in memory that it reuses. Its zero value is ready for use.
type Printer struct{ key []byte }

var seeds = [...]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// Of returns the print of a game, which holds for this run of the program.
func (p *Printer) Of(game Keyed) Print {
	p.key = game.AppendKey(p.key[:0])
	return OfKey(p.key)
}

// OfKey returns the print of a key.
func OfKey(key []byte) Print {
	return Print{maphash.Bytes(seeds[0], key), maphash.Bytes(seeds[1], key)}
}

// Numbers appends some numbers to a key.
func Numbers(key []byte, numbers ...int32) []byte {
	for _, n := range numbers {
		key = binary.LittleEndian.AppendUint32(key, uint32(n))
	}
	return key
}

// Flags appends up to eight truths.
func Flags(key []byte, flags ...bool) []byte {
	var all byte
	for bit, isSet := range flags {
		if isSet {
			all |= 1 << bit
		}
	}
	return append(key, all)
}

// Cards appends a list of fewer than 256 cards.
func Cards[ID ~uint16](key []byte, cards []ID) []byte {
	key = append(key, byte(len(cards)))
	for _, card := range cards {
		key = binary.LittleEndian.AppendUint16(key, uint16(card))
	}
	return key
}

// Pile is Cards for a list whose order may not matter.
func Pile[ID ~uint16](key []byte, cards []ID, orderMatters bool) []byte {
	if orderMatters || len(cards) < 2 {
		return Cards(key, cards)
	}
	var room [64]ID
	sorted := append(room[:0], cards...)
	slices.Sort(sorted)
	return Cards(key, sorted)
}
