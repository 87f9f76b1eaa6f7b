package combat

import (
	"cmp"
	"fmt"
	"sort"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/shardbound"
)

func (c shardCreature) owns() string {
	if c.name == "" {
		return ""
	}
	return c.name + "'s "
}

func (c shardCreature) power(f shardbound.Fighter) string {
	if f.Power != c.card.Power {
		return fmt.Sprintf("%sPower %d (printed %d)", c.owns(), f.Power, c.card.Power)
	}
	return fmt.Sprintf("%sPower %d", c.owns(), f.Power)
}

// verdict names only what mattered. Met is the number that the attacker's Power met.
func (d *shardDuel) verdict(attacker, target shardbound.Fighter, met int, f shardbound.Fight) string {
	ours, theirs := d.attacker.power(attacker), d.target.power(target)
	if target.Stance != shardbound.AttackPosition {
		theirs = fmt.Sprintf("%sGuard %d", d.target.owns(), met)
		if met != target.Guard {
			theirs += fmt.Sprintf(" (%d, halved by Crushing)", target.Guard)
		}
		if f.TargetOwnerDamage > 0 {
			ours += " with Piercing"
		}
	}
	verb := [...]string{"falls short of", "equals", "beats"}[cmp.Compare(attacker.Power, met)+1]
	return fmt.Sprintf("%s %s %s: %s", ours, verb, theirs, shardOutcome(f))
}

func shardOutcome(f shardbound.Fight) string {
	switch {
	case f.AttackerFalls && f.TargetFalls:
		return "both fall and no Core is lost"
	case f.AttackerFalls:
		return fmt.Sprintf("the attacker falls and its owner takes %d", f.AttackerOwnerDamage)
	case f.TargetFalls && f.TargetOwnerDamage > 0:
		return fmt.Sprintf("the target falls and its owner takes %d", f.TargetOwnerDamage)
	case f.TargetFalls:
		return "the target falls and no Core is lost"
	case f.AttackerOwnerDamage > 0:
		return fmt.Sprintf("neither falls and the attacker's owner takes %d", f.AttackerOwnerDamage)
	}
	return "neither falls and no Core is lost"
}

func shardCell(f shardbound.Fight) string {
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

// Legend implements Arena.
func (s *shardArena) Legend() string {
	return "wins: the target falls. loses: the attacker falls. holds: neither falls. " +
		"+N: the target's owner takes N. -N: the attacker's owner takes N."
}

// A GuardRange is what an attack does to a set creature whose printed Guard
// lies in a range. Its damage is that at MinGuard.
type GuardRange = shardbound.Preview

// explainRanges answers an attack on a set creature of unknown Guard.
func (d *shardDuel) explainRanges(a *Answer, ranges []GuardRange) {
	attacker := d.fighter(attacking, d.attacker)
	ours := d.attacker.power(attacker)
	a.add("SHARD-4.11", "The set creature turns face-up, and defends with its Guard")
	var keywords, short []string
	if attacker.Piercing {
		keywords = append(keywords, "Piercing")
	}
	if attacker.Crushing {
		keywords = append(keywords, "Crushing")
		a.add("SHARD-4.12", "Crushing halves that Guard; the ranges are of printed Guard")
	}
	if len(keywords) > 0 {
		ours += " with " + prose.And(keywords...)
	}
	against := func(guard int) shardbound.Fight {
		return shardbound.Resolve(attacker, shardbound.Fighter{Guard: guard, Stance: shardbound.FaceDown})
	}
	for _, r := range ranges {
		span, outcome := guardSpan(r), shardOutcome(r.Fight)
		switch last := against(r.MaxGuard.Or(limit.Stat)); {
		case last == r.Fight:
		case r.TargetFalls:
			outcome = fmt.Sprintf("the target falls and its owner takes the difference, from %d down to %d", r.TargetOwnerDamage, last.TargetOwnerDamage)
		default:
			outcome = "neither falls and the attacker's owner takes the difference"
		}
		a.add(r.Rule, fmt.Sprintf("Guard %s: %s", span, outcome))
		short = append(short, fmt.Sprintf("at Guard %s %s", span, outcome))
	}
	a.cite("SHARD-R19")
	a.Ranges, a.Cell = ranges, "depends on Guard"
	a.Result = commonResult(against(0), against(limit.Stat), d.life)
	verdict := fmt.Sprintf("%s against a set creature: %s", ours, strings.Join(short, "; "))
	if a.Lethal == nil {
		highest := sort.Search(limit.Stat, func(guard int) bool { return against(guard+1).TargetOwnerDamage < d.life })
		verdict += fmt.Sprintf("; that is lethal at %d Core up to Guard %d", d.life, highest)
	}
	// The rules put no bound on Guard, so the worst loss is that against known cards.
	wall, sample := d.highestGuard()
	loss := against(wall.Guard).AttackerOwnerDamage
	a.WorstLoss, a.Sample = &loss, a.Sample || sample
	among := map[bool]string{true: "the samples", false: "your cards"}[sample]
	a.conclude(d.Question, "Core", fmt.Sprintf("%s; the worst loss among %s is %d", verdict, among, loss))
	a.Remarks = []string{fmt.Sprintf("The attacker never falls. The highest Guard among %s is %d, on %s.", among, wall.Guard, wall.Name)}
}

// highestGuard looks among the user's cards, or among the samples if none can be set.
func (s *shardArena) highestGuard() (wall shardbound.Card, sample bool) {
	if s.wall.Name == "" {
		for _, card := range s.cards.All() {
			own, ownWall := s.Own[card.Name], s.Own[s.wall.Name]
			if card.Kind == shardbound.CreatureCard && (s.wall.Name == "" || own && !ownWall || own == ownWall && card.Guard > s.wall.Guard) {
				s.wall = card
			}
		}
	}
	return s.wall, !s.Own[s.wall.Name]
}

func guardSpan(r GuardRange) string {
	switch {
	case r.MaxGuard == core.Optional{}:
		return fmt.Sprintf("%v or more", r.MinGuard)
	case r.MinGuard == r.MaxGuard:
		return r.MinGuard.String()
	}
	return fmt.Sprintf("%v to %v", r.MinGuard, r.MaxGuard)
}

// commonResult keeps what the fights at the two ends of a range agree on.
func commonResult(low, high shardbound.Fight, life int) Result {
	return Result{
		agreed(low.AttackerFalls, high.AttackerFalls), agreed(low.TargetFalls, high.TargetFalls),
		agreed(low.AttackerOwnerDamage, high.AttackerOwnerDamage), agreed(low.TargetOwnerDamage, high.TargetOwnerDamage),
		agreed(low.TargetOwnerDamage >= life, high.TargetOwnerDamage >= life),
	}
}

func agreed[T comparable](a, b T) *T {
	if a == b {
		return &a
	}
	return nil
}
