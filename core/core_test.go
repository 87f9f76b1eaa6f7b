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

func ExampleEvent_For() {
	event := core.Event{
		Rule:   "SHARD-2.4",
		Player: core.North,
		Card:   "Wither",
		Text:   "North draws Wither",
		Masked: "North draws a card",
	}
	fmt.Println(event.For(core.North))
	fmt.Println(event.For(core.South))
	// Output:
	// North draws Wither (SHARD-2.4)
	// North draws a card (SHARD-2.4)
}
