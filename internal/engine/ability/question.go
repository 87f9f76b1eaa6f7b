package ability

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Question is what a use waits for.
type Question uint8

// The questions.
const (
	NoQuestion Question = iota
	// Which asks for the chosen target, Whether if an optional effect is to happen, and Pick
	// for the next of an effect's picks.
	Which
	Whether
	Pick
)

// Candidates yields what a use can be aimed at, if one of its effects has a chosen target.
// Copies of a loose card come once.
func (in *Interpreter) Candidates(u *Use, yield func(Ref) bool) {
	script := in.script(u.Card)
	e := script.chooser(u.Effects)
	switch {
	case e == nil:
	case e.target.Pile != 0:
		in.candidatesInPile(u, e, yield)
	case e.deed.Needs == 0 && !in.NarrowsChoices():
		in.reach(u, &e.selection, yield)
	default:
		in.reach(u, &e.selection, func(r Ref) bool {
			changing := script.where(func(e *effect) bool { return e.target.Chosen && in.changes(e, r) })
			return changing&u.Effects == 0 || in.isWarded(u, r) || yield(r)
		})
	}
}

// candidatesInPile relies on a chosen card's being of one pile.
func (in *Interpreter) candidatesInPile(u *Use, e *effect, yield func(Ref) bool) {
	var cards [zones.PileCapacity]cardset.ID
	count, seen := 0, zones.Seen(0)
	in.reach(u, &e.selection, func(r Ref) bool {
		cards[count] = r.Card()
		count++
		return seen.Repeats(cards[:], count-1) || yield(r)
	})
}

// CountCandidates returns their number.
func (in *Interpreter) CountCandidates(u *Use) (count int) {
	e := in.script(u.Card).chooser(u.Effects)
	if e != nil && e.form == ofPlay && e.deed.Needs == 0 && !in.NarrowsChoices() {
		return in.selected(u, &e.selection).count()
	}
	in.Candidates(u, func(Ref) bool {
		count++
		return true
	})
	return count
}

// isWarded reports whether an effect in force keeps a use's card from choosing a thing.
func (in *Interpreter) isWarded(u *Use, r Ref) (warded bool) {
	if !in.NarrowsChoices() || r.Sort() == Loose {
		return false
	}
	chooser := in.cardOf(Dealer{Card: u.Card, Owner: u.Owner, Serial: u.Self.Serial()})
	in.influences(Ward, only(r.index()), Whole, func(f influence) { warded = warded || in.isBy(f, chooser) })
	return warded
}

func (in *Interpreter) needsAim(u *Use) bool {
	return !u.Marks.Has(aimed) && in.script(u.Card).choosing&u.Effects != 0
}

// aimUnasked aims a use that has at most one candidate, and reports whether it is aimed.
// Without any, it does nothing at all.
func (in *Interpreter) aimUnasked(u *Use) bool {
	if !in.needsAim(u) {
		return true
	}
	switch in.CountCandidates(u) {
	case 0:
		u.Effects = 0
	case 1:
		in.Candidates(u, func(r Ref) bool {
			u.Aim(r)
			return false
		})
	default:
		return false
	}
	return true
}

// Question returns what the queue's first use waits for, as it stands.
func (in *Interpreter) Question(u *Use) Question {
	if u.Effects == 0 || !in.stands(u) {
		return NoQuestion
	}
	switch e := in.first(u); {
	case in.needsAim(u):
		if in.CountCandidates(u) > 1 {
			return Which
		}
	case !u.Marks.Has(due):
	case e.isOptional && !u.Marks.Has(accepted):
		return Whether
	case len(in.picked) < int(e.picks) && !u.Marks.Has(stopped) && in.hasUnpicked(u, e):
		return Pick
	}
	return NoQuestion
}

// Asked returns who must answer its question.
func (in *Interpreter) Asked(u *Use) core.Player {
	if u.Effects != 0 && in.first(u).pickerFor(u.Owner) != u.Owner && in.Question(u) == Pick {
		return u.Owner.Opponent()
	}
	return u.Owner
}

// pickerFor returns who picks for an effect of an owner's. Unless the card says otherwise, only its holder
// picks from a hand.
func (e *effect) pickerFor(owner core.Player) core.Player {
	picker := e.picker
	if picker == 0 && e.target.Pile == Hand {
		picker = e.target.Sides
	}
	if picker == vocabulary.Enemy {
		return owner.Opponent()
	}
	return owner
}

// options yields the things among which its question picks. Loose cards come once each, in an
// order that tells nothing of their pile's.
func (in *Interpreter) options(u *Use, q Question, yield func(Ref) bool) {
	switch q {
	case Which:
		in.Candidates(u, yield)
	case Pick:
		var room pileRoom
		for _, r := range in.unpicked(room[:0], u, in.first(u)) {
			if !yield(r) {
				return
			}
		}
	}
}

func (in *Interpreter) isUnpicked(u *Use, e *effect, r Ref) bool {
	return in.changes(e, r) && (r.Sort() == Loose || !slices.ContainsFunc(in.picked, r.is) && !in.isWarded(u, r))
}

func (in *Interpreter) hasUnpicked(u *Use, e *effect) (found bool) {
	in.reach(u, &e.selection, func(r Ref) bool {
		found = in.isUnpicked(u, e, r)
		return !found
	})
	return found
}

func (in *Interpreter) unpicked(refs []Ref, u *Use, e *effect) []Ref {
	in.reach(u, &e.selection, func(r Ref) bool {
		if in.isUnpicked(u, e, r) {
			refs = append(refs, r)
		}
		return true
	})
	if e.target.Pile == 0 {
		return refs
	}
	owner := u.Owner
	slices.SortFunc(refs, func(a, b Ref) int {
		return cmp.Or(cmp.Compare(a.Side()^owner, b.Side()^owner), cmp.Compare(a.Card(), b.Card()))
	})
	return slices.Compact(refs)
}
