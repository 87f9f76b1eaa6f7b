package calls

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A Call is one request.
type Call struct {
	Name string
	// Request is JSON. It gives each file as its index in Files.
	Request []byte
	Files   []anygame.File
	// Progress, unless nil, is told how far a search is.
	Progress func(done, total int)

	notes []string
}

// A reply has a result or an error, and the notes that the command would print.
type reply struct {
	Result any      `json:"result"`
	Error  string   `json:"error,omitempty"`
	Notes  []string `json:"notes"`
}

var handlers = map[string]func(*Call) (any, error){
	"combat":  decoding(askCombat),
	"table":   decoding(askTable),
	"solve":   decoding(askSolve),
	"advise":  decoding(askAdvice),
	"resolve": decoding(askResolve),
	"rules":   decoding(askRules),
	"cards":   decoding(askCards),
	"deck":    decoding(askDeck),

	"about":   decoding(tellAbout),
	"catalog": decoding(listCatalog),
	"needed":  decoding(listNeeded),
	"open":    decoding(openSaved),
	"look":    decoding(look),
	"preview": decoding(preview),
	"lethal":  decoding(findLethal),
	"best":    decoding(findBest),
	"duel":    decoding(playDuel),
	"tables":  decoding(drawTables),
	"roster":  decoding(listRoster),
	"grid":    decoding(drawGrid),
}

func decoding[Request, Result any](handle func(*Call, Request) (Result, error)) func(*Call) (any, error) {
	return func(c *Call) (any, error) {
		var request Request
		if err := strictjson.Decode(c.Request, &request); err != nil {
			path, cause := mistake.Split(err) // its line would mean nothing to the caller
			return nil, fmt.Errorf("the request: %w", mistake.At(cause, path...))
		}
		return handle(c, request)
	}
}

// Reply returns the JSON that answers the call.
func (c *Call) Reply() []byte {
	c.notes = []string{}
	result, err := c.result()
	if err != nil {
		return strictjson.Encode(reply{Error: err.Error(), Notes: c.notes})
	}
	return strictjson.Encode(reply{Result: result, Notes: c.notes})
}

func (c *Call) result() (any, error) {
	handle := handlers[c.Name]
	if handle == nil {
		return nil, mistake.Unknown("call", c.Name, slices.Sorted(maps.Keys(handlers)))
	}
	for _, file := range c.Files {
		if len(file.Data) > limit.FileBytes {
			return nil, mistake.InFile(file.Name, textfile.ErrTooLarge)
		}
	}
	return handle(c)
}

func (c *Call) note(note string) { c.notes = append(c.notes, note) }

// file returns the file that a key of the request gives.
func (c *Call) file(key string, index *int) (anygame.File, error) {
	if index == nil || *index < 0 || *index >= len(c.Files) {
		return anygame.File{}, fmt.Errorf("the request needs a file as its %q", key)
	}
	return c.Files[*index], nil
}

// Setup is what a request is played with.
type Setup struct {
	Cards []int `json:"cards"`
	// Options each have the form NAME=VALUE.
	Options []string `json:"options"`
}

func (c *Call) request(setup Setup) (anygame.Request, error) {
	request := anygame.Request{Options: setup.Options, Note: c.note}
	for _, index := range setup.Cards {
		file, err := c.file("cards", &index)
		if err != nil {
			return request, err
		}
		request.Cards = append(request.Cards, file)
	}
	return request, nil
}

// OfGame is a request about one game.
type OfGame struct {
	Game string `json:"game"`
	Setup
}

func (c *Call) pool(r OfGame) (anygame.Pool, error) {
	request, err := c.request(r.Setup)
	if err != nil {
		return nil, err
	}
	return games.NewPool(r.Game, request)
}

// OfFile is a request about a saved game.
type OfFile struct {
	File *int `json:"file"`
	Setup
}

func (c *Call) saved(r OfFile) (anygame.File, anygame.Request, error) {
	file, badFile := c.file("file", r.File)
	request, badCards := c.request(r.Setup)
	return file, request, cmp.Or(badFile, badCards)
}

// deckLists keeps a nil for each list that is not given.
func (c *Call) deckLists(indexes []*int) ([]*anygame.File, error) {
	lists := make([]*anygame.File, len(indexes))
	for i, index := range indexes {
		if index == nil {
			continue
		}
		file, err := c.file("decks", index)
		if err != nil {
			return nil, err
		}
		lists[i] = &file
	}
	return lists, nil
}

// OfQuestion is a request about a position.
type OfQuestion struct {
	OfFile
	Decks []*int `json:"decks"`
	// InPlay says that the file is a game that is being played, so that only the view of its player counts.
	InPlay bool `json:"in_play"`
}

func (c *Call) question(r OfQuestion) (anygame.Question, error) {
	file, request, badFile := c.saved(r.OfFile)
	lists, badList := c.deckLists(r.Decks)
	if err := cmp.Or(badFile, badList); err != nil {
		return nil, err
	}
	if !r.InPlay {
		return games.OpenQuestion(file, request, lists)
	}
	record, err := anygame.OpenRecord(games.All, file, request)
	if err != nil {
		return nil, err
	}
	return record.Question()
}

// A seed is a whole number, or its digits in quotes, as JavaScript rounds large numbers.
type seed uint64

func (s *seed) UnmarshalJSON(data []byte) error {
	return (*core.Chance)(s).UnmarshalText(bytes.Trim(data, `"`))
}
