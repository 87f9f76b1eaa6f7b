package anygame

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Record is a game with its history, so that it can be narrated, taken back and
// saved. It is not safe for concurrent use.
type Record interface {
	// Pool returns the game, with what it is played with.
	Pool() Pool
	// State returns the game as it stands. It is valid until the record changes.
	State() State
	// Log returns the start and then each move, of each game so far. The entries are
	// the record's own, and must not be changed.
	Log() []Entry
	// Play plays the text of an action, for the player who must act or for the one in
	// front of it, as in "south: concede". An error changes nothing; that for a move
	// which the rules forbid is an [*IllegalMove].
	Play(move string) error
	// Undo takes back a player's last move of the current game, and all since. It
	// reports whether there was one.
	Undo(player core.Player) bool
	// HasDecks reports whether the game began from two decks, and not from a position.
	HasDecks() bool
	// Suggest returns the action that one of the [Bots] would play now, from the view
	// of the player who must act. Without decks to assume, any bot picks at random.
	Suggest(bot string, seed uint64) (string, error)
	// SeriesOutcome returns how the series stands, and whether a second game has begun.
	// Where there is no series, it is unfinished.
	SeriesOutcome() (outcome core.Outcome, several bool)
	// UsesSamples reports whether the game has a sample card, unchanged.
	UsesSamples() bool
	// Marshal returns the saved game: one file with all that it needs, hidden cards
	// included.
	Marshal() ([]byte, error)
	// Save writes that file whole or not at all, and never over one that is no saved game.
	Save(path string) error
}

// A State is any game's Game, to be looked at. Methods of the same name have the
// same contracts.
type State interface {
	ToAct() core.Player
	// Actions returns the text of each legal action.
	Actions() []string
	// Foresee words the preview of one of those in a line, and is "" if it has none.
	Foresee(action string) string
	Outcome() core.Outcome
	Position() json.RawMessage
	View(viewer core.Player) (json.RawMessage, error)
	Board(viewer core.Player) string
	FullBoard() string
}

// An Entry is a move and its events. That of a game's start has no action.
type Entry struct {
	Player core.Player
	Action string
	Events []core.Event
}

// For returns the entry as one player may see it. It leaves out the opponent's private
// events, and the text of their action, which can name a hidden card.
func (e Entry) For(viewer core.Player) Entry {
	seen := Entry{Player: e.Player}
	if viewer == e.Player {
		seen.Action = e.Action
	}
	for _, event := range e.Events {
		if !event.Private || event.Player == viewer {
			seen.Events = append(seen.Events, event.For(viewer))
		}
	}
	return seen
}

// An IllegalMove is the error for a move that the rules forbid.
type IllegalMove struct {
	Player  core.Player
	Move    string
	Refusal *core.Refusal
}

// Error returns the move and the refusal.
func (e *IllegalMove) Error() string {
	return fmt.Sprintf("%s is illegal: %v", spelling.Quote(e.Move), e.Refusal)
}

// Unwrap returns the refusal.
func (e *IllegalMove) Unwrap() error { return e.Refusal }

// OpenRecord has whichever of some rulesets a saved game names open it.
func OpenRecord(rulesets []Ruleset, file File, request Request) (Record, error) {
	ruleset, err := rulesetOf(rulesets, file.Data)
	if err != nil {
		return nil, mistake.InFile(file.Name, err)
	}
	return ruleset.OpenRecord(file, request)
}

func rulesetOf(rulesets []Ruleset, data []byte) (Ruleset, error) {
	saved, err := savefile.Read(data)
	if err != nil {
		return nil, err
	}
	if saved.Game == "" {
		return nil, fmt.Errorf(`the file needs a "game": one of %s`, strings.Join(names(rulesets), ", "))
	}
	ruleset, err := Find(rulesets, saved.Game)
	return ruleset, strictjson.Locate(data, mistake.At(err, "game"))
}
