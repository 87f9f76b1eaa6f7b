package audit

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// A review keeps the doubts of a game that is studied, and checks its invariants. A replay
// that only skims has nil, whose methods do nothing.
type review struct {
	play
	checker invariant.Checker
	// open is the last step. It is reviewed once the next begins, or an observation comes.
	open    blame.Step
	isStart bool
	// startDecks are those of the start, until the checker has been told of it.
	startDecks [2]json.RawMessage
	// unsettled are the notes on earlier steps that no observation has settled.
	unsettled blame.Notes
	// latest are those on the last step, whatever has been observed since.
	latest blame.Notes
	// lasting are those on what positions do not show, of this turn and the two before it.
	lasting [3]blame.Notes
	turn    [2]any
	// steps and turns count those that have begun since the last observation.
	steps, turns int
	// shown is that observation, if no move has come since.
	shown *view
	story story
}

// begin takes down the cards, before a tracker hides any.
func (v *review) begin(r *replay) {
	if v == nil {
		return
	}
	named := []any{r.ours.OwnPosition()}
	for _, o := range v.observations {
		named = append(named, o.seen.Interface())
	}
	for i := range v.moves {
		if action, err := r.ours.OwnAction(r.move(i).Action); err == nil {
			named = append(named, action.(interface{ Card() string }).Card())
		}
	}
	if v.decks != nil {
		named = append(named, undertest.Names(v.game.InDecks(v.cards(), [...]json.RawMessage{v.decks.North, v.decks.South})))
	}
	v.open.Setup = v.with(undertest.Needed(v.cards(), named))
	v.open.Imagine = func(position any, moves ...blame.Move) blame.Log {
		_, events, _ := r.playFrom(copyOf(reflect.ValueOf(position)), moves) // what is impossible has none
		return blame.LogOf(events)
	}
	v.checker = v.checks.Invariants().NewChecker(blame.Setup{Cards: v.open.Cards, Options: v.declared})
}

// start takes down what has happened before the first move.
func (v *review) start(r *replay, decks [2]json.RawMessage) {
	if v == nil {
		return
	}
	v.amend(r)
	v.turn = suite.TurnOf(reflect.ValueOf(v.open.After))
	if v.isStart = v.decks != nil; v.isStart {
		v.startDecks = decks
		v.steps = 1
		v.open.Events = blame.LogOf(r.heard)
		v.story.add(anygame.Entry{Events: r.heard})
	}
}

// amend takes our position anew, after it has been changed from outside.
func (v *review) amend(r *replay) {
	if v != nil {
		v.open.After = r.at().Interface()
	}
}

// beginMove closes the open step, unless it waits for a choice.
func (v *review) beginMove(r *replay) {
	if v != nil && (v.isStart || !isPending(reflect.ValueOf(v.open.After))) {
		v.closeStep(r)
	}
}

// closeStep reviews the open step, which no observation follows.
func (v *review) closeStep(r *replay) {
	if v.isStart || len(v.open.Moves) > 0 {
		v.unsettled = rekey(v.reviewStep(r, v.open.After), same).With(v.spread(v.unsettled)).Distinct()
		v.forgetStep()
	}
}

func (v *review) forgetStep() {
	v.isStart = false
	v.open.Moves = nil
	v.open.Events = nil
}

// checkMove gives the checker a move, and all of the position before it that is not in doubt.
func (v *review) checkMove(r *replay, f *finding) {
	if v == nil {
		return
	}
	if len(v.open.Moves) == 0 && !v.checks.Invariants().IsChoice(f.move) {
		shown, doubts := v.shown, v.unsettled.Doubts
		isAborted := r.ours.Outcome().Result == core.Aborted
		v.checker.Assume(invariant.Shown{Position: v.open.After, Has: func(key blame.Key) bool {
			isInDoubt := slices.ContainsFunc(doubts, func(d blame.Doubt) bool {
				return len(d.Keys) == 0 || slices.ContainsFunc(d.Keys, key.Overlaps)
			})
			return !isAborted && (!isInDoubt || shown != nil && shown.has(key))
		}})
	}
	if f.Breaches = v.checker.Play(f.move); len(f.Breaches) > 0 {
		f.story = v.story.soFar()
	}
}

// endMove adds a move to the open step.
func (v *review) endMove(r *replay, m blame.Move) {
	if v == nil {
		return
	}
	if len(v.open.Moves) == 0 {
		v.open.Before = v.open.After
		v.steps++
	}
	v.open.Moves = append(v.open.Moves, m)
	v.open.Events = append(v.open.Events, blame.LogOf(r.heard)...)
	v.amend(r)
	v.shown = nil
	v.story.add(anygame.Entry{Player: m.Player, Action: m.Action, Events: r.heard})
}

// replaceEvents is told that the open step has been played again, by another roll.
func (v *review) replaceEvents(events []core.Event, after reflect.Value) {
	if v != nil {
		v.open.Events = blame.LogOf(events)
		v.open.After = after.Interface()
		v.story.replaceLast(len(v.open.Moves), events)
	}
}

// reviewStep returns the notes on the open step, given the other engine's position after it.
func (v *review) reviewStep(r *replay, theirs any) (notes blame.Notes) {
	parts := v.checks.Parts()
	v.open.Theirs = theirs
	switch {
	case len(v.open.Events) > blame.MostEvents || r.ours.Outcome().Result == core.Aborted:
		notes.Doubts = []blame.Doubt{blame.Blind(parts.Limits, blame.OurLimit)}
	case v.isStart:
		notes = v.checks.ReviewStart(v.open).WithEvents(v.open.Events, v.checks.InPlay())
	case len(v.open.Moves) > 0:
		notes = blame.Review(v.checks, v.open)
	default:
		return notes
	}
	if r.last.hasRolled || r.last.hasSearched || r.hasMixedPiles {
		notes.Doubts = append(notes.Doubts, blame.Blind(parts.Chance, blame.OwnChance))
	}
	for _, rule := range notes.Acted {
		r.acted[rule] = true
	}
	v.latest = notes
	v.keep(notes.Lasting())
	if turn := suite.TurnOf(reflect.ValueOf(v.open.After)); turn != v.turn {
		v.turn = turn
		v.turns++
		v.lasting = [...]blame.Notes{{}, v.lasting[0], v.lasting[1]}
	}
	return notes
}

func (v *review) keep(lasting blame.Notes) {
	if len(lasting.Doubts)+len(lasting.Clues) > 0 {
		v.lasting[0] = lasting.With(v.lasting[0]).Distinct()
	}
}

func (v *review) allLasting() blame.Notes { return v.lasting[0].With(v.lasting[1]).With(v.lasting[2]) }

// close reviews the last step, for the rules that have acted in it.
func (v *review) close(r *replay) {
	if v != nil && r.gap == 0 {
		v.closeStep(r)
	}
}
