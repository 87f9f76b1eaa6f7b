package leftover_test

import (
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/leftover"
)

func TestOnlyWhatIsNotForgottenIsClearedAndOnlyOnce(t *testing.T) {
	var cleared []string
	leftover.Note(func() { cleared = append(cleared, "kept") })
	leftover.Note(func() { cleared = append(cleared, "forgotten") })()
	leftover.Clear()
	leftover.Clear()
	gametest.Equal(t, cleared, "[kept]")
}
