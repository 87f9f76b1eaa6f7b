// Package savefile reads and writes the file of a saved game, which docs/files.md
// describes. It leaves a game's own forms as JSON.
package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A File is a saved game: a start, which is a position or two decks and a seed, and
// the moves from it.
type File struct {
	strictjson.Header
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
	// Observed is what another engine saw. Only an audit looks at it.
	Observed []Observation `json:"observed,omitempty"`
}

// An Observation is some keys of the position after a number of actions.
type Observation struct {
	After    *int            `json:"after"`
	Position json.RawMessage `json:"position"`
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
	err = strictjson.Decode(data, &f)
	if err == nil && f.Format >= 0 && f.Format <= strictjson.FormatVersion {
		return f, nil
	}
	if holdsSeveral(data) {
		return f, errors.New(`the file has several games, which only "duelrules audit" reads; ` +
			"to open one, put it in a file of its own")
	}
	_, badHeader := strictjson.ReadHeader(data)
	return f, mistake.First(badHeader, err)
}

// holdsSeveral reports whether a file begins with two whole objects.
func holdsSeveral(data []byte) bool {
	objects := json.NewDecoder(bytes.NewReader(data))
	var first, second struct{}
	return objects.Decode(&first) == nil && objects.Decode(&second) == nil
}

// Check refuses a file in which a game has no start, or two.
func (f *File) Check() error {
	if err := f.CheckRecord(); err != nil {
		return err
	}
	if f.Decks != nil && f.Seed == nil {
		return errors.New(`"decks" and "seed" go together; only "duelrules audit" can do without the seed`)
	}
	for i, next := range f.NextGames {
		if next.Seed == nil {
			return mistake.At(errNextGame, "next_games", i)
		}
	}
	return nil
}

var errNextGame = errors.New(`a next game needs "decks" and a "seed"`)

// CheckRecord is Check for an audit, in which decks need no seed.
func (f *File) CheckRecord() error {
	switch {
	case f.Position != nil && f.Decks != nil:
		return errors.New(`a game starts from either a "position" or "decks", and this has both`)
	case f.Position == nil && f.Decks == nil:
		return errors.New(`a game needs a start: either a "position" or "decks"`)
	case f.Seed != nil && f.Decks == nil:
		return errors.New(`"decks" and "seed" go together`)
	}
	for i, next := range f.NextGames {
		err := next.checkObserved()
		if next.Decks == nil {
			err = errNextGame
		}
		if err != nil {
			return mistake.At(err, "next_games", i)
		}
	}
	return f.checkObserved()
}

func (p *Play) checkObserved() error {
	for i, o := range p.Observed {
		switch {
		case o.After == nil || o.Position == nil:
			return mistake.At(errors.New(`an observation needs "after" and a "position"`), "observed", i)
		case *o.After < 0 || *o.After > len(p.Actions):
			err := fmt.Errorf("%d is out of range; the game has %s", *o.After, prose.Count(len(p.Actions), "action"))
			return mistake.At(err, "observed", i, "after")
		}
	}
	return nil
}

// TakeBack keeps the first actions, and what was observed of them.
func (p *Play) TakeBack(kept int) {
	p.Actions = p.Actions[:kept]
	p.Observed = slices.DeleteFunc(slices.Clone(p.Observed), func(o Observation) bool { return *o.After > kept })
}

// Marshal returns the file in the newest format.
func (f File) Marshal() ([]byte, error) {
	f.Format = strictjson.FormatVersion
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
