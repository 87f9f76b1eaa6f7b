package ability

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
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

// Candidates returns what a use can be aimed at, if one of its effects has a chosen target.
func (t *Table) Candidates(u *Use) []Ref {
	e := t.script(u).chooser(u.Effects)
	if e == nil {
		return nil
	}
	return slices.DeleteFunc(t.reach(u, &e.Target, e.filter), func(r Ref) bool {
		changing := t.script(u).where(func(e *effect) bool { return e.Target.Chosen && t.changes(e, r) })
		return changing&u.Effects == 0
	})
}

// aimUnasked aims a use that has at most one candidate, and reports whether it is aimed.
// Without any, it does nothing at all.
func (t *Table) aimUnasked(u *Use) bool {
	if u.Marks.Has(aimed) || t.script(u).chooser(u.Effects) == nil {
		return true
	}
	switch candidates := t.Candidates(u); len(candidates) {
	case 0:
		u.Effects = 0
	case 1:
		t.Aim(u, candidates[0])
	default:
		return false
	}
	return true
}

// Question returns what a use waits for, as it stands.
func (t *Table) Question(u *Use) Question {
	e := t.first(u)
	switch {
	case e == nil || !t.Asks || !t.stands(u):
		return NoQuestion
	case !u.Marks.Has(aimed) && t.script(u).chooser(u.Effects) != nil:
		if len(t.Candidates(u)) > 1 {
			return Which
		}
	case !u.Marks.Has(due):
	case e.Optional && !u.Marks.Has(accepted):
		return Whether
	case len(u.picked) < e.Picks && !u.Marks.Has(stopped) && len(t.unpicked(u, e)) > 0:
		return Pick
	}
	return NoQuestion
}

// Asked returns who must answer a use's question. Only its holder picks from a hand.
func (t *Table) Asked(u *Use) core.Player {
	if e := t.first(u); t.Question(u) == Pick && e.Target.Pile == Hand && e.Target.Sides == vocabulary.Enemy {
		return u.Owner.Opponent()
	}
	return u.Owner
}

// Options returns the things among which a use's question picks. Loose cards come once each,
// in an order that tells nothing of their pile's.
func (t *Table) Options(u *Use) []Ref {
	switch t.Question(u) {
	case Which:
		return t.Candidates(u)
	case Pick:
		return t.unpicked(u, t.first(u))
	}
	return nil
}

func (t *Table) unpicked(u *Use, e *effect) []Ref {
	refs := t.changeable(u, e, e.filter)
	if e.Target.Pile == 0 {
		return slices.DeleteFunc(refs, func(r Ref) bool { return slices.ContainsFunc(u.picked, r.is) })
	}
	slices.SortFunc(refs, func(a, b Ref) int {
		return cmp.Or(cmp.Compare(a.Side^u.Owner, b.Side^u.Owner), cmp.Compare(a.Card, b.Card))
	})
	return slices.Compact(refs)
}

// CanDecline reports whether a use's question may be answered with no.
func (t *Table) CanDecline(u *Use) bool {
	q, e := t.Question(u), t.first(u)
	return q == Whether || q == Pick && len(u.picked) >= e.MinPicks.Or(e.Picks)
}

// Choose answers the question of the queue's first use with one of its options. A pick is
// affected at once.
func (t *Table) Choose(r Ref) {
	u := t.Queue[0]
	if t.Question(&u) == Which {
		t.Aim(&u, r)
	} else {
		t.apply(&u, t.first(&u), []Ref{r})
		if r.Sort == Loose {
			r = Ref{} // only their number matters, and a name could be a secret
		}
		u.picked = append(slices.Clip(u.picked), r)
	}
	t.Queue[0] = u
}

// Accept answers it with yes.
func (t *Table) Accept() { t.Queue[0].Marks |= accepted }

// Decline answers it with no.
func (t *Table) Decline() {
	u := &t.Queue[0]
	if t.Question(u) == Whether {
		u.Effects = 0
	} else {
		u.Marks |= stopped
	}
}

// WouldAffect reports whether a use without a chosen target has anything to affect, as far
// as its owner can see.
func (t *Table) WouldAffect(u *Use) bool {
	lastFailed := false
	for i := range u.Effects.All {
		e := &t.script(u).effects[i]
		if e.Else && !lastFailed {
			continue
		}
		if e.condition != nil {
			isKnown := e.If.Roll == 0 && e.If.Read != readAffected
			lastFailed = !isKnown || !t.holds(u, e)
			if isKnown && lastFailed {
				continue
			}
		}
		if len(t.seenReach(u, e)) > 0 {
			return true
		}
	}
	return false
}

// seenReach takes each card that is hidden from the owner to pass the filter.
func (t *Table) seenReach(u *Use, e *effect) []Ref {
	if e.Target.Pile == Deck || e.Target.Pile == Hand && e.Target.Sides != vocabulary.Own {
		return t.reach(u, &Target{Pile: e.Target.Pile, Sides: e.Target.Sides}, nil)
	}
	return t.changeable(u, e, e.filter)
}

// topOf returns the filter that takes some cards from the top of a deck, and looks at no other.
func topOf(limit int) parts.Filter { return parts.Filter{Limit: limit} }
