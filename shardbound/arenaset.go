package shardbound

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The odds against set creatures that are not given, as they range over the arena's cards.

func (c contender) isUnknown() bool { return c.stance == FaceDown && !c.hasGuard() }

// weighSetCreatures adds those odds to an answer that has gone by Guard alone. If a card's effects can
// overturn its yes or no, that is no longer given.
func (a *Arena) weighSetCreatures(
	answer *combat.Answer, fields [2][]contender, isAllowed func(solve.Game[Action], Action) bool,
) {
	isAtStake := question.HasLife(answer.Question) || answer.Lethal != combat.No
	if !answer.Legal || !isAtStake || !slices.ContainsFunc(fields[defending], contender.isUnknown) {
		return
	}
	b := &bout{Arena: a, Draft: question.NewDraft(answer.Question), hidesSet: true}
	if b.setUp(fields, startingCore) != nil { // the set has no room for the question's own cards
		return
	}
	creatures := a.creaturesIn(b.game.cards)
	if creatures.Count(unknown.Creature) == 0 {
		return
	}
	board{b.game}.Table().Open(unknown.Assumed{Names: b.game.ref.Names, Ranges: [2]*unknown.Range{creatures, creatures}})
	result := question.SolveAttacks(b.game, kit().Hooks, isAllowed)
	if result.Odds == nil || result.Wins == answer.Lethal && result.Wins != combat.Unknown {
		return
	}
	odds := "the odds are " + result.TellOdds(*result.Odds) + prose.If(result.Condition != "", ": it wins "+result.Condition)
	among := fmt.Sprintf("each set creature is any of the card set's %d", creatures.Count(unknown.Creature))
	if answer.Lethal == combat.Unknown {
		answer.Remarks = append(answer.Remarks, fmt.Sprintf("If %s, %s.", among, odds))
	} else {
		answer.Remarks = append(answer.Remarks, "The steps take a set creature to have no effects. "+answer.Verdict)
		answer.Verdict = fmt.Sprintf("Whether it is lethal depends on effects: if %s, %s.", among, odds)
	}
	answer.Lethal, answer.Odds, answer.Sampling = combat.Unknown, result.Odds, result.Sampling
}

// creaturesIn returns the arena's creatures in a set that has its cards.
func (a *Arena) creaturesIn(cards *Cards) *unknown.Range {
	isOther := func(card cardset.ID) bool { return a.cards.classOf(card) != unknown.Creature }
	creatures := slices.DeleteFunc(question.RealCards(a.cards.set.Index), isOther)
	return unknown.Set(cards.set.Translate(creatures, a.cards.set.Index), cards.classOf)
}

// isAttackOrAnswer allows the actions of a question about rows.
func isAttackOrAnswer(g solve.Game[Action], a Action) bool {
	return a.verb == attack || g.(*Game).pending.size > 0
}

// isLoneAttackOrAnswer allows those of a question about one attack.
func isLoneAttackOrAnswer(game solve.Game[Action], a Action) bool {
	g := game.(*Game)
	return g.pending.size > 0 || g.ref.Actions == 0 && a.verb == attack && a.target == target{zone: enemyField}
}
