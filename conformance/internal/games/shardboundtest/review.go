package shardboundtest

import (
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
)

// A review takes the notes on one step or dispute. doubts.go has the rulings' part, and
// clues.go that of the written rules.
type review struct {
	blame.Step
	blame.Notes
	before, after, theirs shardbound.Position
}

// InPlay implements blame.Reviewer.
func (Checks) InPlay() string { return "field" }

// ReviewStep implements blame.Reviewer.
func (Checks) ReviewStep(s blame.Step) blame.Notes {
	r := &review{
		Step:   s,
		before: s.Before.(shardbound.Position),
		after:  s.After.(shardbound.Position),
		theirs: s.Theirs.(shardbound.Position),
	}
	if len(s.Moves) == 0 {
		r.doubtLoading()
		return blame.Notes{Doubts: r.Doubts, Tests: r.Tests}
	}
	for i, e := range s.Events {
		r.doubt(e, s.Events[i+1:])
		r.suspect(e)
	}
	r.suspectTurn()
	return r.Notes
}

// Spares implements blame.Reviewer. No ruling changes whose turn it is.
func (Checks) Spares(s blame.Step) []blame.Key {
	if len(s.Moves) == 0 {
		return nil
	}
	return []blame.Key{"turn", "active"}
}

// ReviewDispute implements blame.Reviewer.
func (Checks) ReviewDispute(d blame.Dispute) blame.Notes {
	at := d.At.(shardbound.Position)
	r := &review{Step: blame.Step{Setup: d.Setup}, before: at, after: at}
	r.doubtDispute(d)
	if d.Refusal == nil {
		r.suspectForbidding(d.Move)
	}
	return r.Notes
}

var players = [...]core.Player{core.North, core.South}

func (r *review) card(name string) shardbound.Card {
	return blame.CardOf[shardbound.Card](r.Setup, name)
}

func creaturesOf(b *shardbound.Binder) []shardbound.Creature {
	return slices.DeleteFunc(slices.Clone(b.Field), func(c shardbound.Creature) bool { return c.Card == "" })
}

func trapsOf(b *shardbound.Binder) []shardbound.Trap {
	return slices.DeleteFunc(slices.Clone(b.Traps), func(t shardbound.Trap) bool { return t.Card == "" })
}

// anyCreature reports whether one that passes a test was on either field, before or after.
func (r *review) anyCreature(test func(shardbound.Creature) bool) bool {
	all := slices.Concat(r.before.North.Field, r.before.South.Field, r.after.North.Field, r.after.South.Field)
	return slices.ContainsFunc(all, func(c shardbound.Creature) bool { return c.Card != "" && test(c) })
}

func isSet(c shardbound.Creature) bool     { return c.Stance == shardbound.FaceDown }
func isChanged(c shardbound.Creature) bool { return c.PowerChange != 0 || c.TurnChange != 0 }

func does(card shardbound.Card, deeds ...shardbound.Deed) bool {
	return slices.ContainsFunc(card.Effects, func(e shardbound.Effect) bool { return slices.Contains(deeds, e.Do) })
}

func aimsAt(card shardbound.Card, targets ...shardbound.Target) bool {
	aims := func(e shardbound.Effect) bool { return slices.Contains(targets, e.Target) }
	return slices.ContainsFunc(card.Effects, aims)
}

var chosenTargets = []shardbound.Target{
	shardbound.AnyCreature, shardbound.OwnCreature, shardbound.EnemyCreature, shardbound.EnemyDefender,
	shardbound.OwnFusion, shardbound.EnemyTrap, shardbound.Strongest,
}

// hasTrapFor reports whether p had a trap that waits for a trigger.
func (r *review) hasTrapFor(p core.Player, trigger shardbound.Trigger) bool {
	return slices.ContainsFunc(r.before.Side(p).Traps, func(t shardbound.Trap) bool {
		return r.card(t.Card).Trigger == trigger
	})
}
