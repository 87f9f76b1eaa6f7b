package referee

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A Verdict is what a check returns. It is a plain value, so that listing can
// run the same checks as applying without allocating.
type Verdict struct {
	rule   core.RuleID
	reason string
}

// Allow returns the verdict that no rule objects.
func Allow() Verdict { return Verdict{} }

// Forbid returns the verdict that a rule objects, for a reason in lower case.
func Forbid(rule core.RuleID, reason string) Verdict { return Verdict{rule, reason} }

// Allowed reports whether no rule objects.
func (v Verdict) Allowed() bool { return v.reason == "" }

// Forbidden reports whether a rule objects.
func (v Verdict) Forbidden() bool { return v.reason != "" }

// And returns v if a rule objects, and otherwise next.
func (v Verdict) And(next Verdict) Verdict {
	if v.Forbidden() {
		return v
	}
	return next
}

// Refusal returns the refusal, or nil if no rule objects.
func (v Verdict) Refusal() *core.Refusal {
	if v.Allowed() {
		return nil
	}
	return &core.Refusal{Rule: v.rule, Reason: v.reason}
}

// Err returns a *core.Refusal, or nil if no rule objects.
func (v Verdict) Err() error {
	if v.Allowed() {
		return nil
	}
	return v.Refusal()
}

// Impossible returns the refusal of a position that a rule excludes.
func Impossible(rule core.RuleID, format string, args ...any) error {
	return &core.Refusal{Rule: rule, Reason: fmt.Sprintf(format, args...)}
}

// ImpossibleAt is Impossible for the value under one key.
func ImpossibleAt(key string, rule core.RuleID, format string, args ...any) error {
	return mistake.At(Impossible(rule, format, args...), key)
}

// Faults are the rules that a deck breaks.
type Faults []core.Refusal

// Add notes one fault, unless it repeats the last, as with copies of a card.
func (f *Faults) Add(rule core.RuleID, format string, args ...any) {
	fault := core.Refusal{Rule: rule, Reason: fmt.Sprintf(format, args...)}
	if len(*f) == 0 || (*f)[len(*f)-1] != fault {
		*f = append(*f, fault)
	}
}

// Written returns the faults that cite a written rule.
func (f *Faults) Written() (written Faults) {
	for _, fault := range *f {
		if !fault.Rule.IsRuling() {
			written = append(written, fault)
		}
	}
	return written
}

// Unowned notes each card of which a deck uses more copies than a collection
// names. A nil collection is not checked.
func (f *Faults) Unowned(rule core.RuleID, names *cardset.Index, deck []cardset.ID, collection []string) {
	owned := names.Count(collection)
	for _, copies := range cardset.Tally(deck) {
		if collection != nil && copies.Card != cardset.None && copies.Count > owned[copies.Card] {
			f.Add(rule, "the deck uses %d of %s, and its player owns %d",
				copies.Count, names.Name(copies.Card), owned[copies.Card])
		}
	}
}

// DeckError returns why p's deck cannot be played: the error from reading it,
// or else its first fault, or nil.
func DeckError(p core.Player, faults Faults, err error) error {
	if err == nil && len(faults) > 0 {
		err = &faults[0]
	}
	if err != nil {
		return fmt.Errorf("%v's deck: %w", p, err)
	}
	return nil
}
