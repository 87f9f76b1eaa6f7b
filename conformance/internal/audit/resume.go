package audit

import (
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/notation"
)

// adopt has our engine go on from the values that differ, and reports whether it can. Where
// either engine has stopped in mid-resolution, some values do not make a position.
func (r *replay) adopt(s sighting, f finding) bool {
	isMidway := isPending(s.ours) || isPending(s.seen) || r.ours.Outcome().Over() && r.applied < len(r.moves)
	r.emptyOmitted(s)
	if !isMidway && r.load(s.theirs) || r.restart(s.observation) {
		r.minutes.amend(r)
		return true
	}
	return r.resume(r.applied+1, f.notes.Doubts)
}

// resume goes on from the first whole position that is observed after some moves, and
// reports whether there is one. The doubts are those that stood when it had to stop.
func (r *replay) resume(after int, doubts []blame.Doubt) bool {
	for len(r.ahead) > 0 {
		o := r.ahead[0]
		if r.skipTo(o.after) != nil {
			return false
		}
		r.ahead = r.ahead[1:]
		r.Unchecked += o.values()
		if o.after >= after && r.restart(o) {
			r.minutes.restart(r, doubts)
			return true
		}
	}
	return false
}

// restart loads an observation as it stands, if it is of a whole position.
func (r *replay) restart(o observation) bool { return r.isWhole(o, r.at()) && r.load(o.seen) }

// isWhole reports whether an observation is of a whole position, so that a key which it leaves
// out is empty. It must give most of what we have, and the record must keep track of the rest.
func (p play) isWhole(o observation, ours reflect.Value) bool {
	for _, player := range players {
		given, omitted := p.sortKeys(o, ours, player)
		isUnwatched := func(m jsonkey.Member) bool { return !p.watches(m.Key) }
		if !o.gives(player, p.checks.Life()) || len(omitted) >= len(given) || slices.ContainsFunc(omitted, isUnwatched) {
			return false
		}
	}
	return o.given.Members["active"] != nil && o.given.Members["turn"] != nil
}

// sortKeys parts what a player has in a position, marks aside, by whether an observation gives it.
func (p play) sortKeys(o observation, at reflect.Value, player core.Player) (given, omitted []jsonkey.Member) {
	for _, m := range jsonkey.Members(member(at, string(blame.Of(player)))) {
		switch {
		case o.gives(player, m.Key):
			given = append(given, m)
		case !notation.Blank(m.Value) && !slices.Contains(p.game.Marks(), m.Key):
			omitted = append(omitted, m)
		}
	}
	return given, omitted
}

// emptyOmitted takes from the other engine's position what a whole observation has left out.
func (p play) emptyOmitted(s sighting) {
	if !p.isWhole(s.observation, s.ours) {
		return
	}
	for _, player := range players {
		_, omitted := p.sortKeys(s.observation, s.theirs, player)
		for _, m := range omitted {
			m.Value.SetZero()
		}
	}
}

// watches reports whether any observation has a key of either side.
func (p play) watches(key string) bool {
	return slices.ContainsFunc(p.observations, func(o observation) bool {
		return o.gives(players[0], key) || o.gives(players[1], key)
	})
}
