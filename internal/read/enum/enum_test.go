package enum_test

import (
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/enum"
)

func TestWordsReadInAnyStyle(t *testing.T) {
	names := enum.New[uint8]("stance", "attack", "face-down")
	var v uint8
	gametest.Equal(t, names.Unmarshal(&v, []byte("Face_Down")), "<nil>")
	gametest.Equal(t, []any{names.String(v), names.String(2), names.Check(2)}, "[face-down stance(2) unknown stance 2]")
	gametest.Equal(t, names.Unmarshal(&v, []byte("atack")), `unknown stance "atack"; did you mean "attack"?`)
}
