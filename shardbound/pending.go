package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A step is something that has yet to happen. Between actions, the top step of
// the stack is one that waits for a choice.
type step struct {
	kind   stepKind
	player core.Player // whose creature, Fusion or hand it concerns
	place  uint8       // of that creature
	target uint8       // of an attack: the enemy's place, or direct
}

const direct = maxPlaces

type stepKind uint8

const (
	onSummon stepKind = iota
	summonWindow
	attackWindow
	fighting
	fusing
	discarding
	resolving // a card's effects, which wait for their player's answer
)

func (s step) isWindow() bool    { return s.kind == summonWindow || s.kind == attackWindow }
func (s step) isAttack() bool    { return s.kind == attackWindow || s.kind == fighting }
func (s step) hasCreature() bool { return s.kind < fusing }

func (s step) chooser() core.Player {
	if s.isWindow() {
		return s.player.Opponent()
	}
	return s.player
}

// A stack has room for two steps for each creature, and two for an attack or a turn's end, and one
// for a card's question: a creature's steps leave the field with it.
type stack struct {
	size  uint8
	steps [2*2*maxPlaces + 3]step
}

func (s *stack) top() step { return s.steps[s.size-1] }

func (s *stack) push(next step) {
	s.steps[s.size] = next
	s.size++
}

func (s *stack) pop() step {
	s.size--
	return s.steps[s.size]
}

// settle runs the effects that wait, and the pending steps, until one waits for a choice.
func (g *Game) settle() {
	for g.runTasks() && g.pending.size > 0 && !g.ref.Over() && !g.waits(g.pending.top()) {
		g.runStep()
	}
}

func (g *Game) runStep() {
	switch s := g.pending.pop(); s.kind {
	case onSummon:
		g.fireOnSummon(s, target{})
	case fighting:
		g.fight(s)
	case fusing:
		g.completeFusion(s.player)
	case discarding:
		g.passTurn()
	}
}

func (g *Game) waits(s step) bool {
	b := &g.binders[s.player]
	switch s.kind {
	case onSummon:
		return g.asksOnSummon(s)
	case summonWindow, attackWindow:
		return g.canSpring(s)
	case fusing:
		return len(g.fusion.picked.cards()) < len(g.def(g.fusion.creature).recipe)
	case discarding:
		return b.hand.Len() > handLimit
	case resolving:
		return true
	}
	return false
}

// checkAnswer checks an action while a step waits.
func (g *Game) checkAnswer(p core.Player, a Action) referee.Verdict {
	s := g.pending.top()
	asked := p == s.chooser()
	switch s.kind {
	case onSummon:
		if !asked || a.verb != choose {
			return referee.Forbid("SHARD-R9", "an On summon effect is waiting for its owner to choose a target")
		}
		u := g.onSummonOf(s)
		return g.checkTarget(&u, a.target)
	case resolving:
		if _, found := g.findAnswer(a); !asked || !found {
			return referee.Forbid("SHARD-R36", "an effect is waiting for one of its answers")
		}
		return referee.Allow()
	case fusing:
		if !asked || a.verb != pick {
			return referee.Forbid("SHARD-7.4", "a Fusion is waiting for its owner to pick materials")
		}
		return g.checkPick(p, a.target)
	case discarding:
		if !asked || a.verb != discard || !g.binders[p].hand.Has(a.card) {
			return referee.Forbid("SHARD-2.11",
				"the Binder whose turn is ending must discard down to 6 from their hand")
		}
		return referee.Allow()
	}
	switch {
	case asked && a.verb == decline:
		return referee.Allow()
	case asked && a.verb == spring:
		return g.checkSpring(s, a)
	}
	return referee.Forbid("SHARD-6.6", "a trap's owner must first spring it or decline")
}

// refuseUnasked refuses an answer for which nothing is waiting.
func (g *Game) refuseUnasked(p core.Player, a Action) referee.Verdict {
	switch a.verb {
	case choose:
		return referee.Forbid("SHARD-R9", "no On summon effect is waiting for a target")
	case accept:
		return referee.Forbid("SHARD-R36", "no effect is waiting for an answer")
	case pick:
		return referee.Forbid("SHARD-7.1", "no Fusion is waiting for materials")
	case discard:
		return referee.Forbid("SHARD-2.11", "cards are discarded only to end a turn with 6")
	case spring:
		if v := g.binders[p].checkArmed(a.place); v.Forbidden() {
			return v
		}
	}
	return referee.Forbid("SHARD-6.6", "no trap's condition has just been met")
}

// dropSteps forgets what was waiting for a creature that leaves the field. An
// attack by it or on it ends (SHARD-R7).
func (g *Game) dropSteps(p core.Player, place uint8) {
	g.drop(func(s step) bool {
		if s.player == p {
			return s.hasCreature() && s.place == place
		}
		return s.isAttack() && s.target == place
	})
}

// dropAttackBy ends the attack of a creature that leaves attack position (SHARD-R7).
func (g *Game) dropAttackBy(p core.Player, place uint8) {
	g.drop(func(s step) bool { return s.isAttack() && s.player == p && s.place == place })
}

func (g *Game) drop(void func(step) bool) {
	if g.pending.size == 0 {
		return
	}
	steps := g.pending.steps[:g.pending.size]
	for _, s := range steps {
		if s.kind == fighting && void(s) {
			g.tellNoFight(s)
		}
	}
	g.pending.size = uint8(len(slices.DeleteFunc(steps, void)))
}
