package shardboundtest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// shown is a step as the invariants read it.
type shown struct {
	*invariant.Step[shardbound.Position]
	before, after *shardbound.Position
}

func readStep(s *invariant.Step[shardbound.Position]) shown {
	return shown{s, &s.Before.At, &s.After.At}
}

// The keys of a side that say which creatures are on its field, and which cards can act by themselves.
const fieldCards, standingKeys = "field.*.card", "field lasting"

func (s shown) card(name string) shardbound.Card { return blame.CardOf[shardbound.Card](s.Setup, name) }

// actor returns the creature in the place after the action's verb, and that place.
func (s shown) actor() (shardbound.Creature, int) {
	place, _ := s.Numbers()
	return blame.ItemAt(s.before.Side(s.Player).Field, place), place
}

// passesTurn reports whether the step is seen to have started the other Binder's turn.
func (s shown) passesTurn() bool {
	return s.Begins("end turn") && s.After.Has("active") && s.after.Active != s.Player
}

// mayBeOver reports whether the duel may have ended in the middle of the step.
func (s shown) mayBeOver() bool {
	if s.After.Has(blame.Result) {
		return s.after.Outcome.Over()
	}
	return slices.ContainsFunc(players[:], func(p core.Player) bool {
		isDeckEmpty := len(s.before.Side(p).Deck) == 0 && s.Before.HasOf(p, "deck")
		return isDeckEmpty && s.Begins("end turn") || !s.After.HasOf(p, "core") || s.after.Side(p).Core.Or(1) <= 0
	})
}

// hasTriggers reports whether anything on the fields can act, or change a number, without being played.
func (s shown) hasTriggers() bool {
	cards := s.Standing(*s.before, standingKeys)
	if !s.Before.HasOf(core.North, fieldCards) || !s.Before.HasOf(core.South, fieldCards) {
		cards = s.Cards
	}
	mayBeUnreported := !s.Before.Has("*.lasting", "*.field.*.lasting") && s.AnyCardHas(lastingWords)
	return mayBeUnreported || slices.ContainsFunc(cards, actsByItself)
}

// lastingWords are those by which a card can leave something in force that only marks show.
const lastingWords = "key:lasts do:attach do:grant do:prevent do:cap do:expose do:amplify do:bar do:ward"

func actsByItself(card undertest.Card) bool {
	isTriggered := func(e shardbound.Effect) bool { return e.When != "" && e.When != shardbound.Activated }
	return card.Has(lastingWords) || slices.ContainsFunc(card.Own.(shardbound.Card).Effects, isTriggered)
}

// isUndisturbed reports whether nothing but the action itself can have happened.
func (s shown) isUndisturbed() bool { return !s.Chose("spring") && !s.hasTriggers() }

// mayMoveCreatures reports whether an earlier action of the turn can have put another creature in a place.
func (s shown) mayMoveCreatures(past invariant.Played[shardbound.Position]) bool {
	isPlay := slices.Contains([]string{"summon", "set", "cast", "flip", "activate"}, past.Verb())
	return isPlay || past.Chose("spring") || s.AnyCardHas(bringingWords)
}

// bringingWords are those by which an effect can put a creature on a field.
const bringingWords = "do:control do:summon do:deploy to:field"

// hasDone reports whether the turn has had an action with a verb from the place of this one,
// where no other creature can have come since.
func (s shown) hasDone(verb string) bool {
	actor, place := s.actor()
	for _, past := range slices.Backward(s.Turn) {
		if used, _ := past.Numbers(); past.Verb() == verb && used == place && past.Player == s.Player {
			return !s.mayMoveCreatures(past)
		}
		held := blame.ItemAt(past.Before.At.Side(s.Player).Field, place).Card
		isSame := held == actor.Card && held != "" && past.Before.HasOf(s.Player, fieldCards)
		if s.mayMoveCreatures(past) && !isSame {
			break
		}
	}
	return false
}
