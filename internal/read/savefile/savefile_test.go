package savefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/savefile"
)

func TestAGameHasOneStart(t *testing.T) {
	gametest.Errors(t, map[string]string{
		`{}`:                                   "either",
		`{"position": {}, "decks": {}}`:        "either",
		`{"decks": {}}`:                        "go together",
		`{"position": {}, "next_games": [{}]}`: "next_games[0]: a next game needs",
	}, func(text string) error {
		f, err := savefile.Read([]byte(text))
		return errors.Join(err, f.Check())
	})
}

func TestOnlyASavedGameIsReplaced(t *testing.T) {
	saved, _ := savefile.File{Play: savefile.NewPlay(nil, nil, 1<<63)}.Marshal()
	gametest.Equal(t, strings.Contains(string(saved), `"seed": "9223372036854775808"`), "true")
	path := filepath.Join(t.TempDir(), "f")
	for text, replaceable := range map[string]bool{
		string(saved):   true,
		"":              true,
		"3 Hound":       false,
		`{"cards": []}`: false,
	} {
		err := errors.Join(os.WriteFile(path, []byte(text), 0o600), savefile.CheckReplaceable(path))
		if (err == nil) != replaceable {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
