package sharedboardtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// How taking an action can break a written rule.

// abilityOf returns the number of the ability that a move uses.
func abilityOf(m blame.Move) int {
	ability := 1
	_, rest, _ := strings.Cut(strings.ToLower(m.Action), " ability ")
	_, _ = fmt.Sscan(rest, &ability) // the first is not numbered
	return ability
}

func heroUsedAgain(s shown) string {
	if !isOfHero(s.Move) {
		return ""
	}
	for _, m := range slices.Backward(s.Earlier) {
		switch {
		case s.mayRefresh(m):
			return ""
		case m.Player == s.Player && isOfHero(m) && abilityOf(m) == abilityOf(s.Move):
			return fmt.Sprintf("%v uses the hero's ability a second time.", s.Player)
		}
	}
	return ""
}

// mayRefresh reports whether an earlier move can have given a hero its use back.
func (s shown) mayRefresh(m blame.Move) bool {
	return slices.ContainsFunc(s.Cards, func(c undertest.Card) bool {
		isSpell := c.Own.(sharedboard.Card).Kind == sharedboard.SpellCard && !c.Has("do:attach")
		return c.Has("do:refresh") && (!isSpell || m.Verb() == "play" && s.Named(m) == c.Name)
	})
}

func moveAfterTheEnd(s shown, p core.Player) string {
	life := s.before.Side(p).Life.Or(1)
	return invariant.If(life <= 0 && s.Before.HasOf(p, "life"), "%v moves, though %v has %d life.", s.Player, p, life)
}

func otherStarter(s shown) string {
	if len(s.Earlier) == 0 || !s.isOfTheTurn() || s.Earlier[len(s.Earlier)-1].Verb() != "keep" {
		return ""
	}
	choice := s.Earlier[0]
	isChosen := choice.Has("go first") == (choice.Player == s.Player)
	return invariant.If(choice.Verb() == "go" && !isChosen,
		"%v starts, after %v's %q.", s.Player, choice.Player, choice.Action)
}

// hasPlayed reports whether the acting player has made a move with a verb.
func (s shown) hasPlayed(verb string) bool {
	return slices.ContainsFunc(s.Earlier, func(m blame.Move) bool { return m.Player == s.Player && m.Verb() == verb })
}

func wrongBan(s shown) string {
	if !s.Is("ban") {
		return ""
	}
	if s.hasPlayed("ban") {
		return fmt.Sprintf("%v bans a second card.", s.Player)
	}
	opponent, name := s.Player.Opponent(), s.Named(s.Move)
	offered := s.before.Side(opponent).Offered
	isOther := len(offered) > 0 && s.Before.HasOf(opponent, "offered") && !slices.Contains(offered, name)
	return invariant.If(isOther, "%v bans %s, which %v does not offer.", s.Player, name, opponent)
}

func secondMulligan(s shown) string {
	return invariant.If(s.Is("replace") && s.hasPlayed("keep"), "%v replaces a card after keeping the rest.", s.Player)
}

func moveOutOfTurn(s shown) string {
	isOut := s.isOfTheTurn() && s.Before.Has("active") && s.before.Active != s.Player
	return invariant.If(isOut, "%v moves in %v's turn.", s.Player, s.before.Active)
}

func tradeWithTooFew(s shown) string {
	held := len(s.before.Side(s.Player).Hand)
	return invariant.If(s.Is("trade") && held < 3 && s.Before.HasOf(s.Player, "hand"),
		"%v trades with a hand of %d.", s.Player, held)
}

func unaffordableCard(s shown) string {
	if !s.Is("play") || !s.Before.HasOf(s.Player, "energy", "cheat") || s.mayChangeCosts() {
		return ""
	}
	side, card := s.before.Side(s.Player), s.card(s.Named(s.Move))
	return invariant.If(card.Cost > side.Energy+side.Cheat, "%v plays %s, which costs %d, with %d energy and %d Cheat.",
		s.Player, card.Name, card.Cost, side.Energy, side.Cheat)
}

// mayChangeCosts allows for any card that can have left a change of cost behind.
func (s shown) mayChangeCosts() bool {
	lasts := func(e sharedboard.Effect) bool {
		return e.Do == sharedboard.ChangeCost && e.When != sharedboard.Passive
	}
	return s.may(sharedboard.ChangeCost) || slices.ContainsFunc(allEffects(s.Cards), lasts) || s.AnyCardHas("key:attached")
}

// attackWithFever finds an attacker that was not there as the turn opened. A board keeps its
// cards in the order in which they came.
func attackWithFever(s shown) string {
	if !s.Is("attack") || !s.Opening.HasOf(s.Player, boardCards) || !s.Before.HasOf(s.Player, boardCards) {
		return ""
	}
	name := actorOf(s.Move, s.before).Card
	grantsSwift := func(e sharedboard.Effect) bool { return e.Keyword == sharedboard.Swift }
	isSwift := slices.Contains(s.card(name).Keywords, sharedboard.Swift) ||
		slices.ContainsFunc(allEffects(s.Cards), grantsSwift)
	if name == "" || isSwift || s.AnyCardHas("do:control do:transform do:place") {
		return ""
	}
	place, _ := s.Numbers()
	old := cardsIn(s.Opening.At.Side(s.Player).Board)
	isNew := place > len(old) || !slices.Contains(old[place-1:], name)
	return invariant.If(isNew, "%v's %s attacks in the turn in which it has entered.", s.Player, name)
}

// abilityUsedAgain finds a second use from the same place, where no card has left the board between.
func abilityUsedAgain(s shown) string {
	if !s.Is("activate") || isOfHero(s.Move) || !s.Before.HasOf(s.Player, boardCards) {
		return ""
	}
	place, _ := s.Numbers()
	later := cardsIn(s.before.Side(s.Player).Board)
	for _, past := range slices.Backward(s.Turn) {
		earlier := cardsIn(past.Before.At.Side(s.Player).Board)
		hasOnlyGrown := len(earlier) <= len(later) && slices.Equal(earlier, later[:len(earlier)])
		isReplaceable := does(possibleEffects(s.Setup, past.Move, &past.Before.At), movingDeeds...)
		mayHaveSlid := invariant.Copies(blame.ItemAt(later, place), later) > 1 && past.Verb() == "play"
		if !past.Before.HasOf(s.Player, boardCards) || !hasOnlyGrown || isReplaceable || mayHaveSlid {
			return ""
		}
		if used, _ := past.Numbers(); past.Verb() == "activate" && !isOfHero(past.Move) && used == place &&
			abilityOf(past.Move) == abilityOf(s.Move) {
			return fmt.Sprintf("%v's %s uses its ability a second time in one turn.", s.Player, blame.ItemAt(later, place))
		}
		later = earlier
	}
	return ""
}
