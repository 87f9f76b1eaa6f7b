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

// selects reports whether an effect on a pile takes other cards than its first.
func (e *effect) selects() bool {
	return e.random > 0 || e.picks > 0 || e.filter != nil && !e.filter.onlyLimits
}

// searches reports whether an effect looks through a whole deck.
func (e *effect) searches() bool { return e.target.Pile == Deck && e.selects() && !e.window.isOfTop() }

// shuffleSearched shuffles a deck that an effect has looked through, but for the cards that it has put back.
func (in *Interpreter) shuffleSearched(u *Use, e *effect) {
	if !e.searches() || in.ref.Over() {
		return
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.target.Sides.Has(side == u.Owner) {
			in.shuffle(side, e.places(u, in.board.Pile(side, Deck).Len()))
			in.tellShuffle(side)
		}
	}
}

// Shuffle shuffles a side's deck, without an event.
func (in *Interpreter) Shuffle(side core.Player) {
	in.shuffle(side, zones.FirstIndexes(in.board.Pile(side, Deck).Len()))
}

// shuffle is Shuffle for some places that lie together.
func (in *Interpreter) shuffle(side core.Player, places zones.Indexes) {
	isReal := !in.ref.Unknown.CanLearn() || in.ref.Unknown.Assumed().KnowsRolls // so that the later rolls are the game's
	if isReal && places != 0 {
		zones.Shuffle(in.board.Pile(side, Deck).Cards()[places.Lowest():places.Highest()+1], &in.ref.Chance)
	}
	if in.ref.Unknown.ForgetsOrder() {
		in.board.Table().Shuffle(unknown.Side(side), unknown.Places(^places))
	}
	in.board.Memory(side).ForgetDeck(places, zones.Everyone)
}
