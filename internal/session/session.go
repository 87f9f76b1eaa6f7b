// Package session keeps a game with its history, so that it can be narrated,
// taken back and saved.
package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/spec"
)

// A Session is one game on an engine of ours.
type Session struct {
	*games.Pool
	Engine core.Engine
	// Log has the start, and then each move.
	Log []Entry

	file      file
	moves     []string // as a file has them
	first     reflect.Value
	firstJSON json.RawMessage
}

// An Entry is a move and its events. That of the start has no action.
type Entry struct {
	Player core.Player
	Action string
	Events []core.Event
}

// Seen returns the events as a viewer may know them, or all of them for nil.
func (e Entry) Seen(viewer *core.Player) []core.Event {
	events := slices.Clone(e.Events)
	for i := 0; i < len(events) && viewer != nil; i++ {
		events[i] = events[i].For(*viewer)
	}
	return events
}

// An IllegalMove is the error for a move that the rules forbid.
type IllegalMove struct {
	Player core.Player
	Move   string
	*core.Refusal
}

func (e IllegalMove) Error() string {
	return fmt.Sprintf("%s is illegal: %v", spelling.Quote(e.Move), e.Refusal)
}

// Start begins a game from two decks.
func Start(pool *games.Pool, pair [2]json.RawMessage, seed uint64) (*Session, error) {
	s := &Session{Pool: pool, Engine: pool.Game.NewEngine()}
	s.file = file{Decks: &decks{pair[core.North], pair[core.South]}, Seed: spec.JSON(strconv.FormatUint(seed, 10))}
	_, err := mistake.Split(s.replay(nil))
	return s, err
}

func (s *Session) replay(moves []string) error {
	if err := s.file.start(s.Engine, s.Setup()); err != nil {
		return err
	}
	s.firstJSON, _ = s.Engine.Position() // a game is loaded
	s.first = reflect.New(s.Game.Position)
	s.moves, s.Log = nil, []Entry{{Events: s.events()}}
	for i, move := range moves {
		if err := s.Apply(move); err != nil {
			return mistake.At(err, "actions", i)
		}
	}
	return json.Unmarshal(s.firstJSON, s.first.Interface())
}

func (s *Session) events() []core.Event {
	events, _ := s.Engine.(core.Narrator).Events() // ours has no error
	return events
}

// Legal returns who must act, and their actions.
func (s *Session) Legal() (core.Player, []string) {
	player, actions, _ := s.Engine.Actions() // a game is loaded
	return player, actions
}

// Apply plays a move: an action, with its player in front if that is not the one who must act.
func (s *Session) Apply(move string) error {
	toAct, _ := s.Legal()
	player, action := core.SplitMove(spelling.Tidy(move), toAct)
	err := s.Engine.Apply(player, action)
	if refusal := new(core.Refusal); errors.As(err, &refusal) {
		return IllegalMove{player, move, refusal}
	} else if err != nil {
		return err
	}
	s.moves = append(s.moves, strings.ToLower(player.String())+": "+action)
	s.Log = append(s.Log, Entry{player, action, s.events()})
	return nil
}

// Undo takes back a player's last move and all since, and reports whether there was one.
func (s *Session) Undo(player core.Player) bool {
	for i, entry := range slices.Backward(s.Log[1:]) {
		if entry.Player == player {
			return s.replay(s.moves[:i]) == nil
		}
	}
	return false
}

// Decks returns the decks of a game that began from them.
func (s *Session) Decks() (pair [2]json.RawMessage, ok bool) {
	if s.file.Decks == nil {
		return pair, false
	}
	return [...]json.RawMessage{s.file.Decks.North, s.file.Decks.South}, true
}

// Position returns the position, hidden cards included.
func (s *Session) Position() json.RawMessage {
	position, _ := s.Engine.Position() // a game is loaded
	return position
}

// View returns a player's view.
func (s *Session) View(viewer core.Player) json.RawMessage {
	view, _ := s.Engine.(core.Viewer).View(viewer) // a game is loaded
	return view
}

// Outcome reports whether and how the game has ended.
func (s *Session) Outcome() core.Outcome {
	var keys struct{ Outcome core.Outcome }
	_ = json.Unmarshal(s.Position(), &keys) // our own JSON
	return keys.Outcome
}

// UsesSamples reports whether any of the game's cards is a sample, unchanged.
func (s *Session) UsesSamples() bool {
	samples := string(spec.JSON(s.Game.Samples()))
	return slices.ContainsFunc(spec.Needed(s.Cards, s.first.Interface()), func(card any) bool {
		return strings.Contains(samples, string(spec.JSON(card)))
	})
}
