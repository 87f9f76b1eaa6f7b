package generate

import (
	"reflect"

	"github.com/duelrules/duelrules/core"
)

// A Source returns a number from 0 to n-1. Lower numbers give plainer cases, so that
// a failing case shrinks to a simple one.
//
// The seeds of "duelrules compare" rest on the order in which a generator draws them.
type Source interface{ IntN(n int) int }

// Pick returns an item of a list, or the zero value if it has none.
func Pick[T any](source Source, list []T) (item T) {
	if len(list) > 0 {
		item = list[source.IntN(len(list))]
	}
	return item
}

// Dice make the random choices that generators have in common.
type Dice struct{ Source }

// OneIn is true once in n times.
func (d Dice) OneIn(n int) bool { return d.IntN(n) == n-1 }

// UpTo returns a number from 0 to most, and favours low ones.
func (d Dice) UpTo(most int) int { return d.IntN(1 + d.IntN(most+1)) }

// Among returns one of some numbers.
func (d Dice) Among(numbers ...int) int { return Pick(d, numbers) }

// Seat returns a player.
func (d Dice) Seat() core.Player { return core.Player(d.IntN(2)) }

// Names returns count picks from some names, and none if there are none.
func (d Dice) Names(count int, from []string) (names []string) {
	for ; count > 0 && len(from) > 0; count-- {
		names = append(names, Pick(d, from))
	}
	return names
}

// Deal returns count names, none more than copies times, of which there must be enough.
func (d Dice) Deal(count, copies int, from []string) (names []string) {
	start := d.IntN(len(from))
	for i := range count {
		names = append(names, from[(start+i/copies)%len(from)])
	}
	return names
}

// Cross returns one of some structs, with some of its first fields taken from the others.
func Cross[T any](d Dice, all []T, fields int) T {
	crossed := Pick(d, all)
	v := reflect.ValueOf(&crossed).Elem()
	for i := range fields {
		if d.OneIn(4) {
			v.Field(i).Set(reflect.ValueOf(Pick(d, all)).Field(i))
		}
	}
	return crossed
}
