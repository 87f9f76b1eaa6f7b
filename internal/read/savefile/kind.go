package savefile

import (
	"io"

	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// The kinds of file that hold games. Each writes over its own kind alone.
var (
	Game    = safefile.Kind{Other: "is no saved game", Matches: isGame}
	Records = safefile.Kind{Other: "holds no records", Matches: holdsRecords}
)

func isGame(file io.Reader) bool {
	var old File
	data, err := textfile.ReadAll(file)
	return err == nil && strictjson.Decode(data, &old) == nil && (old.Position != nil || old.Decks != nil)
}

// holdsRecords goes by the first, as there may be any number.
func holdsRecords(file io.Reader) bool {
	for text, err := range Split(file) {
		first, _ := Read(text.Data) // what cannot be read is no record
		return err == nil && first.Observed != nil
	}
	return false
}
