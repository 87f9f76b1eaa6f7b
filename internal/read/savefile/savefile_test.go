package savefile_test

import (
	"errors"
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

func TestASeedIsSavedInQuotes(t *testing.T) {
	saved, _ := savefile.File{Play: savefile.NewPlay(nil, nil, 1<<63)}.Marshal()
	gametest.Equal(t, strings.Contains(string(saved), `"seed": "9223372036854775808"`), "true")
}

func TestOnlyUneditedRecordsAreSigned(t *testing.T) {
	const record = `{"game": "shardbound", "position": {"turn": 3}, "actions": []}`
	data, err := savefile.Sign([]byte(record))
	gametest.Must(t, err)
	line := string(data)
	for text, want := range map[string]bool{
		line + line:                            true,
		strings.ReplaceAll(line, "\n", "\r\n"): true,
		record:                                 false,
		line + record:                          false,
		strings.Replace(line, `"turn":3`, `"turn":4`, 1): false,
	} {
		if savefile.IsSigned(strings.NewReader(text)) != want {
			t.Errorf("want %v of %s", want, text)
		}
	}
}

func TestAStreamIsSplitIntoItsGames(t *testing.T) {
	for stream, want := range map[string]string{
		"":                                     "[]",
		"{}\r\n\r\n{}":                         "[1 3]",
		"{\n\"note\": \"}\\\"\"\n}\n{\n}\n":    "[1 4]",
		"{\"a\": [\n{\"game\": 1}\n{}\n":       "[1 2 3]",       // the first is cut off
		"{}{} {\n}{}\r{}\n{}":                  "[1 1 1 2 2 3]", // joined without line feeds
		"{\"observed\": [\n{\"after\": 1}\n]}": "[1]",
	} {
		lines := []int{}
		for text, err := range savefile.Split(strings.NewReader(stream)) {
			if err != nil {
				t.Fatal(err)
			}
			lines = append(lines, text.Line)
		}
		gametest.Equal(t, lines, want)
	}
}
