package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Roll has chance pick a number from 0 to n-1, and tells that it has, but not which.
func (in *Interpreter) Roll(owner core.Player, n int) int {
	if n == 1 {
		return 0
	}
	in.tellRoll(owner, n)
	return in.ref.Unknown.Roll(n, &in.ref.Chance)
}

// pickAtRandom returns some of a longer list, in the order in which chance has picked them.
func (in *Interpreter) pickAtRandom(owner core.Player, refs []Ref, picks int) []Ref {
	for done := range picks {
		left := refs[done:]
		in.tellPick(owner, left)
		i := in.rollAmong(left)
		picked := left[i]
		copy(left[1:], left[:i])
		left[0] = picked
	}
	return refs[:picks]
}

func (in *Interpreter) rollAmong(refs []Ref) int {
	if refs[0].Pile() == Deck {
		return in.ref.Unknown.RollInDeck(len(refs), &in.ref.Chance)
	}
	return in.ref.Unknown.Roll(len(refs), &in.ref.Chance)
}

// looks reports whether an effect on a deck looks through it.
func (e *effect) looks() bool {
	return e.random > 0 || e.picks > 0 || e.filter != nil && !e.filter.onlyLimits
}

// shuffleSearched shuffles a deck that an effect has looked through.
func (in *Interpreter) shuffleSearched(u *Use, e *effect) {
	if !e.looks() || in.ref.Over() {
		return
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.target.Sides.Has(side == u.Owner) {
			in.Shuffle(side)
			in.ref.Tell(in.scripts.Rules.Shuffle, "shuffle", "{player} shuffles the deck", referee.Facts{Player: side})
		}
	}
}

// Shuffle shuffles a side's deck, without an event.
func (in *Interpreter) Shuffle(side core.Player) {
	if !in.ref.Unknown.IsOpen() || in.ref.Unknown.Assumed().KnowsRolls { // so that the later rolls are the game's
		zones.Shuffle(in.board.Pile(side, Deck), &in.ref.Chance)
	}
	if in.ref.Unknown.ForgetsOrder() {
		in.board.Table().Shuffle(unknown.Side(side))
	}
}
