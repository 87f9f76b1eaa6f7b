package spelling_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

func TestNamesFoldAlike(t *testing.T) {
	gametest.Equal(t, spelling.Fold(" King’s \u00a0\tGUARD "), "king's guard")
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{
		"Huond": "Hound true", "ember": "Ember Drake true", "drake": "Ember Drake true", "xxxxx": "Hound false",
	} {
		nearest, similar := spelling.Nearest(word, []string{"Hound", "Ember Drake"})
		gametest.Equal(t, fmt.Sprint(nearest, " ", similar), want)
	}
}

func TestTextCannotSteerATerminal(t *testing.T) {
	gametest.Equal(t, spelling.Plain("a\x1b[2J\u202e\tb\n"), `a\u001b[2J\u202e b`+"\n")
	gametest.Equal(t, spelling.Quote(strings.Repeat("é", 101)), `"`+strings.Repeat("é", 100)+`"…`)
}

func TestNoPartOfACellRunsAsAFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"' =1": "'' =1", "a=1": "a=1", "＝1": "'＝1", "＋1": "'＋1", "－1": "'－1", "＠a": "'＠a", "-a;@b; +c": "'-a;'@b; +c",
	} {
		gametest.Equal(t, spelling.Defuse(cell), want)
		gametest.Equal(t, spelling.Undefuse(want), cell)
	}
}
