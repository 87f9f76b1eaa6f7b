package shardbound

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/attackorder"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A battle is a question about rows. It can be set up with any Guards for the set creatures
// whose Guard was not given.
type battle struct {
	*Arena
	question combat.Question
	fields   [2][]contender
	// hidden are the places of those creatures.
	hidden []int
}

func (a *Arena) askRows(q combat.Question) (Answer, error) {
	b, err := a.readRows(q)
	if err != nil {
		return Answer{}, err
	}
	lowest := make([]int, len(b.hidden))
	first, err := b.setUp(lowest)
	if err != nil {
		return Answer{}, err
	}
	if len(first.game.listAttacks(nil, attacking)) == 0 {
		first.Forbid(first.game.whyNoAttack())
		return Answer{Answer: first.Answer}, nil
	}
	plan, err := b.plan(lowest)
	if err != nil {
		return Answer{}, err
	}
	if len(b.hidden) > 0 {
		answer, err := b.answerUnknown(plan)
		a.weighSetCreatures(&answer.Answer, b.fields, isAttackOrAnswer)
		return answer, err
	}
	gamble := question.TryLuck(&plan, func() solve.Result[Action] {
		return question.SolveAttacks(first.game, kit().Hooks, isAttackOrAnswer)
	})
	return b.answerKnown(plan, nil, gamble)
}

func (a *Arena) readRows(q combat.Question) (*battle, error) {
	rows, err := a.dialect.Rows(q)
	if err != nil {
		return nil, err
	}
	b := &battle{Arena: a, question: q}
	for p, role := range [...]string{attacking: "attacker", defending: "target"} {
		b.fields[p] = make([]contender, len(rows[p]))
		for place, text := range rows[p] {
			if b.fields[p][place], err = a.contenderInRow(role, text); err != nil {
				return nil, err
			}
		}
	}
	for place, c := range b.fields[defending] {
		if c.isUnknown() {
			b.hidden = append(b.hidden, place)
		}
	}
	return b, nil
}

func (a *Arena) contenderInRow(role, text string) (c contender, err error) {
	if text == "" {
		return c, nil
	}
	c, err = a.contender(role, text)
	if c.Name == "" {
		c.card.Name = cmp.Or(question.StatName(c.Creature, c.card.Keywords), "creature")
	}
	return c, err
}

func (b *battle) setUp(guards []int) (*bout, error) {
	fields := b.fields
	fields[defending] = slices.Clone(fields[defending])
	for i, place := range b.hidden {
		fields[defending][place].card.Guard = guards[i]
	}
	set := &bout{Arena: b.Arena, Draft: question.NewDraft(b.question), how: new(unknown.Case)}
	err := set.setUp(fields, startingCore)
	if err == nil && !question.HasLife(b.question) && set.game.fightsPlainly() {
		set.game.binders[defending].core = limit.Sum // so that the most damage shows, though it is lethal
	}
	return set, err
}

// whyNoAttack returns the refusal of the first creature's attack, in a game that allows none.
func (g *Game) whyNoAttack() *core.Refusal {
	first := g.binders[attacking].occupied.List()[0]
	return g.check(attacking, g.action(move{verb: attack, place: first}, target{})).Refusal()
}

func (b *battle) plan(guards []int) (plan attackorder.Plan[Action], err error) {
	set, err := b.setUp(guards)
	if err != nil {
		return plan, err
	}
	plan = newOrderJudge(set.game).plan()
	if plan.Aborted.Over() {
		return plan, question.Aborted(plan.Aborted)
	}
	plan.Score = b.judged(plan.Score)
	return plan, nil
}

// judged counts the starting Core as a win where the question gives none.
func (b *battle) judged(score attackorder.Score) attackorder.Score {
	score.Wins = score.Wins || !question.HasLife(b.question) && !score.Loses && score.Damage >= startingCore
	return score
}

// play plays an order against some Guards. It passes over an attack that can no longer be made.
func (b *battle) play(order []attackorder.Step[Action], guards []int) (*bout, attackorder.Score, error) {
	set, err := b.setUp(guards)
	if err != nil {
		return nil, attackorder.Score{}, err
	}
	g, judge := set.game, newOrderJudge(set.game.Clone())
	g.ref.Log = &referee.Log{Listener: set.hear} // an answer needs no changes
	for _, step := range order {
		p, a := g.ToAct(), step.Action
		set.how.Repeat(step.Picks)
		if g.CloneInto(nil).Apply(p, a) != nil {
			continue
		}
		set.how.Repeat(step.Picks)
		set.noteMove(p, a)
		if err := g.Apply(p, a); err != nil {
			return nil, attackorder.Score{}, err
		}
	}
	score, _ := judge.Score(g)
	return set, b.judged(score), nil
}

func (b *bout) noteMove(p core.Player, a Action) {
	if a.verb != attack {
		b.noteAnswer(p, a)
		return
	}
	g := b.game
	next := combat.Attack{Attacker: g.def(g.binders[attacking].field[a.place].card).Name, Action: a.String()}
	if a.target.zone != nowhere {
		next.Target = g.def(g.binders[defending].field[a.target.place].card).Name
	}
	b.BeginAttack(next)
}

// answerKnown answers with a plan whose result does not depend on the Guards.
func (b *battle) answerKnown(plan attackorder.Plan[Action], guards []int, gamble question.Gamble) (Answer, error) {
	set, score, err := b.play(plan.Steps, guards)
	if err != nil {
		return Answer{}, err
	}
	if len(plan.Steps) == 0 {
		set.Add("SHARD-4.9", "No order clears the way for a direct attack")
		set.Add("SHARD-2.7", "No attack is sure to gain anything, and none need be made")
	}
	set.SettleOrder(score, plan.Spent, true)
	set.SettleGamble(gamble)
	if len(b.hidden) > 0 {
		const remark = "This order holds whatever the Guard of a set creature is"
		set.Remarks = append(set.Remarks, remark+prose.If(!score.Wins, "; and no Guard would allow more damage")+".")
	}
	set.ConcludeOrder(b.stake())
	return Answer{Answer: set.Answer}, nil
}

func (b *battle) stake() string {
	if question.HasLife(b.question) {
		return fmt.Sprintf("at %v Core", b.question.Life)
	}
	return "from the starting Core"
}
