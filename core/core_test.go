package core_test

import (
	"fmt"
	"testing"

	"github.com/duelrules/duelrules/core"
)

// Saved games depend on this sequence. The numbers are SplitMix64's published ones.
func TestChanceIsSplitMix64(t *testing.T) {
	chance := core.Chance(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := chance.Uint64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func ExampleEvents_BySeat() {
	picked := core.Events{{Player: core.North, Text: "North picks Wither to replace", Private: true}}
	drawn := core.Events{{Player: core.North, Text: "North draws Wither", Masked: "North draws a card"}}
	for _, ofAction := range []core.Events{picked, drawn} {
		for seat, events := range ofAction.BySeat() {
			fmt.Printf("To %v: %s\n", seat, events[0].Text)
		}
	}
	// Output:
	// To North: North picks Wither to replace
	// To North: North draws Wither
	// To South: North draws a card
	// To Onlooker: North draws a card
}
