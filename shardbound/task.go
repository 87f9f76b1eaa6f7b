package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
)

// A card's effects wait in the interpreter's queue, and run before any pending step but a Fusion
// (SHARD-R33). While the first waits for an answer, a resolving step is on top of the others.

func (g *Game) isOnTop(kind stepKind) bool { return g.pending.size > 0 && g.pending.top().kind == kind }

// runTasks reports whether the steps can go on.
func (g *Game) runTasks() bool { return g.abilities.IsIdle() || g.runWaitingTasks() }

func (g *Game) runWaitingTasks() bool {
	if g.isOnTop(fusing) {
		g.abilities.Refresh()
		return true
	}
	if g.abilities.Run() {
		return true
	}
	g.awaitTasks()
	return false
}

// awaitTasks has the duel wait for the queue's first question, and reports whether it can be
// waiting so.
func (g *Game) awaitTasks() bool {
	queue := g.abilities.Waiting()
	if len(queue) == 0 || g.isOnTop(fusing) {
		return true
	}
	g.pending.push(step{kind: resolving, player: g.abilities.Asked(&queue[0])})
	return g.abilities.Resume()
}

var answerVerbs = [...]verb{ability.Chooses: choose, ability.Accepts: accept, ability.Declines: decline}

// eachAnswer visits those to the first question, each with its action.
func (g *Game) eachAnswer(visit func(Action, ability.Answer)) {
	asked := g.abilities.Asked(&g.abilities.Waiting()[0])
	g.abilities.EachAnswer(func(answer ability.Answer) {
		a := g.action(move{verb: answerVerbs[answer.Kind]}, target{})
		if answer.Kind == ability.Chooses {
			a.target = targetOf(asked, answer.Option)
		}
		visit(a, answer)
	})
}

// findAnswer returns the one that an action gives, if any.
func (g *Game) findAnswer(a Action) (given ability.Answer, found bool) {
	g.eachAnswer(func(action Action, answer ability.Answer) {
		if action == a {
			given, found = answer, true
		}
	})
	return given, found
}

func (g *Game) answer(p core.Player, a Action) {
	g.pending.pop()
	g.abilities.Answer(p, g.answerOf(p, a))
}

// answerOf returns the answer of an action that has been checked. That of a card by its name needs no list.
func (g *Game) answerOf(p core.Player, a Action) ability.Answer {
	switch a.target.zone {
	case byName:
		return g.abilities.AnswerWithCard(p, a.target.card)
	case enemyByName:
		return g.abilities.AnswerWithCard(p.Opponent(), a.target.card)
	}
	answer, _ := g.findAnswer(a)
	return answer
}

// saveTasks returns the queue as steps, with its first last.
func (g *Game) saveTasks() (steps []Step) {
	for i, u := range slices.Backward(g.abilities.Waiting()) {
		steps = append(steps, Step{Kind: stepNames.String(resolving), Player: u.Owner, Task: g.abilities.Task(i)})
	}
	return steps
}

func (g *Game) loadTask(from Step) error {
	if err := g.abilities.LoadTask(from.Player, from.Task); err != nil {
		return err
	}
	if _, err := FindRule(from.Task.Rule); err != nil || from.Place+from.Target != 0 {
		return errStep
	}
	return nil
}

// resolvingCards returns p's spells and traps that are in no zone, as their effects wait.
func resolvingCards(steps []Step, p core.Player) (cards []string) {
	for _, s := range steps {
		if s.Player == p && ability.IsSpent(s.Task) {
			cards = append(cards, s.Task.Card)
		}
	}
	return cards
}
