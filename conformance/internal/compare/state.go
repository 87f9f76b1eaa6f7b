package compare

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A state is what can be seen of an engine.
type state struct {
	player core.Player
	// moves are those that it lists, sorted; spelt has their text by its folded form.
	moves []move
	spelt map[string]string
	// repeated is an action that is listed twice.
	repeated string
	// isSettled says that our engine waits for no choice in mid-resolution. Only then is
	// the other's position looked at.
	isSettled bool
	position  reflect.Value
}

// allows is true of any move, for an engine that cannot list them.
func (s state) allows(m move) bool {
	return s.spelt == nil || m.Player == s.player && s.spelt[spelling.Fold(m.Action)] != ""
}

func (s *state) list(engine core.Engine) error {
	player, actions, err := engine.Actions()
	if err != nil {
		return err
	}
	s.player = player
	s.spelt = map[string]string{}
	for _, action := range actions {
		folded := spelling.Fold(action)
		if s.spelt[folded] != "" {
			s.repeated = action
		}
		s.spelt[folded] = action
	}
	for _, folded := range slices.Sorted(maps.Keys(s.spelt)) {
		s.moves = append(s.moves, move{Player: player, Action: s.spelt[folded]})
	}
	return nil
}

// see looks at an engine of ours, which has a game and so no error.
func see(game *undertest.Game, ours core.Engine) (s state) {
	_ = s.list(ours)
	data, _ := ours.Position()
	s.isSettled = !bytes.Contains(data, []byte(`,"pending":`)) // in a name, the quotes would be escaped
	s.position, _ = suite.DecodePosition(game, data)
	return s
}

func (r *run) seeOurs() state { return see(r.Game, r.ours) }

func (r *run) seeTheirs() (s state, err error) {
	if !r.cannotList {
		err = s.list(r.Engine)
	}
	if errors.Is(err, errors.ErrUnsupported) {
		r.cannotList = true
		err = nil
	}
	if err == nil && r.at.isSettled {
		s.position, err = suite.ReadPosition(r.Game, r.Engine)
	}
	return s, err
}

// style leaves out what engines need not share.
func (r *run) style() notation.Style {
	style := notation.Style{Unordered: r.Game.Unordered(), Omitted: r.Game.Marks()}
	if r.shuffled != "" {
		style.Unordered = append(style.Unordered, r.shuffled)
	}
	if !r.RuleIDs {
		style.Omitted = append(style.Omitted, "rule")
	}
	return style
}

type kind uint8

const (
	breakdown kind = iota // an error, or a crash
	brokenInvariant
	otherPosition
	otherPlayer
	repeatedAction
	missingAction
	extraAction
	// These are found by trying their move.
	refusedAction
	acceptedAction
	changedByRefusal
)

// A finding is one way in which the engines differ.
type finding struct {
	kind kind
	keys []blame.Key
	// move is the one in dispute, if any, with our engine's refusal and the notes on it.
	move     move
	refusal  *core.Refusal
	notes    blame.Notes
	message  string
	breaches []blame.Breach
	// crashed says that the engine has hung, crashed or broken the protocol, and hung that it is the first.
	crashed, hung bool
}

// isTried reports whether a finding shows only when its move is tried.
func (f finding) isTried() bool {
	return f.move.Action != "" && f.kind != missingAction && f.kind != extraAction
}

func breakdownIn(doing string, err error) finding {
	return finding{
		kind:    breakdown,
		keys:    []blame.Key{blame.Reply},
		message: fmt.Sprintf("In %s: %v", doing, err),
		crashed: errors.Is(err, undertest.ErrEngine),
		hung:    errors.Is(err, os.ErrDeadlineExceeded),
	}
}

func (r *run) dispute(k kind, m move, refusal *core.Refusal, message string) finding {
	d := blame.Dispute{Setup: r.setup, Move: m, At: r.at.position.Interface(), Refusal: refusal}
	f := finding{kind: k, move: m, refusal: refusal, notes: blame.ReviewDispute(r.Checks, d), message: message}
	f.keys = []blame.Key{blame.Extra(m.Verb())}
	if k == missingAction || k == refusedAction {
		f.keys[0] = blame.Missing(m.Verb())
	}
	return f
}

// findings returns the first kind of difference that there is: in the position, in who
// acts, or in what they can do.
func (r *run) findings() []finding {
	ours, theirs := r.at, r.theirs
	if ours.isSettled {
		if keys := blame.Differ(r.style(), ours.position, theirs.position); len(keys) > 0 {
			return []finding{{kind: otherPosition, keys: keys}}
		}
	}
	switch {
	case theirs.spelt == nil:
		return nil
	case ours.player != theirs.player && len(ours.moves) > 0 && len(theirs.moves) > 0:
		message := fmt.Sprintf("%v must act, and the engine has %v.", ours.player, theirs.player)
		f := r.dispute(otherPlayer, theirs.moves[0], r.refusalOf(theirs.moves[0]), message)
		f.move = move{}
		return []finding{f}
	case theirs.repeated != "":
		message := fmt.Sprintf("The engine lists %q twice.", theirs.repeated)
		return []finding{{kind: repeatedAction, keys: []blame.Key{blame.Reply}, message: message}}
	}
	return r.disputes()
}

func (r *run) disputes() (found []finding) {
	for _, m := range r.at.moves {
		if !r.theirs.allows(m) {
			message := fmt.Sprintf("%q is legal, and the engine does not list it.", m.Action)
			found = append(found, r.dispute(missingAction, m, nil, message))
		}
	}
	for _, m := range r.theirs.moves {
		if !r.at.allows(m) {
			message := fmt.Sprintf("The engine lists %q, which it should not.", m.Action)
			found = append(found, r.dispute(extraAction, m, r.refusalOf(m), message))
		}
	}
	return found
}
