package zones

import "math/bits"

// Numbers is a set of numbers from 0 to 15, such as a card's abilities.
type Numbers uint16

// Has reports whether n is in the set.
func (s Numbers) Has(n uint8) bool { return s>>n&1 != 0 }

// With returns the set and n.
func (s Numbers) With(n uint8) Numbers { return s | 1<<n }

// Count returns the size of the set.
func (s Numbers) Count() int { return bits.OnesCount16(uint16(s)) }

// All yields the numbers in rising order.
func (s Numbers) All(yield func(uint8) bool) {
	for s != 0 && yield(uint8(bits.TrailingZeros16(uint16(s)))) {
		s &= s - 1
	}
}

// FirstNumbers returns the numbers from 0 to count-1.
func FirstNumbers(count int) Numbers { return 1<<count - 1 }

// Without returns the set but for n.
func (s Numbers) Without(n uint8) Numbers { return s &^ (1 << n) }

// First returns the lowest number of a set that has one.
func (s Numbers) First() uint8 { return uint8(bits.TrailingZeros16(uint16(s))) }

// Rest returns the set but for its lowest number. A loop by it is quicker than one by All.
func (s Numbers) Rest() Numbers { return s & (s - 1) }
