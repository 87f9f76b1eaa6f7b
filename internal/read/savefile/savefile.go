// Package savefile reads and writes the file of a saved game, which docs/files.md
// describes. It leaves a game's own forms as JSON.
package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/fileformat"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A File is a saved game: a start, which is a position or two decks and a seed, and
// the moves from it.
type File struct {
	fileformat.Header
	Options  json.RawMessage `json:"options,omitempty"`
	Cards    json.RawMessage `json:"cards,omitempty"`
	Position json.RawMessage `json:"position,omitempty"`
	Play
	// NextGames are the later games of a series.
	NextGames []Play `json:"next_games,omitempty"`
}

// A Play is one game. It has no decks and no seed if it starts from the file's position.
type Play struct {
	Decks   *Decks          `json:"decks,omitempty"`
	Seed    json.RawMessage `json:"seed,omitempty"`
	Actions []string        `json:"actions"`
}

// Decks are those of the two players.
type Decks struct {
	North json.RawMessage `json:"north"`
	South json.RawMessage `json:"south"`
}

// NewPlay returns a game that has yet to have a move. Its seed is in quotes, as many
// readers of JSON round large numbers.
func NewPlay(north, south json.RawMessage, seed uint64) Play {
	return Play{Decks: &Decks{north, south}, Seed: strictjson.Encode(strconv.FormatUint(seed, 10))}
}

// Read reads a file's keys. [File.Check] says whether they go together.
func Read(data []byte) (f File, err error) {
	if _, err := fileformat.ReadHeader(data); err != nil {
		return f, err
	}
	err = strictjson.Decode(data, &f)
	return f, err
}

// Check refuses a file in which a game has no start, or two.
func (f *File) Check() error {
	switch {
	case (f.Position == nil) == (f.Decks == nil):
		return errors.New(`the file needs either a "position", or "decks" and a "seed"`)
	case (f.Seed == nil) != (f.Decks == nil):
		return errors.New(`"decks" and "seed" go together`)
	}
	for i, next := range f.NextGames {
		if next.Decks == nil || next.Seed == nil {
			return mistake.At(errors.New(`a next game needs "decks" and a "seed"`), "next_games", i)
		}
	}
	return nil
}

// Marshal returns the file in the newest format.
func (f File) Marshal() ([]byte, error) {
	f.Format = fileformat.Version
	f.Actions = append([]string{}, f.Actions...)
	f.NextGames = slices.Clone(f.NextGames)
	for i, next := range f.NextGames {
		f.NextGames[i].Actions = append([]string{}, next.Actions...)
	}
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(f); err != nil {
		return nil, err
	}
	if b.Len() > limit.FileBytes {
		return nil, fmt.Errorf("it would be %w", textfile.ErrTooLarge)
	}
	return b.Bytes(), nil
}

// CheckReplaceable refuses a path that holds some other file, so that a slip of the
// name does not cost a deck list or a card file.
func CheckReplaceable(path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // writing reports any trouble
	}
	var old File
	data, err := textfile.Read(path)
	if err == nil {
		err = strictjson.Decode(data, &old)
	}
	if err != nil || old.Position == nil && old.Decks == nil {
		return fmt.Errorf("%s exists and is no saved game; save under another name, or remove it", path)
	}
	return nil
}
