package sharedboardtest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// A review takes the notes on one step or dispute. doubts.go has the rulings' part, and
// clues.go that of the written rules.
type review struct {
	blame.Step
	blame.Notes
	before, after, theirs sharedboard.Position
}

// InPlay implements blame.Reviewer.
func (Checks) InPlay() string { return "board" }

// ReviewStep implements blame.Reviewer.
func (Checks) ReviewStep(s blame.Step) blame.Notes {
	r := &review{
		Step:   s,
		before: s.Before.(sharedboard.Position),
		after:  s.After.(sharedboard.Position),
		theirs: s.Theirs.(sharedboard.Position),
	}
	if r.before.Phase != sharedboard.MainPhase {
		r.doubtSetup()
	}
	r.doubtHeroic()
	if len(s.Moves) == 0 {
		r.doubtLoading()
		return blame.Notes{Doubts: r.Doubts, Tests: r.Tests}
	}
	for i, e := range s.Events {
		r.doubt(e, s.Events[i+1:])
		r.suspect(e)
	}
	return r.Notes
}

// Spares implements blame.Reviewer. Only the set-up and the clock let a ruling change the turn.
func (Checks) Spares(s blame.Step) (keys []blame.Key) {
	at := s.Before.(sharedboard.Position)
	switch {
	case len(s.Moves) == 0 || s.Events.Has("clock", "timeout"):
		return nil
	case at.Phase != sharedboard.MainPhase && !s.Events.Has("trigger"):
		return []blame.Key{"*.life", "*.hero"}
	case at.Phase != sharedboard.MainPhase:
		return nil
	}
	effects := possibleEffects(s.Setup, s.Moves[0], &at)
	keys = []blame.Key{"turn", "active", "phase", "sharedboard", "*.hero", "*.heroic"}
	if !does(effects, energyDeeds...) {
		keys = append(keys, "*.energy")
	}
	if !does(effects, sharedboard.GainCheat) {
		keys = append(keys, "*.cheat")
	}
	if !does(effects, handDeeds...) {
		keys = append(keys, "*.hand", "*.deck")
	}
	if !does(effects, sharedboard.Damage, sharedboard.Heal, sharedboard.SetHealth) && !s.Events.Has("attack") {
		keys = append(keys, "*.life")
	}
	return keys
}

// ReviewDispute implements blame.Reviewer.
func (Checks) ReviewDispute(d blame.Dispute) blame.Notes {
	at := d.At.(sharedboard.Position)
	r := &review{Step: blame.Step{Setup: d.Setup}, before: at, after: at}
	r.doubtDispute(d)
	r.suspectDispute(d)
	return r.Notes
}

var players = [...]core.Player{core.North, core.South}

func (r *review) card(name string) sharedboard.Card {
	return blame.CardOf[sharedboard.Card](r.Setup, name)
}

// inPlay returns the heroes, and the cards that were on either board before or after.
func (r *review) inPlay() (cards []sharedboard.Card) {
	for _, side := range []sharedboard.Side{r.before.North, r.before.South, r.after.North, r.after.South} {
		cards = append(cards, r.card(side.Hero))
		for _, c := range side.Board {
			card := r.card(c.Card)
			card.Keywords = slices.Concat(card.Keywords, c.Granted)
			cards = append(cards, card)
		}
	}
	return cards
}

// hasKeyword reports whether a card in play has a keyword, or gives it.
func (r *review) hasKeyword(keyword sharedboard.Keyword) bool {
	return slices.ContainsFunc(r.inPlay(), func(c sharedboard.Card) bool {
		grants := func(e sharedboard.Effect) bool { return e.Keyword == keyword && e.When == sharedboard.Passive }
		return slices.Contains(c.Keywords, keyword) || slices.ContainsFunc(c.Effects, grants)
	})
}

// hasTrigger reports whether a card in play has a trigger.
func (r *review) hasTrigger(when sharedboard.Trigger) bool {
	return slices.ContainsFunc(r.inPlay(), func(c sharedboard.Card) bool { return len(effectsOf(c, when)) > 0 })
}

// effectsOf returns a card's effects that have some triggers.
func effectsOf(card sharedboard.Card, triggers ...sharedboard.Trigger) []sharedboard.Effect {
	return slices.DeleteFunc(slices.Clone(card.Effects), func(e sharedboard.Effect) bool {
		return !slices.Contains(triggers, e.When)
	})
}

func does(effects []sharedboard.Effect, deeds ...sharedboard.Deed) bool {
	return slices.ContainsFunc(effects, func(e sharedboard.Effect) bool { return slices.Contains(deeds, e.Do) })
}

func aimAt(effects []sharedboard.Effect, targets ...sharedboard.Target) bool {
	return slices.ContainsFunc(effects, func(e sharedboard.Effect) bool { return slices.Contains(targets, e.Target) })
}

var chosenTargets = []sharedboard.Target{
	sharedboard.AnyBeing, sharedboard.OwnBeing, sharedboard.EnemyBeing, sharedboard.EnemyAura,
	sharedboard.AfterlifeCard, sharedboard.AfterlifeBeing,
}

// triggersOf are those that an event can set off, by its kind.
var triggersOf = map[string][]sharedboard.Trigger{
	"play":     {"", sharedboard.OnPlay},
	"activate": {sharedboard.Activated},
	"trigger":  {sharedboard.TurnStart, sharedboard.TurnEnd, sharedboard.OnDestroyed, sharedboard.AllyDestroyed},
}

func (r *review) beings(side *sharedboard.Side) (count int) {
	for _, c := range side.Board {
		if r.card(c.Card).Kind != sharedboard.AuraCard {
			count++
		}
	}
	return count
}
