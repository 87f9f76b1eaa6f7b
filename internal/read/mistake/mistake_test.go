package mistake_test

import (
	"errors"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

func TestPlacesAddUp(t *testing.T) {
	cause := errors.New("bad")
	err := mistake.AtLine(3, mistake.At(mistake.At(cause, 2, "name"), "cards"))
	gametest.Equal(t, mistake.InFile("f", err), "f: line 3: cards[2].name: bad")
	gametest.Equal(t, []any{errors.Is(err, cause), mistake.Cause(err)}, "[true bad]")
	gametest.Equal(t, mistake.InFile("f", mistake.AtLine(1, mistake.At(nil, "key"))), "<nil>")
}

func TestUnknownWordsGetHelp(t *testing.T) {
	valid := []string{"attack", "defense"}
	gametest.Equal(t, mistake.Unknown("word", "atack", valid), `unknown word "atack"; did you mean "attack"?`)
	gametest.Equal(t, mistake.Unknown("word", "z", valid), `unknown word "z"; use one of: attack, defense`)
	gametest.Equal(t, mistake.Unknown("word", "z", nil), `unknown word "z"; there are none`)
}

func TestBoundsAreInclusive(t *testing.T) {
	gametest.Equal(t, mistake.First(mistake.Range("n", 1, 1, 1), mistake.Most("list", 2, 2)), "<nil>")
	gametest.Equal(t, mistake.Range("n", 4, 1, 3), "n: 4 is out of range; give 1 to 3")
}
