package shardboundtest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// How taking an action can break a written rule.

func moveAfterTheEnd(s shown, p core.Player) string {
	left := s.before.Side(p).Core.Or(1)
	return invariant.If(left <= 0 && s.Before.HasOf(p, "core"), "%v moves, though %v has %d Core.", s.Player, p, left)
}

func moveOutOfTurn(s shown) string {
	isOut := !s.Is("concede") && s.Before.Has("active") && s.before.Active != s.Player
	return invariant.If(isOut, "%v moves in %v's turn.", s.Player, s.before.Active)
}

// hasPlayed reports whether an earlier action of the turn begins with some words.
func (s shown) hasPlayed(words string) bool {
	return slices.ContainsFunc(s.Turn, func(past invariant.Played[shardbound.Position]) bool { return past.Begins(words) })
}

// phase returns the turn's, if a position or the turn's actions have shown it. A reading may
// pass through the first turn's Battle.
func (s shown) phase() (phase shardbound.Phase, isKnown bool) {
	switch {
	case s.Before.Has("phase"):
		return s.before.Phase, true
	case s.hasPlayed("end battle"):
		return shardbound.EndPhase, true
	}
	return shardbound.BattlePhase, s.hasPlayed("begin battle") && (s.hasPlayed("attack") || s.before.Turn > 1)
}

func secondBattle(s shown) string {
	phase, isKnown := s.phase()
	return invariant.If(s.Is("begin") && isKnown && phase != shardbound.BuildPhase,
		"%v begins a Battle after Build is over.", s.Player)
}

func attackOnFirstTurn(s shown) string {
	return invariant.If(s.Is("attack") && s.Before.Has("turn") && s.before.Turn == 1, "%v attacks on turn 1.", s.Player)
}

func attackOutsideBattle(s shown) string {
	phase, isKnown := s.phase()
	return invariant.If(s.Is("attack") && isKnown && phase != shardbound.BattlePhase, "%v attacks outside Battle.", s.Player)
}

func secondAttack(s shown) string {
	if !s.Is("attack") || s.AnyCardHas("keyword:twice do:stop-attack when:attack when:attacked") {
		return ""
	}
	_, place := s.actor()
	isAgain := s.hasDone("attack")
	return invariant.If(isAgain, "%v's creature %d attacks a second time.", s.Player, place)
}

func inBattle(verbs ...string) func(shown) string {
	return func(s shown) string {
		phase, isKnown := s.phase()
		return invariant.If(s.Is(verbs...) && isKnown && phase == shardbound.BattlePhase,
			"%v plays %q in Battle.", s.Player, s.Action)
	}
}

func (s shown) usesAllowance(m blame.Move) bool {
	return (m.Verb() == "summon" || m.Verb() == "set") && s.card(s.Named(m)).Kind == shardbound.CreatureCard
}

func secondSummon(s shown) string {
	hasUsed := func(past invariant.Played[shardbound.Position]) bool { return s.usesAllowance(past.Move) }
	return invariant.If(s.usesAllowance(s.Move) && slices.ContainsFunc(s.Turn, hasUsed),
		"%v summons or sets a second creature in one turn.", s.Player)
}

func attackFrom(stance shardbound.Stance) func(shown) string {
	return func(s shown) string {
		c, place := s.actor()
		isShown := s.Before.Has(blame.Of(s.Player, "field", place, "position"))
		return invariant.If(s.Is("attack") && c.Stance == stance && isShown,
			"%v's %s attacks, and is not in attack position.", s.Player, c.Card)
	}
}

func secondSwitch(s shown) string {
	_, place := s.actor()
	isAgain := s.hasDone("switch")
	return invariant.If(s.Is("switch") && isAgain, "%v's creature %d changes position a second time.", s.Player, place)
}

func switchOnArrival(s shown) string {
	if !s.Is("switch", "flip") || !s.Opening.HasOf(s.Player, fieldCards) || !s.Before.HasOf(s.Player, fieldCards) {
		return ""
	}
	c, place := s.actor()
	isNew := c.Card != "" && blame.ItemAt(s.Opening.At.Side(s.Player).Field, place).Card != c.Card
	return invariant.If(isNew && !s.AnyCardHas("do:control to:field"),
		"%v's %s changes position in the turn of its arrival.", s.Player, c.Card)
}

func switchAfterAttack(s shown) string {
	_, place := s.actor()
	hasAttacked := s.hasDone("attack")
	return invariant.If(s.Is("switch") && hasAttacked && !s.AnyCardHas("do:stop-attack"),
		"%v's creature %d changes position after it has attacked.", s.Player, place)
}

func attackPastCreatures(s shown) string {
	enemy := s.Player.Opponent()
	isBlocked := s.Before.HasOf(enemy, fieldCards) && len(creaturesOf(s.before.Side(enemy))) > 0
	return invariant.If(s.Is("attack") && s.Has("directly") && isBlocked,
		"%v attacks directly, though %v has a creature.", s.Player, enemy)
}

func spellAtNothing(s shown) string {
	if !s.Is("cast") || !s.Before.HasOf(core.North, fieldCards) || !s.Before.HasOf(core.South, fieldCards) {
		return ""
	}
	own, enemy := len(creaturesOf(s.before.Side(s.Player))), len(creaturesOf(s.before.Side(s.Player.Opponent())))
	candidates := map[shardbound.Target]int{
		shardbound.AllCreatures: own + enemy, shardbound.AnyCreature: own + enemy,
		shardbound.OwnCreatures: own, shardbound.OwnCreature: own,
		shardbound.EnemyCreatures: enemy, shardbound.EnemyCreature: enemy, shardbound.EnemyAttackers: enemy,
		shardbound.EnemyDefenders: own + enemy, shardbound.EnemyDefender: enemy,
	}
	spell := s.card(s.Named(s.Move))
	mayAffect := func(e shardbound.Effect) bool {
		n, isOnCreatures := candidates[e.Target]
		return n > 0 || !isOnCreatures
	}
	isIdle := len(spell.Effects) > 0 && !slices.ContainsFunc(spell.Effects, mayAffect)
	return invariant.If(isIdle, "%v casts %s, which has no creature to affect.", s.Player, spell.Name)
}

func fusionSummoned(s shown) string {
	if !s.Is("summon", "set") {
		return ""
	}
	card := s.card(s.Named(s.Move))
	return invariant.If(card.Kind == shardbound.FusionCard,
		"%v plays the Fusion creature %s without a spell.", s.Player, card.Name)
}

// weakerRevived wants a creature that is stronger by any measure. A reading may pass over Fusion creatures.
func weakerRevived(s shown) string {
	if !s.Is("cast") || !s.Before.HasOf(s.Player, "dust") {
		return ""
	}
	spell, revived := s.card(s.Named(s.Move)), s.card(s.NamedFor(s.Move))
	isPlain := len(spell.Effects) > 0 && spell.Effects[0] == shardbound.Effect{Do: shardbound.Revive,
		Target: shardbound.Strongest}
	for _, name := range s.before.Side(s.Player).Dust {
		c := s.card(name)
		isStronger := c.Power > revived.Power && c.Level >= revived.Level && c.Guard >= revived.Guard &&
			c.Power > revived.Guard
		if isPlain && revived.Name != "" && c.Kind == shardbound.CreatureCard && isStronger {
			return fmt.Sprintf("%v brings back %s, though %s is stronger.", s.Player, revived.Name, name)
		}
	}
	return ""
}
