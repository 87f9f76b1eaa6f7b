package audit

import (
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
)

// adopt has our engine go on from the values that differ, and reports whether it can. Where
// either engine has stopped in mid-resolution, some values do not make a position.
func (r *replay) adopt(s sighting) bool {
	isMidway := isPending(s.ours) || isPending(s.seen) || r.ours.Outcome().Over() && r.applied < len(r.moves)
	if !isMidway && r.load(s.theirs) || r.restart(s.observation) {
		r.minutes.amend(r)
		return true
	}
	return r.resume(r.applied + 1)
}

// resume goes on from the first whole position that is observed after some moves, and
// reports whether there is one.
func (r *replay) resume(after int) bool {
	for len(r.ahead) > 0 {
		o := r.ahead[0]
		if r.skipTo(o.after) != nil {
			return false
		}
		r.ahead = r.ahead[1:]
		r.Unchecked += o.values()
		if o.after >= after && r.restart(o) {
			r.minutes.restart(r)
			return true
		}
	}
	return false
}

// restart loads an observation as it stands, if it is of a whole position.
func (r *replay) restart(o observation) bool {
	ours := r.at()
	for _, p := range players {
		if !o.gives(p, r.checks.Life()) || !r.watchesAll(member(ours, string(blame.Of(p)))) {
			return false
		}
	}
	return o.given.Members["active"] != nil && o.given.Members["turn"] != nil && r.load(o.seen)
}

// watchesAll reports whether the record keeps track of all that one of our sides has. Then a
// key that it leaves out is empty.
func (p play) watchesAll(side reflect.Value) bool {
	return !slices.ContainsFunc(jsonkey.Members(side), func(m jsonkey.Member) bool {
		return !notation.Blank(m.Value) && !slices.Contains(p.game.Marks(), m.Key) && !p.watches(m.Key)
	})
}

// watches reports whether any observation has a key of either side.
func (p play) watches(key string) bool {
	return slices.ContainsFunc(p.observations, func(o observation) bool {
		return o.gives(players[0], key) || o.gives(players[1], key)
	})
}
