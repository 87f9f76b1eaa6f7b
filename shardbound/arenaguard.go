package shardbound

import (
	"fmt"
	"slices"
	"sort"

	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/attackorder"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The answer for rows with set creatures whose Guard was not given.
//
// A lower Guard never hurts the attacker. So the order that is best against the highest Guard
// which still allows the goal also reaches it against every lower one, and need not peek.

// A guess is an order that reaches a goal while the Guards are within some limits.
type guess struct {
	*battle
	// goal is what the best order does if every Guard is 0: a win, or else the most damage.
	goal   attackorder.Score
	order  attackorder.Plan[Action]
	limits []int
	err    error
}

func (b *battle) answerUnknown(atLowest attackorder.Plan[Action]) (Answer, error) {
	g := &guess{battle: b, goal: atLowest.Score, order: atLowest}
	sure, err := b.plan(g.all(limit.Stat))
	if err != nil {
		return Answer{}, err
	}
	if g.reaches(sure.Score) {
		return b.answerKnown(sure, g.all(limit.Stat), question.Gamble{})
	}
	g.findOrder()
	for i := range g.limits {
		g.raiseLimit(i)
	}
	if g.err != nil {
		return Answer{}, g.err
	}
	return g.answer(sure.Score)
}

// all returns one Guard for every set creature.
func (g *guess) all(guard int) []int { return slices.Repeat([]int{guard}, len(g.hidden)) }

func (g *guess) reaches(score attackorder.Score) bool {
	return score.Wins || !g.goal.Wins && !score.Loses && score.Damage >= g.goal.Damage
}

// findOrder finds the highest Guard that the set creatures can all have, and the order for it.
func (g *guess) findOrder() {
	highest := sort.Search(limit.Stat, func(below int) bool {
		plan, err := g.plan(g.all(below + 1))
		g.err = mistake.First(g.err, err)
		isReached := g.reaches(plan.Score)
		if isReached {
			g.order = plan
		}
		return !isReached
	})
	g.limits = g.all(highest)
}

// raiseLimit raises one creature's limit as far as the same order allows.
func (g *guess) raiseLimit(i int) {
	guards := slices.Clone(g.limits)
	g.limits[i] += sort.Search(limit.Stat-g.limits[i], func(more int) bool {
		guards[i] = g.limits[i] + more + 1
		_, score, err := g.play(g.order.Steps, guards)
		g.err = mistake.First(g.err, err)
		return !g.reaches(score)
	})
}

// answer has the steps at the limits, and leaves open what depends on the Guards.
func (g *guess) answer(sure attackorder.Score) (Answer, error) {
	set, score, badLimits := g.play(g.order.Steps, g.limits)
	low, _, badLowest := g.play(g.order.Steps, g.all(0))
	high, atHighest, badHighest := g.play(g.order.Steps, g.all(limit.Stat))
	if err := mistake.First(badLimits, badLowest, badHighest); err != nil {
		return Answer{}, err
	}
	set.SettleOrder(score, g.order.Spent, true)
	isOpen := set.Lethal != combat.No
	set.Result = commonResult(low.asAssault(), high.asAssault(), limit.Sum)
	if isOpen {
		set.Lethal = combat.Unknown
	}
	set.Brief = "depends on Guard"
	set.Cite("SHARD-R19")
	set.Remarks = append(set.Remarks, g.remarks(set, sure)...)
	if atHighest.Loses && question.HasOwnLife(g.question) {
		const risk = "At %v Core, a high Guard can lose the attacker the duel."
		set.Remarks = append(set.Remarks, fmt.Sprintf(risk, g.question.OwnLife))
	}
	const noLethal = "No lethal %s against any Guard: the most damage is %d if %s"
	verdict := fmt.Sprintf(noLethal, g.stake(), g.goal.Damage, g.condition())
	if g.goal.Wins {
		verdict = fmt.Sprintf("Lethal %s if %s", g.stake(), g.condition())
	}
	set.End(verdict + set.OrderCost())
	return Answer{Answer: set.Answer, Guards: g.guardLimits()}, nil
}

// asAssault is asFight for rows.
func (b *bout) asAssault() Fight {
	f := b.asFight()
	f.AttackerFalls = len(b.Fallen[attacking]) > 0
	f.TargetFalls = len(b.Fallen[defending]) > 0
	return f
}

// guardLimits leaves out the creatures that may have any Guard.
func (g *guess) guardLimits() (limits []GuardLimit) {
	for i, place := range g.hidden {
		if g.limits[i] < limit.Stat {
			limits = append(limits, GuardLimit{Place: place + 1, MaxGuard: g.limits[i]})
		}
	}
	return limits
}

func (g *guess) condition() string {
	var parts []string
	for _, l := range g.guardLimits() {
		span := prose.If(l.MaxGuard > 0, "0 to ") + fmt.Sprint(l.MaxGuard)
		parts = append(parts, fmt.Sprintf("the set creature in place %d has Guard %s", l.Place, span))
	}
	return prose.And(parts...)
}

func (g *guess) remarks(set *bout, sure attackorder.Score) []string {
	remarks := []string{
		"The order is the same for all those Guards, and the steps show the highest. Against a higher one the " +
			"attack fails or deals less, and can cost its owner the shortfall (SHARD-4.8).",
		fmt.Sprintf("The most damage that needs no luck is %d.", sure.Damage),
	}
	if len(g.hidden) > 1 {
		remarks = append(remarks, "Another order may suit other Guards, where one is lower and another higher.")
	}
	if !set.game.fightsPlainly() {
		remarks = append(remarks, "This takes it that no effect makes a lower Guard worse for the attacker.")
	}
	return remarks
}
