package ability

import (
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// What can be told of a use before it begins, from what its owner sees.

// FromHand says that the use's card is still in its owner's hand, where it must not count itself.
func (u *Use) FromHand() { u.isHeld = true }

// WouldAffect reports whether a use without a chosen target has anything to affect. It stops at the first
// effect that has, so none before has any results.
func (in *Interpreter) WouldAffect(u *Use) bool {
	lastFailed := false
	for i := range u.Effects.All {
		e := &in.script(u.Card).effects[i]
		if e.isElse && !lastFailed {
			continue
		}
		if e.condition != nil {
			isKnown := !e.condition.rolls()
			lastFailed = !isKnown || !in.holds(u, e)
			if isKnown && lastFailed {
				continue
			}
		}
		if in.seemsToReach(u, e, 1) {
			return true
		}
	}
	return false
}

// Requires reports whether one of its effects is required.
func (s *Script) Requires() bool { return s.required != 0 }

// MeetsRequirements reports whether each required effect of a use can happen in full.
func (in *Interpreter) MeetsRequirements(u *Use) bool {
	script := in.script(u.Card)
	for i := range (u.Effects & script.required).All {
		e := &script.effects[i]
		if !in.holds(u, e) || !in.seemsToReach(u, e, int(max(1, e.random, e.leastPicks))) {
			return false
		}
	}
	return true
}

// seemsToReach reports whether an effect reaches so many things. It takes each card that is hidden from the
// owner to pass the filter.
func (in *Interpreter) seemsToReach(u *Use, e *effect, things int) bool {
	seen := e.selection
	if pile := e.target.Pile; pile == Deck || pile == Hand && e.target.Sides != vocabulary.Own {
		seen = selection{target: e.target, form: ofPile}
	}
	in.reach(u, &seen, func(r Ref) bool {
		things -= zones.OneIf(in.changes(e, r) && (e.picks == 0 || !in.isWarded(u, r)))
		return things > 0
	})
	return things == 0
}
