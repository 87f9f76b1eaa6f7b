package anygame

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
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
	// Steps counts the start and each move, of each game so far.
	Steps() int
	// Log yields an entry for each of those from an index on, and several for one that has
	// thousands of events. It replays the record, which must not change meanwhile. Like Steps,
	// it is the referee's, and tells what is hidden.
	Log(from int) iter.Seq[Entry]
	// LogFor is Log as one seat may know it. It has no text of another's action, and no entry
	// for a move of which the seat learns nothing.
	LogFor(viewer core.Player, from int) iter.Seq[Entry]
	// Play plays the text of an action, for the player who must act or for the one in
	// front of it, as in "south: concede". An error changes nothing; that for a move
	// which the rules forbid is an [*IllegalMove].
	Play(move string) error
	// Apply is Play for a server: it plays an action for the given player and no other, and
	// returns its events, which [core.Events.BySeat] deals out. Its error can be shown to that
	// player. A saved game lists only the cards of its decks, so there the error does not tell
	// whether a card that the player cannot see exists.
	Apply(player core.Player, action string) (core.Events, error)
	// Undo takes back a player's last move of the current game, and all since. It
	// reports whether there was one.
	Undo(player core.Player) bool
	// HasDecks reports whether the game began from two decks, and not from a position.
	HasDecks() bool
	// Question returns the game as it stands, as the player who must act sees it. It is valid until the record changes.
	Question() (Question, error)
	// PositionFor returns the game as a position that can be shown to a player. Each card that they cannot
	// see is "?", and it has no chance. It fails if that position would not load, as while a hidden choice waits.
	PositionFor(viewer core.Player) (json.RawMessage, error)
	// Suggest returns the action that a bot would play now, from the view of the player who
	// must act. It guesses the hidden cards as Hint does.
	Suggest(bot Bot, seed uint64) (string, error)
	// Hint is the first action of [Question.Advise], for the player who must act and from their view
	// alone. It guesses the hidden cards from the game's decks or, without any, from the card set. The same
	// seed gives the same hint.
	Hint(seed uint64) (Hint, error)
	// SeriesOutcome returns how the series stands, and whether a second game has begun.
	// Where there is no series, it is unfinished.
	SeriesOutcome() (outcome core.Outcome, several bool)
	// UsesSamples reports whether the game has a sample card, unchanged.
	UsesSamples() bool
	// Marshal returns the saved game: one file with all that it needs, hidden cards
	// included.
	Marshal() ([]byte, error)
	// Save writes that file whole or not at all. It replaces a file only if this game continues
	// the one there, or if that is what it last saved. For any other the error wraps fs.ErrExist.
	Save(path string) error
	// Overwrite is Save that replaces any file, unless it is read-only.
	Overwrite(path string) error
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
	// Menu returns a screen for the player who must act.
	Menu() Menu
	// Solve is [solve.Turn].
	Solve(ctx context.Context, config solve.Config) (solve.Result[string], error)
	// Try plays some actions on a copy, each for whoever must act, and returns what happens.
	Try(line []string) ([]Entry, error)
}

// A Hint is advice on one decision.
type Hint struct {
	Action string
	// Win, unless nil, is a line that begins with the action and wins in this turn, whatever
	// is hidden.
	Win []string
	// Likely says, of a hint without one, that the action begins a win in this turn more often than not.
	Likely bool
	// Reason says why it is best, and Rulings are those that decide that.
	Reason  string
	Rulings []core.RuleID
}

// A Menu is a board in few lines, with the legal actions by card.
type Menu struct {
	Board   string
	Choices []Choice
	// Fixed says that each card keeps its place among the choices, whether or not it can be played.
	Fixed bool
	// Legend says how to read the choices' stats.
	Legend string
}

// A Choice is the legal actions that differ only in where they go. That of a card which
// cannot be played now has none.
type Choice struct {
	Name, Stats string
	Actions     []string
	// Places has where each action goes, such as "lane 2". Only a fixed menu has any.
	Places []string
}

// An Entry is a move and its events. That of a game's start has no action, nor has one that
// goes on with the events of the last.
type Entry struct {
	Player core.Player
	Action string
	Events []core.Event
}

// An IllegalMove is the error for a move that the rules forbid.
type IllegalMove struct {
	Player  core.Player
	Move    string
	Refusal *core.Refusal
	// Record is the one that refused it, which has all the moves before. It is nil for a question.
	Record Record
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
