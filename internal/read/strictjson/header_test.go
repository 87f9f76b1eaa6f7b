package strictjson_test

import (
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

func TestANewerFormatIsRefusedBeforeItsKeys(t *testing.T) {
	gametest.Errors(t,
		map[string]string{`{"novelty": 1, "format": 99}`: "from a newer version", `{"format": -1}`: "out of range"},
		func(file string) error { _, err := strictjson.ReadHeader([]byte(file)); return err })
}
