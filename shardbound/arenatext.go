package shardbound

import (
	"cmp"
	"fmt"
	"sort"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The sentences of an arena's answers.

// asFight returns what has been heard.
func (b *bout) asFight() Fight {
	return Fight{
		AttackerFalls:       b.Falls[attacking],
		TargetFalls:         b.Falls[defending],
		AttackerOwnerDamage: b.Damage[attacking],
		TargetOwnerDamage:   b.Damage[defending],
	}
}

func (b *bout) explainFight(attacker, target Fighter) Answer {
	f := b.asFight()
	b.Brief = f.brief()
	if b.Target == "" {
		ours := b.attacker.power(attacker)
		b.Conclude(fmt.Sprintf("%s attacks directly: the opponent takes %d", ours, f.TargetOwnerDamage), "Core")
		return Answer{Answer: b.Answer}
	}
	b.Conclude(b.comparison(attacker, target, f), "Core")
	enough := max(0, target.Power, target.Guard) + 1
	least := sort.Search(enough, func(power int) bool {
		attacker.Power = power
		f := Resolve(attacker, target)
		return f.TargetFalls && !f.AttackerFalls
	})
	aside := prose.If(!b.isPlain, ", effects aside")
	b.Remarks = []string{"The least Power that would win is " + strconv.Itoa(least) + aside + "."}
	return Answer{Answer: b.Answer, PowerToWin: core.Given(least)}
}

func (b *bout) explainNoFight() Answer {
	b.Brief = "no fight"
	b.Conclude("An effect ends the attack without a fight: "+b.asFight().tally(), "Core")
	return Answer{Answer: b.Answer}
}

// tally words any result, such as effects can give.
func (f Fight) tally() string {
	return cmp.Or(prose.Commas(
		prose.If(f.AttackerFalls, "the attacker falls"),
		prose.If(f.TargetFalls, "the target falls"),
		prose.If(f.AttackerOwnerDamage > 0, fmt.Sprint("the attacker's owner takes ", f.AttackerOwnerDamage)),
		prose.If(f.TargetOwnerDamage > 0, fmt.Sprint("the target's owner takes ", f.TargetOwnerDamage)),
	), "neither falls and no Core is lost")
}

func (c contender) owns() string { return prose.If(c.Name != "", c.Name+"'s ") }

func (c contender) power(f Fighter) string {
	if f.Power != c.card.Power {
		return fmt.Sprintf("%sPower %d (printed %d)", c.owns(), f.Power, c.card.Power)
	}
	return c.owns() + "Power " + strconv.Itoa(f.Power)
}

// comparison names only what mattered.
func (b *bout) comparison(attacker, target Fighter, f Fight) string {
	met := resistance(attacker, target)
	ours := b.attacker.power(attacker)
	var theirs string
	if target.Stance == AttackPosition {
		theirs = b.target.power(target)
	} else {
		theirs = b.target.owns() + "Guard " + strconv.Itoa(met)
		if met != target.Guard {
			theirs += fmt.Sprintf(" (%d, halved by Crushing)", target.Guard)
		}
		if f.TargetOwnerDamage > 0 && attacker.Piercing {
			ours += " with Piercing"
		}
	}
	verb := "equals"
	if attacker.Power > met {
		verb = "beats"
	} else if attacker.Power < met {
		verb = "falls short of"
	}
	return ours + " " + verb + " " + theirs + ": " + f.outcome()
}

// isOfTheTable reports whether the rulebook's table has such a result.
func (f Fight) isOfTheTable() bool {
	if f.AttackerFalls && f.TargetFalls {
		return f.AttackerOwnerDamage+f.TargetOwnerDamage == 0
	}
	if f.TargetFalls {
		return f.AttackerOwnerDamage == 0
	}
	return f.TargetOwnerDamage == 0 && (f.AttackerOwnerDamage > 0 || !f.AttackerFalls)
}

func (f Fight) outcome() string {
	switch {
	case !f.isOfTheTable():
		return f.tally()
	case f.AttackerFalls && f.TargetFalls:
		return "both fall and no Core is lost"
	case f.AttackerFalls:
		return "the attacker falls and its owner takes " + strconv.Itoa(f.AttackerOwnerDamage)
	case f.TargetFalls && f.TargetOwnerDamage > 0:
		return "the target falls and its owner takes " + strconv.Itoa(f.TargetOwnerDamage)
	case f.TargetFalls:
		return "the target falls and no Core is lost"
	case f.AttackerOwnerDamage > 0:
		return "neither falls and the attacker's owner takes " + strconv.Itoa(f.AttackerOwnerDamage)
	}
	return "neither falls and no Core is lost"
}

const legend = "wins: the target falls. loses: the attacker falls. holds: neither falls. " +
	"+N: the target's owner takes N. -N: the attacker's owner takes N."

func (f Fight) brief() string {
	word := "holds"
	switch {
	case f.AttackerFalls && f.TargetFalls:
		word = "both fall"
	case f.AttackerFalls:
		word = "loses"
	case f.TargetFalls:
		word = "wins"
	}
	if swing := f.TargetOwnerDamage - f.AttackerOwnerDamage; swing != 0 {
		return fmt.Sprintf("%s %+d", word, swing)
	}
	return word
}

// explainRanges answers an attack on a set creature of unknown Guard.
func (b *bout) explainRanges(attacker Fighter) Answer {
	ranges := guardRanges(attacker)
	verdict := b.stepThroughRanges(attacker, ranges)
	life := b.Life.Or(startingCore)
	b.Result = commonResult(againstSet(attacker, 0), againstSet(attacker, limit.Stat), life)
	if b.Lethal == combat.Unknown {
		highest := sort.Search(limit.Stat, func(guard int) bool {
			return againstSet(attacker, guard+1).TargetOwnerDamage < life
		})
		verdict += fmt.Sprintf("; that is lethal at %d Core up to Guard %d", life, highest)
	}
	if own, isGiven := b.OwnLife.Get(); isGiven && againstSet(attacker, limit.Stat).AttackerOwnerDamage >= own {
		least := sort.Search(limit.Stat, func(guard int) bool {
			return againstSet(attacker, guard).AttackerOwnerDamage >= own
		})
		verdict += fmt.Sprintf("; at %d Core the attacker's owner loses the duel from Guard %d", own, least)
	}
	loss := againstSet(attacker, b.wall.guard).AttackerOwnerDamage
	among := "your cards"
	if b.wall.sample {
		among = "the samples"
		b.Sample = true
	}
	b.Brief = "depends on Guard"
	b.Conclude(fmt.Sprintf("%s; the worst loss among %s is %d", verdict, among, loss), "Core")
	b.Remarks = []string{
		fmt.Sprintf("The attacker never falls. The highest Guard among %s is %d, on %s.",
			among, b.wall.guard, b.wall.name),
	}
	return Answer{Answer: b.Answer, Ranges: ranges, WorstLoss: core.Given(loss)}
}

// stepThroughRanges adds a step for each range, and returns the start of the verdict.
func (b *bout) stepThroughRanges(attacker Fighter, ranges []Preview) string {
	b.Add("SHARD-4.11", "The set creature turns face-up, and defends with its Guard")
	var keywords, outcomes []string
	if attacker.Piercing {
		keywords = append(keywords, "Piercing")
	}
	if attacker.Crushing {
		keywords = append(keywords, "Crushing")
		b.Add("SHARD-4.12", "Crushing halves that Guard; the ranges are of printed Guard")
	}
	for _, r := range ranges {
		outcome := r.outcomeOver(againstSet(attacker, r.MaxGuard.Or(limit.Stat)))
		b.Add(r.Rule, fmt.Sprintf("Guard %s: %s", r.span(), outcome))
		outcomes = append(outcomes, fmt.Sprintf("at Guard %s %s", r.span(), outcome))
	}
	b.Cite("SHARD-R19")
	ours := b.attacker.power(attacker) + prose.If(len(keywords) > 0, " with "+prose.And(keywords...))
	return fmt.Sprintf("%s against a set creature: %s", ours, strings.Join(outcomes, "; "))
}

// outcomeOver words a range, given the fight at its highest Guard.
func (r Preview) outcomeOver(last Fight) string {
	switch {
	case last == r.Fight:
		return r.outcome()
	case r.TargetFalls:
		const words = "the target falls and its owner takes the excess, from %d down to %d"
		return fmt.Sprintf(words, r.TargetOwnerDamage, last.TargetOwnerDamage)
	}
	return "neither falls and the attacker's owner takes the shortfall"
}

func (r Preview) span() string {
	highest, bounded := r.MaxGuard.Get()
	switch {
	case !bounded:
		return fmt.Sprintf("%v or more", r.MinGuard)
	case r.MinGuard == r.MaxGuard:
		return r.MinGuard.String()
	}
	return fmt.Sprintf("%v to %d", r.MinGuard, highest)
}

// A wall is the highest Guard that a set creature is known to have.
type wall struct {
	name   string
	guard  int
	sample bool
}

// highestGuard looks among the user's cards, or among the samples if none can be set.
func (c *Cards) highestGuard() (highest wall) {
	for id := range c.defs {
		d := &c.defs[id]
		next := wall{d.Name, d.Guard, c.set.IsSample(cardset.ID(id))}
		// The user's cards come first.
		if d.summoned && (highest.name == "" || next.sample == highest.sample && next.guard > highest.guard) {
			highest = next
		}
	}
	if highest.name == "" {
		return SampleCards().highestGuard()
	}
	return highest
}

// commonResult keeps what the fights at the two ends of a range agree on.
func commonResult(low, high Fight, life int) combat.Result {
	return combat.Result{
		AttackerFalls:       commonTruth(low.AttackerFalls, high.AttackerFalls),
		TargetFalls:         commonTruth(low.TargetFalls, high.TargetFalls),
		AttackerOwnerDamage: commonNumber(low.AttackerOwnerDamage, high.AttackerOwnerDamage),
		TargetOwnerDamage:   commonNumber(low.TargetOwnerDamage, high.TargetOwnerDamage),
		Lethal:              commonTruth(low.TargetOwnerDamage >= life, high.TargetOwnerDamage >= life),
	}
}

func commonTruth(a, b bool) combat.Truth {
	if a != b {
		return combat.Unknown
	}
	return question.Truth(a)
}

func commonNumber(a, b int) core.Optional {
	if a != b {
		return core.Optional{}
	}
	return core.Given(a)
}

// foresee words the previews of one attack in a line.
func foresee(previews []Preview) string {
	var parts []string
	for _, p := range previews {
		parts = append(parts, p.foresee())
	}
	return strings.Join(parts, "; ") + prose.If(previews[0].Uncertain, prose.Uncertain)
}

func (r Preview) foresee() string {
	_, isRange := r.MinGuard.Get()
	switch {
	case r.Rule == "SHARD-4.10":
		return fmt.Sprintf("the opponent takes %d", r.TargetOwnerDamage)
	case !isRange:
		return r.outcome()
	case r.AttackerOwnerDamage > 0:
		return "Guard " + r.span() + ": you take the shortfall"
	case r.TargetOwnerDamage > 0:
		return "Guard " + r.span() + ": it falls, and its owner takes the excess"
	case r.TargetFalls:
		return "Guard " + r.span() + ": it falls"
	}
	return "Guard " + r.span() + ": nothing"
}
