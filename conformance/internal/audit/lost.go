package audit

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/core/anygame"
)

// What a review does while our engine has lost track of a game.

// loseTrack leaves all in the doubt of the finding at which our engine has had to stop.
func (v *review) loseTrack(f *finding) {
	if v == nil {
		return
	}
	var bearing blame.Notes
	for _, d := range f.Doubts {
		if d.BearsOn(f.Keys) {
			d.Keys = nil
			bearing.Doubts = append(bearing.Doubts, d)
		}
	}
	v.unsettled = bearing.With(v.unsettled).Distinct()
	v.forgetStep()
	v.shown = nil
	if f.move.Action != "" {
		v.story.add(anygame.Entry{Player: f.move.Player, Action: f.move.Action})
		return
	}
	turn := []blame.Key{"turn", "active"}
	if !overlap(f.Keys, turn) && !slices.ContainsFunc(f.Doubts, func(d blame.Doubt) bool { return d.BearsOn(turn) }) {
		v.checker.Assume(invariant.Shown{Position: v.open.After,
			Has: func(key blame.Key) bool { return slices.Contains(turn, key) }})
	}
}

// skip checks a move that our engine cannot play. A record need not say whose it is.
func (v *review) skip(r *replay, f *finding) {
	if v == nil {
		return
	}
	if !v.namesPlayer(r.applied) {
		v.checker = v.checks.Invariants().NewChecker(blame.Setup{Cards: v.open.Cards, Options: v.declared})
	} else if f.Breaches = v.checker.Play(f.move); len(f.Breaches) > 0 {
		f.story = v.story.soFar()
	}
	v.story.add(anygame.Entry{Player: f.move.Player, Action: f.move.Action})
}

// see checks an observation that our engine has no position for.
func (v *review) see(o observation, f *finding) {
	if v == nil {
		return
	}
	f.Breaches = v.checker.See(invariant.Shown{Position: o.seen.Interface(), Has: o.gives})
	f.story = v.story.soFar()
	v.story = story{}
}

// restart keeps in doubt all that the observation from which our engine goes on has left out.
func (v *review) restart(r *replay, o observation) {
	if v == nil {
		return
	}
	v.amend(r)
	shown := v.viewOf(sighting{o, r.at(), r.at()})
	if member(o.seen, "phase").IsValid() && !v.watches("phase") {
		shown.hidden = append(shown.hidden, "phase")
	}
	v.turn = suite.TurnOf(r.at())
	v.doubtMarks(v.unsettled)
	v.unsettled = blame.Notes{Doubts: rekey(v.unsettled, shown.restAfterADifference).Doubts}
	v.beginGap(shown)
}
