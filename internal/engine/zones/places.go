package zones

import "math/bits"

// Places is a set of the places of a field or side, from 0 to 7. Its lists come
// from tables, as listing actions spends most of its time in loops over them.
type Places uint8

// FirstPlaces returns the places from 0 to count-1.
func FirstPlaces(count int) Places { return 1<<count - 1 }

// Except returns the set but for the places of another.
func (s Places) Except(other Places) Places { return s &^ other }

// Has reports whether a place is in the set.
func (s Places) Has(place uint8) bool { return s>>place&1 != 0 }

// With returns the set and a place.
func (s Places) With(place uint8) Places { return s | 1<<place }

// WithIf is With if a condition holds.
func (s Places) WithIf(place uint8, condition bool) Places {
	return s | Places(OneIf(condition))<<place
}

// OneIf returns 1 if a condition holds, and otherwise 0. It compiles to no branch, and most of
// the time of random play goes to branches that the processor has guessed wrongly.
func OneIf(condition bool) (n int) {
	if condition {
		n = 1
	}
	return n
}

// Without returns the set but for a place.
func (s Places) Without(place uint8) Places { return s &^ (1 << place) }

// Within reports whether each place is also in another set.
func (s Places) Within(other Places) bool { return s&^other == 0 }

// Count returns the size of the set.
func (s Places) Count() int { return len(lists[s]) }

// Span returns the number of places up to the highest of the set.
func (s Places) Span() int { return bits.Len8(uint8(s)) }

// FirstFree returns the lowest place that is not in the set, or 8.
func (s Places) FirstFree() uint8 { return uint8(bits.TrailingZeros8(uint8(^s))) }

// List returns the places in rising order. The list must not be changed.
func (s Places) List() []uint8 { return lists[s] }

// Choose returns each subset of 0, 1 or 2 places. The list must not be changed.
func (s Places) Choose(count int) []Places { return subsets[s][count] }

var lists, subsets = func() (lists [256][]uint8, subsets [256][3][]Places) {
	for s := range lists {
		subsets[s][0] = []Places{0}
		for place := range uint8(8) {
			if Places(s).Has(place) {
				for _, earlier := range subsets[s][1] {
					subsets[s][2] = append(subsets[s][2], earlier.With(place))
				}
				lists[s] = append(lists[s], place)
				subsets[s][1] = append(subsets[s][1], Places(0).With(place))
			}
		}
	}
	return lists, subsets
}()
