package audit

import (
	"errors"
	"reflect"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// takeOver has our engine go on from the values that an observation has. Where only our
// engine has stopped, in mid-resolution or at an end, that takes a whole position.
func (r *replay) takeOver(s sighting, f *finding) {
	isAtTheEnd := r.applied == len(r.moves) && len(r.ahead) == 0
	if isAtTheEnd || r.isChoiceNext() {
		return
	}
	hasStopped := isPending(s.ours) || r.ours.Outcome().Over() && r.applied < len(r.moves)
	if hasStopped && r.restart(s.observation) || !hasStopped && r.load(s.theirs) {
		r.review.amend(r)
	} else {
		r.loseTrack(f)
	}
}

// loseTrack leaves our engine where it stands. The invariants are still checked.
func (r *replay) loseTrack(f *finding) {
	if r.unfollowed == 0 {
		r.followed = f.after
	}
	r.review.loseTrack(f)
	r.widenGap()
}

func (r *replay) widenGap() {
	r.gap++
	r.unfollowed++
	r.longestGap = max(r.longestGap, r.gap)
}

// skip passes over the next move, which must still be readable.
func (r *replay) skip(f *finding) error {
	if _, err := r.ours.OwnAction(f.move.Action); err != nil && !errors.As(err, new(*core.Refusal)) {
		return err
	}
	if !r.isChoiceNext() {
		r.widenGap()
	}
	r.review.skip(r, f)
	r.find(f)
	r.applied++
	return nil
}

// resume goes on from an observation after our engine has lost track, if it can.
func (r *replay) resume(o observation) {
	r.Unchecked += o.values()
	if r.isChoiceNext() {
		return
	}
	f := &finding{after: r.applied}
	r.review.see(o, f)
	r.find(f)
	if r.restart(o) {
		r.gap = 0
		r.last = lastStep{}
		r.review.restart(r, o)
	}
}

// restart lays an observation over our position, if it is whole enough to go on from. What it
// leaves out of the turn's own keys is at its default.
func (r *replay) restart(o observation) bool {
	if !o.gives("turn") || !o.gives("active") || !o.gives(r.life()) || !r.watches(r.inPlay()) {
		return false
	}
	r.show(o.claims())
	at := r.at()
	for _, m := range jsonkey.Members(at) {
		isOfTheTurn := m.Key != "north" && m.Key != "south" && m.Value.Kind() != reflect.Slice || m.Key == "pending"
		if isOfTheTurn {
			m.Value.SetZero()
		}
	}
	theirs, _ := o.over(at, nil)
	return r.load(theirs)
}
