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
	return g.abilities.Question(&queue[0]) != ability.NoQuestion
}

// eachAnswer visits those to the first question, with "decline" last, and what each chooses.
func (g *Game) eachAnswer(visit func(Action, ability.Ref)) {
	u := &g.abilities.Waiting()[0]
	asked := g.abilities.Asked(u)
	g.abilities.Options(u, func(r ability.Ref) bool {
		visit(g.action(move{verb: choose}, targetOf(asked, r)), r)
		return true
	})
	if g.abilities.Question(u) == ability.Whether {
		visit(g.action(move{verb: accept}, target{}), ability.Nothing)
	}
	if g.abilities.CanDecline(u) {
		visit(g.action(move{verb: decline}, target{}), ability.Nothing)
	}
}

// findAnswer reports whether an action is one of them, and what it chooses.
func (g *Game) findAnswer(a Action) (chosen ability.Ref, found bool) {
	g.eachAnswer(func(answer Action, r ability.Ref) {
		if answer == a {
			chosen, found = r, true
		}
	})
	return chosen, found
}

func (g *Game) answer(p core.Player, a Action) {
	g.pending.pop()
	about := facts{Player: p, Card: g.abilities.Waiting()[0].Card}
	switch a.verb {
	case accept:
		g.ref.Tell("SHARD-R36", "answer", "{player} goes on with {card}", about)
		g.abilities.Accept()
	case decline:
		g.ref.Tell("SHARD-R36", "answer", "{player} declines the rest of an effect of {card}", about)
		g.abilities.Decline()
	default:
		g.ref.Tell("SHARD-R36", "answer", "{player} chooses for {card}", about)
		chosen, _ := g.findAnswer(a)
		g.abilities.Choose(chosen)
	}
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
