package question

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/interval"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Form says how to read a game's own answer.
type Form[A any] struct {
	Common func(*A) *combat.Answer
	// Unit is the game's word for a player's life.
	Unit string
	// Ending, unless nil, words who wins in the end, or returns "".
	Ending func(A) string
	// Forget, unless nil, clears what is the game's own in an answer, where another case has it otherwise.
	Forget func(answer *A, other A)
}

func (f Form[A]) ending(answer A) string {
	if f.Ending == nil {
		return ""
	}
	return f.Ending(answer)
}

const (
	mostCases = 10_000
	samples   = 2000
)

// OverCases answers an attack whose player has no choice of order. Ask plays it in one case of chance. If it
// has several, the answer has only what holds in them all, with the odds and the steps of one.
func (f Form[A]) OverCases(ask func(*unknown.Case) (A, error)) (A, error) {
	how := new(unknown.Case)
	how.Begin()
	answer, err := ask(how)
	if err != nil || !how.Branches {
		return answer, err
	}
	all := &cases[A]{Form: f}
	for count := 1; how.Cases() <= mostCases && count <= mostCases && err == nil; count++ {
		all.add(answer, how.Chance)
		if !how.Next() {
			return all.answer(), nil
		}
		answer, err = ask(how)
	}
	all = &cases[A]{Form: f, samples: samples}
	how.Dice = new(core.Chance)
	for i := 0; i < samples && err == nil; i++ {
		how.Rewind()
		if answer, err = ask(how); err == nil {
			all.add(answer, 1)
		}
	}
	if err != nil {
		return answer, err
	}
	return all.answer(), nil
}

// cases sum up the answers of the cases of one attack.
type cases[A any] struct {
	Form[A]
	samples int
	// shown is the answer whose steps are given: the first that is lethal, or else the first.
	shown  A
	others []A // one of each verdict
	// These add up the weights of the cases.
	total, lethal, attackerFalls, targetFalls float64
	endings                                   map[string]float64
	damage                                    [2]span
}

type span struct{ least, most int }

func (s span) String() string {
	return fmt.Sprint(s.least) + prose.If(s.most > s.least, fmt.Sprint(" to ", s.most))
}

func (c *cases[A]) add(answer A, weight float64) {
	a := c.Common(&answer)
	damage := [2]int{Attacking: a.AttackerOwnerDamage.Or(0), Defending: a.TargetOwnerDamage.Or(0)}
	if c.total == 0 {
		c.endings = map[string]float64{}
		c.damage = [2]span{{damage[0], damage[0]}, {damage[1], damage[1]}}
	}
	if c.total == 0 || c.lethal == 0 && a.Lethal == combat.Yes {
		c.shown = answer
	}
	if !slices.ContainsFunc(c.others, func(other A) bool { return c.Common(&other).Verdict == a.Verdict }) {
		c.others = append(c.others, answer)
	}
	for p, s := range c.damage {
		c.damage[p] = span{min(s.least, damage[p]), max(s.most, damage[p])}
	}
	weightIf := func(t combat.Truth) float64 { return weight * float64(t%combat.Unknown) }
	c.total += weight
	c.lethal += weightIf(a.Lethal)
	c.attackerFalls += weightIf(a.AttackerFalls)
	c.targetFalls += weightIf(a.TargetFalls)
	c.endings[c.ending(answer)] += weight
}

func (c *cases[A]) answer() A {
	answer := c.shown
	a := c.Common(&answer)
	for _, other := range c.others {
		keepCommon(a, c.Common(&other))
		if c.Forget != nil {
			c.Forget(&answer, other)
		}
	}
	if c.samples > 0 { // which may have missed a case
		a.Result = combat.Result{AttackerFalls: combat.Unknown, TargetFalls: combat.Unknown, Lethal: combat.Unknown}
		a.AttackerHealth, a.TargetHealth = core.Optional{}, core.Optional{}
		_, low, high := interval.Of(c.samples, int(c.lethal), 0)
		a.Sampling = combat.Sampling{Samples: c.samples, Low: &low, High: &high}
	}
	if a.Lethal == combat.Unknown {
		odds := c.lethal / c.total
		a.Odds = &odds
	}
	if len(c.others) > 1 || c.samples > 0 {
		a.Brief = "by chance"
		a.Verdict = "Chance decides: " + c.summary(a) + prose.If(a.Sample, sampleCaution) + "."
		a.Remarks = nil
	}
	a.Remarks = append(a.Remarks, oneCase)
	return answer
}

const oneCase = "The steps show one of the ways in which chance can go."

// keepCommon clears what another answer has otherwise.
func keepCommon(a, other *combat.Answer) {
	keepIfSame(&a.AttackerFalls, other.AttackerFalls, combat.Unknown)
	keepIfSame(&a.TargetFalls, other.TargetFalls, combat.Unknown)
	keepIfSame(&a.Lethal, other.Lethal, combat.Unknown)
	keepIfSame(&a.AttackerOwnerDamage, other.AttackerOwnerDamage, core.Optional{})
	keepIfSame(&a.TargetOwnerDamage, other.TargetOwnerDamage, core.Optional{})
	keepIfSame(&a.AttackerHealth, other.AttackerHealth, core.Optional{})
	keepIfSame(&a.TargetHealth, other.TargetHealth, core.Optional{})
	a.Legal = a.Legal || other.Legal
}

func keepIfSame[T comparable](value *T, other, open T) {
	if *value != other {
		*value = open
	}
}

func (c *cases[A]) summary(a *combat.Answer) string {
	share := func(weight float64) string {
		return prose.If(weight < c.total || c.samples > 0, " in "+prose.Percent(weight/c.total)+" of cases")
	}
	var parts []string
	add := func(isDue bool, part string) {
		if isDue {
			parts = append(parts, part)
		}
	}
	for _, ending := range slices.Sorted(maps.Keys(c.endings)) {
		add(ending != "", "if both only pass, "+ending+share(c.endings[ending]))
	}
	stake := "from the starting " + c.Unit
	if HasLife(a.Question) {
		stake = fmt.Sprintf("at %v %s", a.Life, c.Unit)
	}
	add(a.Lethal == combat.Yes, "that is lethal "+stake+" in every case")
	add(a.Lethal == combat.No && HasLife(a.Question), "that is not lethal "+stake+" in any case")
	if a.Odds != nil && (HasLife(a.Question) || c.lethal > 0) {
		add(true, "the odds of lethal "+stake+" are "+a.TellOdds(*a.Odds))
	}
	add(true, fmt.Sprint("the defending player takes ", c.damage[Defending]))
	add(c.targetFalls > 0, "the target falls"+share(c.targetFalls))
	add(c.attackerFalls > 0, "the attacker falls"+share(c.attackerFalls))
	add(c.damage[Attacking].most > 0, fmt.Sprint("the attacking player takes ", c.damage[Attacking]))
	return strings.Join(parts, "; ") + prose.If(c.samples > 0, fmt.Sprintf(" (in %d samples)", c.samples))
}
