package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// ChanceEvent is the kind of event that tells that chance decides what follows.
const ChanceEvent = "chance"

// SearchEvent is the kind of event that tells that what follows depends on hidden cards which
// no action names.
const SearchEvent = "search"

const chancePicks = "Chance picks one of {n}"

// Roll has chance pick a number from 0 to n-1, and tells that it has, but not which.
func (in *Interpreter) Roll(owner core.Player, n int) int {
	if n == 1 {
		return 0
	}
	in.ref.Tell(in.scripts.Rules.Chance, ChanceEvent, chancePicks, referee.Facts{Player: owner, N: int32(n)})
	return in.ref.Chance.IntN(n)
}

// rollAmong is Roll for one of several things. Of cards in a hand or a deck only their holder
// is told, as their number says how many of the hidden cards fit.
func (in *Interpreter) rollAmong(owner core.Player, refs []Ref) int {
	if !refs[0].Pile().isHidden() {
		return in.Roll(owner, len(refs))
	}
	about := referee.Facts{Player: refs[0].Side(), N: int32(len(refs))}
	in.ref.Whisper(in.scripts.Rules.Chance, ChanceEvent, chancePicks, about)
	return in.ref.Chance.IntN(len(refs))
}

// pickAtRandom returns some of a longer list, in the order in which chance has picked them.
func (in *Interpreter) pickAtRandom(owner core.Player, refs []Ref, picks int) []Ref {
	for done := range picks {
		left := refs[done:]
		i := in.rollAmong(owner, left)
		picked := left[i]
		copy(left[1:], left[:i])
		left[0] = picked
	}
	return refs[:picks]
}

// tellSearch precedes an effect on a hand or a deck, but for a plain pick from the hand.
func (in *Interpreter) tellSearch(u *Use, e *effect) {
	isPlainPick := e.target.Pile == Hand && e.picks > 0 && e.filter == nil && !e.onlyCreatures
	if !e.target.Pile.isHidden() || isPlainPick {
		return
	}
	sentence := "{other} reaches into {player}'s hand"
	if e.target.Pile == Deck {
		sentence = "{other} reaches into {player}'s deck"
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.target.Sides.Has(side == u.Owner) {
			in.ref.Tell(u.Rule, SearchEvent, sentence, referee.Facts{Player: side, Other: u.Card})
		}
	}
}

// shuffleSearched shuffles a deck that an effect has looked through.
func (in *Interpreter) shuffleSearched(u *Use, e *effect) {
	looks := e.random+e.picks > 0 || e.filter != nil && !e.filter.onlyLimits
	if e.target.Pile != Deck || !looks || in.ref.Over() {
		return
	}
	for _, side := range referee.Sides(u.Owner) {
		if e.target.Sides.Has(side == u.Owner) {
			zones.Shuffle(in.board.Pile(side, Deck), &in.ref.Chance)
			in.ref.Tell(in.scripts.Rules.Shuffle, "shuffle", "{player} shuffles the deck", referee.Facts{Player: side})
		}
	}
}
