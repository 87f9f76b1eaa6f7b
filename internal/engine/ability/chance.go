package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Roll has chance pick a number from 0 to n-1, and tells that it has, but not which.
func (in *Interpreter) Roll(owner core.Player, n int) int {
	if n == 1 {
		return 0
	}
	in.tellRoll(owner, n)
	return in.ref.Chance.IntN(n)
}

// pickAtRandom returns some of a longer list, in the order in which chance has picked them.
func (in *Interpreter) pickAtRandom(owner core.Player, refs []Ref, picks int) []Ref {
	for done := range picks {
		left := refs[done:]
		in.tellPick(owner, left)
		i := in.ref.Chance.IntN(len(left))
		picked := left[i]
		copy(left[1:], left[:i])
		left[0] = picked
	}
	return refs[:picks]
}

// shuffleSearched shuffles a deck that an effect has looked through.
func (in *Interpreter) shuffleSearched(u *Use, e *effect) {
	looks := e.random > 0 || e.picks > 0 || e.filter != nil && !e.filter.onlyLimits
	if !looks || in.ref.Over() {
		return
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.target.Sides.Has(side == u.Owner) {
			zones.Shuffle(in.board.Pile(side, Deck), &in.ref.Chance)
			in.ref.Tell(in.scripts.Rules.Shuffle, "shuffle", "{player} shuffles the deck", referee.Facts{Player: side})
		}
	}
}
