package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/fileformat"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// A file is a saved game: a start, which is a position or two decks and a seed,
// and the moves from it. docs/files.md describes it.
type file struct {
	fileformat.Header
	Options  json.RawMessage `json:"options,omitempty"`
	Cards    json.RawMessage `json:"cards,omitempty"`
	Position json.RawMessage `json:"position,omitempty"`
	Decks    *decks          `json:"decks,omitempty"`
	Seed     json.RawMessage `json:"seed,omitempty"`
	Actions  []string        `json:"actions"`
}

type decks struct {
	North json.RawMessage `json:"north"`
	South json.RawMessage `json:"south"`
}

// Open reads a saved game or position, and replays its moves. The request's
// cards and options go over the file's.
func Open(path string, request games.Request) (*Session, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	s, err := Parse(data, request)
	if err != nil && !errors.As(err, new(requestError)) {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return s, err
}

// A requestError is about the request, and not the file.
type requestError struct{ error }

// Parse is Open for a file's bytes.
func Parse(data []byte, request games.Request) (*Session, error) {
	var f file
	if _, err := fileformat.ReadHeader(data); err != nil {
		return nil, err
	}
	if err := strictjson.Decode(data, &f); err != nil {
		return nil, err
	}
	game, err := f.check()
	if err == nil {
		request.Base = f.Cards
		request.Settings, err = f.settings(game, request.Settings)
	}
	if err != nil {
		return nil, strictjson.Locate(data, err)
	}
	pool, err := games.Open(game, request)
	if err != nil {
		return nil, requestError{err}
	}
	s := &Session{Pool: pool, Engine: game.NewEngine(), file: f}
	return s, strictjson.Locate(data, s.replay(f.Actions))
}

func (f *file) check() (*spec.Game, error) {
	game, err := games.All().Find(f.Game)
	switch {
	case f.Game == "":
		return nil, fmt.Errorf(`the file needs a "game": one of %s`, strings.Join(games.Names(), ", "))
	case err != nil:
		return nil, mistake.At(err, "game")
	case (f.Position == nil) == (f.Decks == nil):
		return nil, errors.New(`the file needs either a "position", or "decks" and a "seed"`)
	case (f.Seed == nil) != (f.Decks == nil):
		return nil, errors.New(`"decks" and "seed" go together`)
	}
	// An empty position shows the faults of the cards and options alone.
	return game, game.NewEngine().Load(core.Setup{Cards: f.Cards, Options: f.Options}, nil)
}

// settings returns the file's options, but for those that are set anew, and then those.
func (f *file) settings(game *spec.Game, anew []string) ([]string, error) {
	options := reflect.New(game.Options)
	values := map[string]json.RawMessage{}
	if f.Options != nil {
		if err := mistake.First(strictjson.Decode(f.Options, options.Interface()), json.Unmarshal(spec.JSON(options.Interface()), &values)); err != nil {
			return nil, err
		}
	}
	maps.DeleteFunc(values, func(name string, _ json.RawMessage) bool {
		return slices.ContainsFunc(anew, func(setting string) bool { return jsonkey.Form(strings.Split(setting, "=")[0]) == name })
	})
	return append(spec.Settings(values), anew...), nil
}

func (f *file) start(engine core.Engine, setup core.Setup) error {
	if f.Decks == nil {
		return engine.Load(setup, f.Position)
	}
	var seed core.Chance
	if err := seed.UnmarshalText(bytes.Trim(f.Seed, `"`)); err != nil {
		return mistake.At(err, "seed")
	}
	return mistake.At(engine.(core.Starter).Start(setup, f.Decks.North, f.Decks.South, uint64(seed)), "decks")
}

// Save writes the game as one file that holds all it needs, whole or not at all.
func (s *Session) Save(path string) error {
	if err := checkReplaceable(path); err != nil {
		return err
	}
	f := s.file
	f.Format, f.Game, f.Options, f.Cards = fileformat.Version, s.Game.Name, s.Options.JSON(), s.neededCards()
	if f.Actions = append([]string{}, s.moves...); f.Note == "" && s.UsesSamples() {
		f.Note = "It holds sample cards, whose numbers are not official."
	}
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(f); err != nil {
		return err
	}
	if b.Len() > limit.FileBytes {
		return fmt.Errorf("cannot write %s: it would be %w", path, textfile.ErrTooLarge)
	}
	return safefile.Write(path, b.Bytes())
}

// checkReplaceable keeps a slip of the name from costing a deck list or a card file.
func checkReplaceable(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // writing reports any trouble
	}
	var old file
	if data, err := textfile.Read(path); err != nil || strictjson.Decode(data, &old) != nil || old.Position == nil && old.Decks == nil {
		return fmt.Errorf("%s exists and is no saved game; save under another name, or remove it", path)
	}
	return nil
}

// neededCards returns the cards that the game names; or, where it drew from the
// whole set at its start, all of them; and any that a saved file had.
func (s *Session) neededCards() json.RawMessage {
	needed := spec.JSON(spec.Needed(s.Cards, s.first.Interface(), s.deckValues()))
	if s.Base == nil {
		trial := s.Game.NewEngine()
		if s.file.start(trial, core.Setup{Cards: needed, Options: s.Options.JSON()}) == nil {
			if position, _ := trial.Position(); bytes.Equal(position, s.firstJSON) { // a game is loaded
				return needed
			}
		}
	}
	return spec.JSON(s.Cards)
}

func (s *Session) deckValues() (values []any) {
	if decks, ok := s.Decks(); ok {
		for _, data := range decks {
			deck := reflect.New(s.Game.Deck)
			_ = strictjson.Decode(data, deck.Interface()) // the game has started from it
			values = append(values, deck.Interface())
		}
	}
	return values
}
