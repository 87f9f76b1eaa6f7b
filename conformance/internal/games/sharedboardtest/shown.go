package sharedboardtest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// shown is a step as the invariants read it.
type shown struct {
	*invariant.Step[sharedboard.Position]
	before, after *sharedboard.Position
}

func readStep(s *invariant.Step[sharedboard.Position]) shown {
	return shown{s, &s.Before.At, &s.After.At}
}

// The keys of a side that say which cards are on its board, and which are in play.
const boardCards, standingKeys = "board.*.card", "board hero lasting"

func (s shown) card(name string) sharedboard.Card {
	return blame.CardOf[sharedboard.Card](s.Setup, name)
}

func (s shown) count(board []sharedboard.Permanent, kinds ...sharedboard.Kind) (n int) {
	for _, c := range board {
		if slices.Contains(kinds, s.card(c.Card).Kind) {
			n++
		}
	}
	return n
}

// isOfTheTurn reports whether the action is one of those that a player takes in their turn.
func (s shown) isOfTheTurn() bool {
	return s.Is("play", "activate", "attack", "trade", "extend", "end")
}

// passesTurn reports whether the step is seen to have started the other player's turn.
func (s shown) passesTurn() bool {
	return s.Is("end", "wait") && s.Before.Has("turn", "active") && s.After.Has("active") &&
		s.after.Active != s.before.Active && !s.mayBeOver()
}

// mayBeOver reports whether the game may have ended in the middle of the step.
func (s shown) mayBeOver() bool {
	if s.After.Has(blame.Result) {
		return s.after.Outcome.Over()
	}
	return slices.ContainsFunc(players[:], func(p core.Player) bool {
		isDeckEmpty := len(s.before.Side(p).Deck) == 0 && s.Before.HasOf(p, "deck")
		return isDeckEmpty || !s.After.HasOf(p, "life") || s.after.Side(p).Life.Or(1) <= 0
	})
}

// may reports whether a card can have done one of some deeds in the step.
func (s shown) may(deeds ...sharedboard.Deed) bool { return does(s.possibleEffects(), deeds...) }

func (s shown) possibleEffects() []sharedboard.Effect {
	for _, p := range players {
		if !s.Before.HasOf(p, boardCards, "hero") {
			return allEffects(s.Cards)
		}
	}
	return possibleEffects(s.Setup, s.Move, s.before)
}

func allEffects(cards []undertest.Card) (effects []sharedboard.Effect) {
	for _, card := range undertest.OwnCards[sharedboard.Card](cards) {
		effects = append(effects, card.Effects...)
	}
	return effects
}

// possibleEffects returns all that an action can set off, however the rulings are read.
func possibleEffects(setup blame.Setup, m blame.Move, at *sharedboard.Position) []sharedboard.Effect {
	endsTurn := slices.Contains([]string{"end", "wait", "keep"}, m.Verb())
	isDue := func(e sharedboard.Effect) bool {
		switch e.When {
		case "", sharedboard.OnPlay, sharedboard.Activated:
			return e.Attached
		case sharedboard.TurnStart, sharedboard.TurnEnd, sharedboard.EnemyTurnStart, sharedboard.EnemyTurnEnd:
			return endsTurn
		}
		return true
	}
	effects := filtered(allEffects(setup.Standing(*at, standingKeys)), isDue)
	switch m.Verb() {
	case "play":
		effects = append(effects, allEffects(setup.Find(setup.Named(m)))...)
	case "activate":
		effects = append(effects, allEffects(setup.Find(actorOf(m, at).Card))...)
	}
	if m.Verb() == "trade" || does(effects, sharedboard.Discard) || mayOverflow(effects, endsTurn, at) {
		isMourning := func(e sharedboard.Effect) bool { return e.When == sharedboard.OnDestroyed }
		effects = append(effects, filtered(allEffects(setup.Cards), isMourning)...)
	}
	bringsCards := does(effects, sharedboard.Revive, sharedboard.Deploy, sharedboard.Summon, sharedboard.Transform,
		sharedboard.Move, sharedboard.Copy)
	if bringsCards {
		return allEffects(setup.Cards)
	}
	return effects
}

// mayOverflow reports whether a card can be lost to a full hand, which some readings mourn.
func mayOverflow(effects []sharedboard.Effect, endsTurn bool, at *sharedboard.Position) bool {
	return does(effects, handDeeds...) || endsTurn && max(len(at.North.Hand), len(at.South.Hand)) >= 10
}

// The deeds that can change a hand or a deck, a player's energy, and which cards are on a board.
var (
	handDeeds = []sharedboard.Deed{
		sharedboard.Draw, sharedboard.Return, sharedboard.Recall, sharedboard.Create, sharedboard.Discard,
		sharedboard.Fetch, sharedboard.Deploy, sharedboard.Move, sharedboard.Copy,
	}
	energyDeeds = []sharedboard.Deed{sharedboard.GainEnergy, sharedboard.Drain, sharedboard.ChangeCost}
	movingDeeds = []sharedboard.Deed{
		sharedboard.Return, sharedboard.Recall, sharedboard.Revive, sharedboard.Fetch, sharedboard.Deploy,
		sharedboard.TakeControl, sharedboard.Transform, sharedboard.Summon, sharedboard.Move, sharedboard.Copy,
		sharedboard.Place,
	}
)

func filtered(effects []sharedboard.Effect, keep func(sharedboard.Effect) bool) []sharedboard.Effect {
	return slices.DeleteFunc(effects, func(e sharedboard.Effect) bool { return !keep(e) })
}

// actorOf returns what stands in the place after a move's verb, or the hero as if it did.
func actorOf(m blame.Move, at *sharedboard.Position) sharedboard.Permanent {
	side := at.Side(m.Player)
	if isOfHero(m) {
		return sharedboard.Permanent{Card: side.Hero, Used: side.HeroUsed}
	}
	place, _ := m.Numbers()
	return blame.ItemAt(side.Board, place)
}

func isOfHero(m blame.Move) bool { return m.Begins("activate hero") }
