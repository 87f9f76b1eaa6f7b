package solve

import (
	"fmt"
	"math"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// weighRulings solves the question again under each other reading. A ruling decides the answer if one of
// its readings changes it.
func (s *solver[A]) weighRulings(found finding[A], budget int, result *Result[A]) {
	q := s.question
	add := func(rulings *[]core.RuleID, ruling core.RuleID) {
		if !slices.Contains(*rulings, ruling) {
			*rulings = append(*rulings, ruling)
		}
	}
	if found.wins == combat.Unknown && result.RestsOn&Roll != 0 {
		add(&result.Rulings, q.hooks.OnChance)
	}
	if !found.isExact {
		return
	}
	readings := slices.DeleteFunc(q.Readings(), func(r Reading[A]) bool { return r.Forbids != nil && found.odds == 0 })
	for i, r := range readings {
		share := min(budget, 2*budget/(len(readings)-i))
		if share < found.played { // so it can only come upon a win, which it does early or never
			share /= 8
		}
		again := newSolver(s.ctx, q.under(r), q.ToAct(), share)
		again.progress = s.progress
		other := again.solve()
		budget -= again.played
		isBetter := other.sample == nil && other.odds > found.odds+tolerance
		switch {
		case isBetter || other.isExact && (other.wins != found.wins || math.Abs(other.odds-found.odds) > tolerance):
			add(&result.Rulings, r.Ruling)
			alternative := combat.Alternative{Ruling: r.Ruling, Option: r.Option, Text: r.tell(other)}
			result.Alternatives = append(result.Alternatives, alternative)
		case !other.isExact:
			add(&result.Unchecked, r.Ruling)
		}
	}
	decides := func(id core.RuleID) bool { return slices.Contains(result.Rulings, id) }
	result.Unchecked = slices.DeleteFunc(result.Unchecked, decides)
}

// under returns the question as a reading has it.
func (q *Question[A]) under(r Reading[A]) *Question[A] {
	other := NewQuestion(q.Game(), q.hooks)
	other.hooks.Forbids = r.Forbids
	if r.Edit != nil {
		r.Edit(other.game)
	}
	return other
}

// tell words the answer under a reading.
func (r Reading[A]) tell(found finding[A]) string {
	answer := prose.Capital(found.wins.String())
	if found.wins == combat.Unknown {
		answer = "The odds are " + prose.If(!found.isExact, "at least ") + prose.Percent(found.odds)
	}
	if r.Option != "" {
		return fmt.Sprintf("%s with %s (%s).", answer, r.Option, r.Ruling)
	}
	return fmt.Sprintf("%s if %s (%s).", answer, r.Words, r.Ruling)
}
