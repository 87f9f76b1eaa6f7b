package compare

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

type kind uint8

const (
	breakdown kind = iota // an error, a refusal of a listed action, a crash
	otherPosition
	otherPlayer
	missingAction
	extraAction
	repeatedAction
)

// A finding is one way in which the engines differ.
type finding struct {
	kind    kind
	action  string   // that one of them lacks
	parts   []string // of the position, that differ
	message string
	theirs  sight
}

// A sight is what can be seen of an engine.
type sight struct {
	player   core.Player
	actions  []string // folded and sorted
	spelt    map[string]string
	repeated string // an action that is listed twice
	// These are not looked at in the middle of a choice.
	position reflect.Value
	parts    map[string]string
}

// A run is a script that both engines are playing.
type run struct {
	*comparer
	script
	// checkpoints are the scripts from each settled position on the way.
	checkpoints []script
	// common are the moves that both list.
	common []move
	// parted says that the engines may rightly differ from here on.
	parted bool
	// shuffled, unless empty, is the key of the piles whose order is each engine's own.
	shuffled string
}

func (c *comparer) newRun(s script) *run {
	s.moves = nil
	return &run{comparer: c, script: s}
}

func (r *run) begin() ([]finding, error) {
	if err := r.load(r.ours); err != nil {
		return nil, err
	}
	return r.judge("loading the position", r.load(r.Engine))
}

func (r *run) step(m move) ([]finding, error) {
	if err := r.ours.Apply(m.player, m.action); err != nil {
		return nil, err
	}
	r.moves = append(r.moves, m)
	for i := range r.checkpoints {
		r.checkpoints[i].moves = append(r.checkpoints[i].moves, m)
	}
	err := r.Engine.Apply(m.player, m.action)
	var shuffled [2]bool
	for _, e := range eventsOf(r.ours) {
		if shuffled[e.Player] && r.Game.Draws(e) && err == nil {
			return nil, nil // parted: each has drawn from its own order
		}
		if pile := r.Game.Shuffles(e); pile != "" {
			shuffled[e.Player] = true
			r.parted = true
			r.shuffled = pile
		}
	}
	return r.judge(fmt.Sprintf("applying %q", m.action), err)
}

func eventsOf(ours core.Engine) []core.Event {
	events, _ := ours.(core.Narrator).Events() // ours has no error
	return events
}

func (r *run) style() notation.Style {
	style := notation.Style{Unordered: r.Game.Unordered(), Omitted: r.Game.Marks()}
	if r.shuffled != "" {
		style.Unordered = append(style.Unordered, r.shuffled)
	}
	return style
}

func (r *run) look(engine core.Engine, withParts bool) (s sight, err error) {
	var actions []string
	if s.player, actions, err = engine.Actions(); err != nil {
		return s, err
	}
	s.spelt = map[string]string{}
	for _, action := range actions {
		if s.spelt[spelling.Fold(action)] != "" {
			s.repeated = action
		}
		s.spelt[spelling.Fold(action)] = action
	}
	s.actions = slices.Sorted(maps.Keys(s.spelt))
	if withParts {
		s.position, err = suite.ReadPosition(r.Game, engine)
		s.parts = suite.Describe(r.style(), s.position)
		if outcome := suite.OutcomeOf(s.position); r.RuleIDs && outcome.Over() {
			s.parts["the outcome"] += ", by " + string(outcome.Rule)
		}
	}
	return s, err
}

// judge compares the engines, given the other's error from what it was doing.
func (r *run) judge(doing string, err error) ([]finding, error) {
	isSettled := settled(r.ours)
	ours, _ := r.look(r.ours, isSettled)                 // ours can be read
	if isSettled && !r.parted && len(ours.actions) > 0 { // a scenario cannot begin after the end
		r.checkpoints = append(r.checkpoints, script{cards: r.cards, options: r.options, position: ours.position})
	}
	var theirs sight
	if err == nil {
		doing = "reporting"
		theirs, err = r.look(r.Engine, isSettled)
	}
	switch {
	case errors.Is(err, errors.ErrUnsupported) || err != nil && r.ctx.Err() != nil:
		return nil, err
	case err != nil:
		return []finding{{kind: breakdown, message: fmt.Sprintf("In %s: %v", doing, err)}}, nil
	}
	r.common = r.common[:0]
	for _, action := range ours.actions {
		if theirs.spelt[action] != "" {
			r.common = append(r.common, move{ours.player, ours.spelt[action]})
		}
	}
	return differences(ours, theirs), nil
}

// differences returns the first kind of difference that there is: in the position, in
// who acts, or in what they can do.
func differences(ours, theirs sight) (found []finding) {
	find := func(k kind, action, format string, args ...any) []finding {
		return append(found, finding{kind: k, action: action, theirs: theirs, message: fmt.Sprintf(format, args...)})
	}
	if f := positionFinding(ours, theirs); len(f.parts) > 0 {
		return []finding{f}
	}
	if ours.player != theirs.player && len(ours.actions) > 0 && len(theirs.actions) > 0 {
		return find(otherPlayer, "", "%v must act, and the engine has %v.", ours.player, theirs.player)
	}
	if theirs.repeated != "" {
		return find(repeatedAction, "", "The engine lists %q twice.", theirs.repeated)
	}
	for _, action := range ours.actions {
		if text := ours.spelt[action]; theirs.spelt[action] == "" {
			found = find(missingAction, text, "%q is legal, and the engine does not list it.", text)
		}
	}
	for _, action := range theirs.actions {
		if text := theirs.spelt[action]; ours.spelt[action] == "" {
			found = find(extraAction, text, "The engine lists %q, which it should not.", text)
		}
	}
	return found
}

func positionFinding(ours, theirs sight) finding {
	f := finding{kind: otherPosition, theirs: theirs}
	for _, part := range slices.Sorted(maps.Keys(ours.parts)) {
		want, got := ours.parts[part], theirs.parts[part]
		if spelling.Fold(want) != spelling.Fold(got) {
			f.parts = append(f.parts, part)
			f.message += fmt.Sprintf("%s should be %s, and the engine has %s.\n", part, want, got)
		}
	}
	return f
}
