package shardboundtest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/shardbound"
)

// The combat table, on the Powers that an engine shows. It shares nothing with our engine.

// A fighter is a creature as the rulebook describes it. The target of a direct attack has no name.
type fighter struct {
	name                        string
	printed, change, guard      int
	defends, piercing, crushing bool
}

func (s shown) fighter(c shardbound.Creature) fighter {
	card := s.card(c.Card)
	return fighter{
		name:     c.Card,
		printed:  card.Power,
		change:   c.PowerChange + c.TurnChange,
		guard:    card.Guard,
		defends:  c.Stance != shardbound.AttackPosition,
		piercing: slices.Contains(card.Keywords, shardbound.Piercing),
		crushing: slices.Contains(card.Keywords, shardbound.Crushing),
	}
}

// A fight has the numbers that meet.
type fight struct {
	attacker, target fighter
	power, met       int
}

func newFight(attacker, target fighter) fight {
	f := fight{attacker, target, max(0, attacker.printed+attacker.change), max(0, target.printed+target.change)}
	if target.defends {
		f.met = f.halved(target.guard)
	}
	return f
}

func (f fight) halved(guard int) int {
	if f.attacker.crushing {
		return guard / 2
	}
	return guard
}

// result is the rulebook's table, cell by cell.
func (f fight) result() shardbound.Fight {
	lead := f.power - f.met
	switch defends := f.target.defends; {
	case f.target.name == "":
		return shardbound.Fight{Rule: "SHARD-4.10", TargetOwnerDamage: f.power}
	case !defends && lead > 0:
		return shardbound.Fight{Rule: "SHARD-4.2", TargetFalls: true, TargetOwnerDamage: lead}
	case !defends && lead == 0:
		return shardbound.Fight{Rule: "SHARD-4.3", TargetFalls: true, AttackerFalls: true}
	case !defends:
		return shardbound.Fight{Rule: "SHARD-4.4", AttackerFalls: true, AttackerOwnerDamage: -lead}
	case lead > 0 && f.attacker.piercing:
		return shardbound.Fight{Rule: "SHARD-4.6", TargetFalls: true, TargetOwnerDamage: lead}
	case lead > 0:
		return shardbound.Fight{Rule: "SHARD-4.5", TargetFalls: true}
	case lead == 0:
		return shardbound.Fight{Rule: "SHARD-4.7"}
	}
	return shardbound.Fight{Rule: "SHARD-4.8", AttackerOwnerDamage: -lead}
}

// results adds that of the reading in which Crushing decides who falls, and not the damage.
func (f fight) results() []shardbound.Fight {
	plain := f.result()
	if !f.target.defends || !f.attacker.crushing {
		return []shardbound.Fight{plain}
	}
	whole := plain
	whole.TargetOwnerDamage = min(plain.TargetOwnerDamage, max(0, f.power-f.target.guard))
	if plain.AttackerOwnerDamage > 0 {
		whole.AttackerOwnerDamage = f.target.guard - f.power
	}
	return []shardbound.Fight{plain, whole}
}

// The ways to get the numbers wrong, each of which has a rule of its own.

func withoutCrushing(f *fight) {
	if f.target.defends {
		f.met = f.target.guard
	}
}

func roundedUp(f *fight) {
	if f.target.defends && f.attacker.crushing {
		f.met = (f.target.guard + 1) / 2
	}
}

func withPrintedPower(f *fight) {
	f.power = f.attacker.printed
	if !f.target.defends {
		f.met = f.target.printed
	}
}

func withChangedGuard(f *fight) {
	if f.target.defends {
		f.met = f.halved(max(0, f.target.guard+f.target.change))
	}
}

func withOtherNumber(f *fight) {
	f.met = f.target.guard
	if f.target.defends {
		f.met = max(0, f.target.printed+f.target.change)
	}
}

func withoutFloor(f *fight) {
	f.power = f.attacker.printed + f.attacker.change
	if !f.target.defends {
		f.met = f.target.printed + f.target.change
	}
}

// fight returns that of an attack which nothing can have disturbed, if its creatures have been shown.
func (s shown) fight() (f fight, isKnown bool) {
	if !s.Is("attack") {
		return f, false
	}
	enemy := s.Player.Opponent()
	from, to := s.Numbers()
	attacker, target := blame.ItemAt(s.before.Side(s.Player).Field, from), blame.ItemAt(s.before.Side(enemy).Field, to)
	isShown := s.hasNumbers(s.Player, from) && (to == 0 || s.hasNumbers(enemy, to))
	mayBeAsking := len(s.Choices) == 0 && (len(trapsOf(s.before.Side(enemy))) > 0 || !s.Before.HasOf(enemy, "traps.*.card"))
	if !isShown || mayBeAsking && !s.hasAnythingChanged() || !s.isUndisturbed() {
		return f, false
	}
	return newFight(s.fighter(attacker), s.fighter(target)), true
}

// hasNumbers reports whether a creature has been shown with a Power that all readings share.
func (s shown) hasNumbers(p core.Player, place int) bool {
	c := blame.ItemAt(s.before.Side(p).Field, place)
	for _, key := range []string{"card", "position", "power_change", "turn_change"} {
		if !s.Before.Has(blame.Of(p, "field", place, key)) {
			return false
		}
	}
	card := s.card(c.Card)
	mayBeFlooredTwice := min(c.PowerChange, c.TurnChange) < -card.Power && max(c.PowerChange, c.TurnChange) > 0
	return c.Card != "" && !mayBeFlooredTwice && !slices.Contains(card.Keywords, shardbound.Unyielding)
}

func (s shown) hasAnythingChanged() bool {
	return slices.ContainsFunc(players[:], func(p core.Player) bool {
		before, after := s.before.Side(p), s.after.Side(p)
		return s.BothHave(p, "core") && before.Core != after.Core ||
			s.BothHave(p, fieldCards) && len(creaturesOf(before)) != len(creaturesOf(after))
	})
}

// departure says how what has been shown differs from a result, if it does. Under one reading,
// nothing falls once the damage has ended the duel.
func (s shown) departure(want shardbound.Fight) string {
	from, to := s.Numbers()
	for _, side := range []struct {
		p             core.Player
		place, damage int
		falls         bool
	}{
		{s.Player, from, want.AttackerOwnerDamage, want.AttackerFalls},
		{s.Player.Opponent(), to, want.TargetOwnerDamage, want.TargetFalls},
	} {
		before, after := s.before.Side(side.p), s.after.Side(side.p)
		had, has := before.Core.Or(8000), after.Core.Or(8000)
		if s.BothHave(side.p, "core") && max(0, has) != max(0, had-side.damage) && had <= 8000 {
			return fmt.Sprintf("%v's core should be %d, and is %d", side.p, max(0, had-side.damage), has)
		}
		name := blame.ItemAt(before.Field, side.place).Card
		hasFallen := len(creaturesOf(after)) < len(creaturesOf(before))
		if name != "" && s.BothHave(side.p, fieldCards) && hasFallen != side.falls && (hasFallen || !s.mayBeOver()) {
			return fmt.Sprintf("%v's %s should %sfall", side.p, name, prose.If(!side.falls, "not "))
		}
	}
	return ""
}

// wrongFight says how a fight has ended otherwise than any reading has it.
func (s shown) wrongFight(f fight) string {
	results := f.results()
	if slices.ContainsFunc(results, func(r shardbound.Fight) bool { return s.departure(r) == "" }) {
		return ""
	}
	met := prose.If(f.target.name != "", fmt.Sprintf(" meets %d", f.met))
	return fmt.Sprintf("Power %d%s, so %s.", f.power, cmp.Or(met, " attacks directly"), s.departure(results[0]))
}

// cell returns the invariant of one cell of the table.
func cell(rule core.RuleID, says string) row {
	return row{Rule: rule, Of: invariant.Result, Says: says, Breach: func(s shown) string {
		if f, isKnown := s.fight(); isKnown && f.result().Rule == rule {
			return s.wrongFight(f)
		}
		return ""
	}}
}

// foughtAs finds a wrong fight that would be right after one of some mistakes.
func foughtAs(mistakes ...func(*fight)) func(shown) string {
	return func(s shown) string {
		f, isKnown := s.fight()
		for _, mistake := range mistakes {
			mistaken := f
			mistake(&mistaken)
			if isKnown && s.departure(mistaken.result()) == "" {
				return s.wrongFight(f)
			}
		}
		return ""
	}
}

// flipHasFired finds a wrong fight with a set creature that has an On summon effect.
func flipHasFired(s shown) string {
	f, isKnown := s.fight()
	_, to := s.Numbers()
	target := blame.ItemAt(s.before.Side(s.Player.Opponent()).Field, to)
	if isKnown && isSet(target) && len(s.card(target.Card).Effects) > 0 {
		return s.wrongFight(f)
	}
	return ""
}

func targetStaysSet(s shown) string {
	f, isKnown := s.fight()
	_, to := s.Numbers()
	enemy := s.Player.Opponent()
	isSet := isSet(blame.ItemAt(s.after.Side(enemy).Field, to)) && s.After.Has(blame.Of(enemy, "field", to, "position"))
	return invariant.If(isKnown && isSet && s.hasAnythingChanged(),
		"%v's %s has been attacked, and is still face-down.", enemy, f.target.name)
}
