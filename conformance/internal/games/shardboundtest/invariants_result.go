package shardboundtest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// How the result of an action can break a written rule, outside the combat table.

func survivedEmptyDeck(s shown) string {
	p := s.Player.Opponent()
	isEmpty := s.Before.HasOf(p, "deck") && len(s.before.Side(p).Deck) == 0
	goesOn := s.After.Has(blame.Result) && !s.after.Outcome.Over()
	return invariant.If(s.passesTurn() && isEmpty && goesOn, "The duel goes on, though %v had to draw from an empty deck.", p)
}

func lossWithoutCause(s shown) string {
	winner, hasWon := s.after.Outcome.Winner()
	loser := winner.Opponent()
	if !hasWon || !s.After.Has(blame.Result) || !s.After.HasOf(loser, "core") || !s.isUndisturbed() {
		return ""
	}
	left := s.after.Side(loser).Core.Or(0)
	canDraw := s.Before.HasOf(loser, "deck") && len(s.before.Side(loser).Deck) > 0
	hasNoDraw := s.Is("attack", "switch", "set", "begin") || s.Begins("end turn") && canDraw
	return invariant.If(left > 0 && hasNoDraw,
		"%v loses with %d Core, and without having to draw from an empty deck.", loser, left)
}

func otherDraw(s shown) string {
	p := s.Player.Opponent()
	if !s.passesTurn() || !s.BothHave(p, "hand") || s.mayBeOver() {
		return ""
	}
	before, after := len(s.before.Side(p).Hand), len(s.after.Side(p).Hand)
	return invariant.If(after != before+1 && s.isUndisturbed(),
		"%v's hand goes from %d cards to %d as the turn starts.", p, before, after)
}

func otherDiscards(s shown) string {
	if !s.passesTurn() || !s.After.HasOf(s.Player, "hand") || !s.isUndisturbed() {
		return ""
	}
	held := len(s.after.Side(s.Player).Hand)
	return invariant.If(held > 6 || held < 6 && s.Chose("discard"), "%v ends the turn with %d cards in hand.", s.Player, held)
}

func sacrificeStays(s shown) string {
	_, list, hasAny := strings.Cut(strings.ToLower(s.Action), " sacrificing ")
	if !hasAny || !s.BothHave(s.Player, fieldCards) || !s.isUndisturbed() {
		return ""
	}
	before, after := len(creaturesOf(s.before.Side(s.Player))), len(creaturesOf(s.after.Side(s.Player)))
	sacrifices := 0
	for word := range strings.FieldsSeq(list) {
		if _, err := strconv.Atoi(word); err == nil {
			sacrifices++
		}
	}
	bringsMore := s.Is("summon") && len(s.card(s.Named(s.Move)).Effects) > 0
	return invariant.If(after > before-sacrifices+1 && !bringsMore, "%v's sacrifices have not all left the field.", s.Player)
}

// firesSomething finds a change of Core, of the enemy's field or of a hand's size that the action does not make.
func firesSomething(verb string) func(shown) string {
	return func(s shown) string {
		if !s.Is(verb) || !s.isUndisturbed() {
			return ""
		}
		enemy := s.Player.Opponent()
		hasFired := s.BothHave(enemy, fieldCards) &&
			len(creaturesOf(s.before.Side(enemy))) != len(creaturesOf(s.after.Side(enemy)))
		for _, p := range players {
			before, after := s.before.Side(p), s.after.Side(p)
			played := 0
			if verb == "set" && p == s.Player {
				played = 1
			}
			hasFired = hasFired || s.BothHave(p, "core") && min(8000, before.Core.Or(8000)) != min(8000, after.Core.Or(8000))
			hasFired = hasFired || s.BothHave(p, "hand") && len(after.Hand) > len(before.Hand)-played
		}
		return invariant.If(hasFired, "%v's %q has an effect, as only a summon or a flip does.", s.Player, s.Action)
	}
}

func flipToDefense(s shown) string {
	c, place := s.actor()
	now := blame.ItemAt(s.after.Side(s.Player).Field, place)
	isShown := s.After.Has(blame.Of(s.Player, "field", place, "position")) && s.Before.HasOf(s.Player, fieldCards)
	isOther := s.Is("flip") && isSet(c) && now.Card == c.Card && now.Stance != shardbound.AttackPosition
	return invariant.If(isOther && isShown && s.isUndisturbed() && !does(s.card(c.Card), shardbound.ToDefense),
		"%v's %s has been flipped, and is not in attack position.", s.Player, c.Card)
}

func spellVanished(s shown) string {
	if !s.Is("cast") || !s.BothHave(s.Player, "dust") || s.mayBeOver() || s.AnyCardHas("do:fetch do:move") {
		return ""
	}
	name := s.Named(s.Move)
	isMissing := invariant.Copies(name, s.after.Side(s.Player).Dust) <= invariant.Copies(name, s.before.Side(s.Player).Dust)
	return invariant.If(isMissing, "%v has cast %s, and it is not in the Dust.", s.Player, name)
}

func declinedTrapLost(s shown) string {
	enemy := s.Player.Opponent()
	if !s.Is("attack") || !s.Chose("decline") || !s.BothHave(enemy, "traps.*.card") || !s.isUndisturbed() {
		return ""
	}
	isLost := len(trapsOf(s.after.Side(enemy))) < len(trapsOf(s.before.Side(enemy)))
	return invariant.If(isLost, "%v has sprung no trap, and has lost one.", enemy)
}

func trapWithoutCondition(s shown) string {
	for _, m := range s.Choices {
		place, _ := m.Numbers()
		trap := s.card(blame.ItemAt(s.before.Side(m.Player).Traps, place).Card)
		isIdle := trap.Trigger == shardbound.EnemyAttack && (!s.Is("attack") || m.Player == s.Player)
		if m.Verb() == "spring" && isIdle && s.Before.HasOf(m.Player, "traps.*.card") {
			return fmt.Sprintf("%v springs %s, and no enemy has attacked.", m.Player, trap.Name)
		}
	}
	return ""
}

func materialsDoNotFit(s shown) string {
	if !s.Chose("pick") || !s.Before.HasOf(s.Player, fieldCards) {
		return ""
	}
	var materials []shardbound.Card
	for _, m := range s.Choices {
		place, _ := m.Numbers()
		if m.Verb() == "pick" {
			materials = append(materials, s.card(cmp.Or(s.Named(m), blame.ItemAt(s.before.Side(s.Player).Field, place).Card)))
		}
	}
	fusion := s.card(s.NamedFor(s.Move))
	isOther := len(fusion.Recipe) > 0 && !fitRecipe(materials, fusion.Recipe)
	return invariant.If(isOther, "%v's materials do not fit the recipe of %s.", s.Player, fusion.Name)
}

// fitRecipe reports whether each material can fill a part of its own.
func fitRecipe(materials []shardbound.Card, recipe []shardbound.Part) bool {
	if len(materials) == 0 {
		return true
	}
	for i, part := range recipe {
		if fitsPart(materials[0], part) && fitRecipe(materials[1:], slices.Delete(slices.Clone(recipe), i, i+1)) {
			return true
		}
	}
	return false
}

func fitsPart(c shardbound.Card, part shardbound.Part) bool {
	hasName := strings.EqualFold(c.Name, cmp.Or(part.Card, c.Name))
	hasElement := strings.EqualFold(c.Element, cmp.Or(part.Element, c.Element))
	return c.Level > 0 && hasName && hasElement
}

// fallenVanished is about a fight, and about the sacrifices for a creature that does nothing as it comes.
func fallenVanished(s shown, p core.Player) string {
	isPlain := s.Is("attack", "set") || s.Is("summon") && len(s.card(s.Named(s.Move)).Effects) == 0
	if !isPlain || !s.BothHave(p, fieldCards, "dust") || !s.isUndisturbed() || s.mayBeOver() ||
		s.AnyCardHas(bringingWords) {
		return ""
	}
	before, after := s.before.Side(p), s.after.Side(p)
	for _, c := range creaturesOf(before) {
		if invariant.Copies(c.Card, cardsIn(after.Field), after.Dust) < invariant.Copies(c.Card, cardsIn(before.Field),
			before.Dust) {
			return fmt.Sprintf("%v's %s has left the field, and is not in the Dust.", p, c.Card)
		}
	}
	return ""
}

func revivedAndKept(s shown) string {
	if !s.Is("cast") || !s.BothHave(s.Player, fieldCards, "dust") ||
		s.AnyCardHas(bringingWords+" do:discard") {
		return ""
	}
	name := s.NamedFor(s.Move)
	before, after := s.before.Side(s.Player), s.after.Side(s.Player)
	isKept := invariant.Copies(name, cardsIn(after.Field), after.Dust) > invariant.Copies(name, cardsIn(before.Field),
		before.Dust)
	return invariant.If(name != "" && isKept && does(s.card(s.Named(s.Move)), shardbound.Revive),
		"%s has come back, and is still in the Dust.", name)
}
