package audit

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
)

// What a review makes of an observation, and of a move that our engine refuses.

// isDistant reports whether more than a turn has gone by without the cards in play and the lives.
func (v *review) isDistant() bool {
	isSparse := !v.watches(v.inPlay()) || !v.watches(v.life())
	return v.turns > 1 || isSparse && len(v.unsettled.Doubts) > 0
}

// observe gives a finding its notes and its breaches, and settles the doubts that have been shown.
func (v *review) observe(r *replay, s sighting, f *finding) {
	if v == nil {
		return
	}
	v.open.After = s.ours.Interface()
	shown, lasting := v.viewOf(s), v.allLasting()
	last := v.reviewStep(r, s.theirs.Interface())
	isChoosing := isPending(s.ours) && (r.isChoiceNext() || r.applied == len(r.moves))
	if !isChoosing {
		f.Breaches = v.check(invariant.Shown{Position: s.theirs.Interface(), Has: shown.has})
	}
	if len(f.Keys)+len(f.Breaches) > 0 {
		v.describe(r, s, f, last.With(v.spread(v.unsettled)).With(lasting))
	}
	if isChoosing || isPending(s.ours) && len(f.Keys) == 0 { // the step goes on, and will be reviewed again
		return
	}
	v.learn(r, last, shown, f)
	v.settle(last, shown, f)
}

func (v *review) check(at invariant.Shown) []blame.Breach {
	if v.isStart {
		return v.checker.Start(v.startDecks, at)
	}
	return v.checker.See(at)
}

func (v *review) describe(r *replay, s sighting, f *finding, notes blame.Notes) {
	f.Notes = notes
	f.story = v.story.soFar()
	f.values = v.valuesOf(s, f.Keys)
	f.isDistant = v.isDistant()
	f.blameChance()
	if isPending(s.ours) && !isPending(s.seen) {
		f.hints = append(f.hints, fmt.Sprintf("%v still has a choice to make here.", r.ours.ToAct()))
	}
}

// learn takes a step as a test of the engine's readings if it alone lies between two observations.
func (v *review) learn(r *replay, last blame.Notes, shown *view, f *finding) {
	if v.steps != 1 || len(v.spread(v.unsettled).Wide()) > 0 {
		r.evidence.Count(last.With(v.spread(v.unsettled)), f.Keys)
		return
	}
	last.Tests = slices.DeleteFunc(last.Tests, func(test blame.Doubt) bool {
		return !shown.showsAll(test.Keys) || len(f.Breaches) > 0
	})
	r.evidence.Learn(last, f.Keys)
}

// settle drops the notes on what an observation has shown. If cards in play have differed, so may their marks.
func (v *review) settle(last blame.Notes, shown *view, f *finding) {
	all := last.With(v.unsettled).Distinct()
	if len(v.open.Moves) > 0 {
		all = last.With(v.spread(v.unsettled)).Distinct()
	}
	v.unsettled = rekey(all, shown.rest)
	if len(f.Keys) > 0 {
		v.unsettled.Doubts = rekey(all, shown.restAfterADifference).Doubts
		v.unsettled.Clues = nil
	}
	if overlap(f.Keys, []blame.Key{v.inPlay().With("*.card")}) {
		v.doubtMarks(f.Notes)
	}
	v.forgetStep()
	v.beginGap(shown)
}

func (v *review) doubtMarks(notes blame.Notes) {
	onActions := func([]blame.Key) ([]blame.Key, bool) { return []blame.Key{blame.Actions}, true }
	v.keep(rekey(blame.Notes{Doubts: reaching(notes, []blame.Key{v.inPlay()}).Doubts}, onActions))
}

func (v *review) beginGap(shown *view) {
	v.shown = shown
	v.story = story{}
	v.steps = 0
	v.turns = 0
}

// refuse gives its notes to a move that our engine refuses. Only a doubt about the grounds of
// the refusal can explain it.
func (v *review) refuse(r *replay, f *finding, mayLackUnseenCards bool) {
	if v == nil {
		return
	}
	v.closeStep(r)
	d := blame.Dispute{Setup: v.open.Setup, Move: f.move, At: v.open.After, Refusal: f.refusal}
	f.ended = r.ours.Outcome()
	own := blame.ReviewDispute(v.checks, d)
	f.Notes = own.With(v.bearingOn(v.checks.Grounds(d), f))
	f.story = v.story.soFar()
	f.isDistant = v.isDistant() && len(own.Doubts) == 0
	switch parts := v.checks.Parts(); {
	case f.ended.Result == core.Aborted:
		f.Doubts = []blame.Doubt{blame.Blind(parts.Limits, blame.OurLimit)}
	case mayLackUnseenCards:
		f.Doubts = []blame.Doubt{blame.Blind(parts.Chance, blame.OwnChance)}
	case f.impossible != nil && f.impossible.IsForeign:
		f.blameChance()
	}
}

// bearingOn returns the notes that are open on the grounds of a refusal.
func (v *review) bearingOn(grounds []blame.Key, f *finding) (notes blame.Notes) {
	if f.ended.Over() && v.shown != nil && v.shown.has(blame.Result) { // the record itself has the game over
		return notes
	}
	if len(grounds) > 0 {
		notes = reaching(v.unsettled, grounds).With(v.allLasting())
	}
	if slices.Contains(grounds, blame.Pending) || isPending(reflect.ValueOf(v.open.After)) { // which no observation shows
		notes = reaching(v.latest, []blame.Key{blame.Pending}).With(notes)
	}
	onPhase := func(keys []blame.Key) ([]blame.Key, bool) { return nil, slices.Contains(keys, "phase") }
	return notes.With(rekey(v.unsettled, onPhase))
}
