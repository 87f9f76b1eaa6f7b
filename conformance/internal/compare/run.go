package compare

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A moment is one comparison of the engines.
type moment struct {
	// notes are on the step that has led to it, or on the illegal action that was tried.
	notes blame.Notes
	// allowed are the notes that the last move would have had, if it had been disputed.
	allowed blame.Notes
	// ends says that they are complete, and not of a step that waits for a choice.
	ends bool
	// moved says that an action has been played since the last.
	moved bool
	// tried is the illegal move that the engine has been given, if that is what the moment is about.
	tried move
	// theirs is nil if the other engine has not been looked at.
	theirs *state
	found  []finding
}

// A visitor is shown each moment of a run. It returns errStop to end the play.
type visitor func(r *run, m moment) error

var errStop = errors.New("play has been stopped")

// A run is a script that both engines are playing.
type run struct {
	*comparer
	script
	visit   visitor
	setup   blame.Setup
	checker invariant.Checker
	ours    core.Engine

	// at is how our engine stands, and theirs how the other was last seen.
	at, theirs state
	// common are the moves that both allow, and earlier those that were legal a move ago.
	common, earlier []move
	// allowed is kept for the next moment.
	allowed blame.Notes
	// open is the step since the last settled position.
	open blame.Step
	// checkpoints are the settled positions on the way.
	checkpoints []checkpoint
	// parted says that the engines may rightly differ from here on.
	parted bool
	// shuffled, unless empty, is the key of the piles whose order is each engine's own.
	shuffled string
	// widestChoice is the most ways that a script has had to make its first move, or any choice.
	widestChoice int
	// overwork is how many more moves its long chains of effects count as, against a budget.
	overwork int
}

type checkpoint struct {
	position reflect.Value
	moves    int // that came before it
	// notes are on the step that led to it.
	notes blame.Notes
}

// newRun returns a run on an engine of ours that no other run is using.
func (c *comparer) newRun(s script, ours core.Engine, visit visitor) *run {
	s.moves = nil
	return &run{comparer: c, script: s, visit: visit, ours: ours}
}

// errImpossible is that of a position which our engine refuses: a scene's, or one that
// shrinking or an assumed option has made so.
var errImpossible = undertest.Unsupported("the cards make no position")

// begin loads both engines.
func (r *run) begin() error {
	if r.loadOurs(r.ours) != nil {
		return errImpossible
	}
	position := r.position.Interface()
	r.setup = blame.Setup{Cards: r.needed(), Options: r.ourOptions().JSON()}
	if err := r.KnowsPosition(position, r.setup.Cards); err != nil {
		return err
	}
	r.checker = r.Checks.Invariants().NewChecker(blame.Setup{Cards: r.setup.Cards, Options: r.options.JSON()})
	r.at = r.seeOurs()
	r.open = blame.Step{Setup: r.setup, Before: r.at.position.Interface(), Imagine: r.imagine}
	setup := core.Setup{Cards: strictjson.Encode(r.setup.Cards), Options: r.options.JSON()}
	return r.look("loading the position", r.Load(setup, position), nil)
}

func (r *run) imagine(position any, moves ...move) blame.Log {
	s := r.script
	s.position = reflect.ValueOf(position)
	s.moves = moves
	events, _ := s.replay(r.spare) // what is impossible has none
	return blame.LogOf(events)
}

// step plays a legal move. Neither engine has moved if the other refuses it, or if it would
// start an endless chain.
func (r *run) step(m move) error {
	r.allowed = r.dispute(missingAction, m, nil, "").notes
	if err := r.ours.Apply(m.Player, m.Action); err != nil {
		return err
	}
	events := eventsOf(r.ours)
	r.overwork += len(events) / blame.MostEvents
	if len(events) > blame.MostEvents {
		return r.takeBack(m)
	}
	err := r.Engine.Apply(m.Player, m.Action)
	if errors.As(err, new(*core.Refusal)) {
		f := r.dispute(refusedAction, m, nil, fmt.Sprintf("%q is legal, and the engine refuses it: %v", m.Action, err))
		if err := r.takeBack(m); err != nil {
			return err
		}
		return r.visit(r, moment{found: []finding{f}})
	}
	r.moves = append(r.moves, m)
	r.open.Moves = append(r.open.Moves, m)
	r.open.Events = append(r.open.Events, blame.LogOf(events)...)
	r.earlier = r.at.moves
	r.at = r.seeOurs()
	breaches := r.checker.Play(m)
	if r.isLeftToChance(events) && err == nil {
		return r.visit(r, moment{moved: true, found: withBreaches(nil, append(breaches, r.checkTheirs(r.checker)...))})
	}
	return r.look(fmt.Sprintf("applying %q", m.Action), err, breaches)
}

// checkTheirs shows a checker the other engine's position, unless that waits for a choice.
func (r *run) checkTheirs(checker invariant.Checker) []blame.Breach {
	var theirs state
	if theirs.list(r.Engine) != nil || r.isChoosing(theirs) {
		return nil
	}
	position, err := suite.ReadPosition(r.Game, r.Engine)
	if err != nil {
		return nil
	}
	return checker.See(invariant.OfEngine(r.Game, position.Interface()))
}

func (r *run) isChoosing(s state) bool {
	return slices.ContainsFunc(s.moves, r.Checks.Invariants().IsChoice)
}

// check shows the checker a position that has been compared. Where the engines agree, the marks
// of ours stand for theirs.
func (r *run) check(found []finding) (breaches []blame.Breach) {
	if r.isChoosing(r.at) || r.isChoosing(r.theirs) {
		return nil
	}
	if r.at.isSettled {
		breaches = r.checker.See(invariant.OfEngine(r.Game, r.theirs.position.Interface()))
	}
	if !slices.ContainsFunc(found, func(f finding) bool { return f.kind == otherPosition }) {
		r.checker.Assume(invariant.Shown{Position: r.at.position.Interface()})
	}
	return breaches
}

// withBreaches gives some breaches to the first of some findings, or to one of their own.
func withBreaches(found []finding, breaches []blame.Breach) []finding {
	if len(breaches) == 0 {
		return found
	}
	if len(found) == 0 || found[0].kind != otherPosition {
		found = slices.Insert(found, 0, finding{kind: brokenInvariant})
	}
	found[0].breaches = breaches
	return found
}

// takeBack undoes a move that only our engine has played, and keeps it from being picked again.
func (r *run) takeBack(m move) error {
	r.common = slices.DeleteFunc(r.common, func(other move) bool { return other == m })
	_, err := r.replay(r.ours)
	return err
}

// isLeftToChance reports whether each engine has rolled, or drawn from its own order. It also
// notes that they have parted there, or at a shuffle.
func (r *run) isLeftToChance(events []core.Event) bool {
	var shuffled [2]bool
	for _, e := range events {
		takes := r.Game.Draws(e) || e.Kind == ability.SearchEvent
		if e.Kind == ability.ChanceEvent || shuffled[e.Player] && takes {
			r.parted = true
			return true
		}
		if pile := r.Game.Shuffles(e); pile != "" {
			shuffled[e.Player] = true
			r.parted = true
			r.shuffled = pile
		}
	}
	return false
}

// look compares the engines, given the other's error from what it was doing.
func (r *run) look(doing string, err error, breaches []blame.Breach) error {
	if err == nil {
		doing = "reporting"
		r.theirs, err = r.seeTheirs()
	}
	if errors.Is(err, errors.ErrUnsupported) || err != nil && r.ctx.Err() != nil {
		return err
	}
	m := moment{notes: r.review(err == nil), allowed: r.allowed, ends: r.at.isSettled, moved: len(r.moves) > 0}
	if err != nil {
		m.found = []finding{breakdownIn(doing, err)}
	} else {
		m.theirs = &r.theirs
		m.found = r.findings()
		m.found = withBreaches(m.found, append(breaches, r.check(m.found)...))
		r.checkListed(m.found)
	}
	r.common = slices.DeleteFunc(slices.Clone(r.at.moves), func(m move) bool { return !r.theirs.allows(m) })
	if r.at.isSettled {
		r.checkpoints = append(r.checkpoints, checkpoint{r.at.position, len(r.moves), m.notes})
		r.open = blame.Step{Setup: r.setup, Before: r.at.position.Interface(), Imagine: r.imagine}
	}
	return r.visit(r, m)
}

// checkListed takes an action that only the other engine lists for one that it would take.
func (r *run) checkListed(found []finding) {
	for i, f := range found {
		if f.kind == extraAction {
			found[i].breaches = r.checker.Clone().Play(f.move)
		}
	}
}

func (r *run) review(isSeen bool) blame.Notes {
	r.open.After = r.at.position.Interface()
	r.open.Theirs = r.open.After
	if isSeen && r.at.isSettled {
		r.open.Theirs = r.theirs.position.Interface()
	}
	return blame.Review(r.Checks, r.open)
}
