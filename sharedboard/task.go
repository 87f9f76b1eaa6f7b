package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A card that is played or activated can stop for an answer. Its effects then wait at the front of the
// interpreter's queue, and its triggers behind them (BOARD-R47).

// perform does a card's own effects, and reports whether they are done.
func (g *Game) perform(u *ability.Use) (done bool) {
	done = g.abilities.Perform(u)
	if !done {
		g.abilities.Suspend(*u)
	}
	return done
}

// ask ends an action of p's that has left a question.
func (g *Game) ask(p core.Player) {
	if g.ref.CheckLength(p); g.ref.Over() {
		g.abilities.Run() // which now only spends the card
		return
	}
	g.await()
	about := facts{Player: g.ToAct(), Card: g.abilities.Waiting()[0].Card}
	g.ref.Tell("BOARD-R47", "ask", "{player} must answer for {card}", about)
}

func (g *Game) await() {
	g.asking = true
	g.asksOpponent = g.abilities.Asked(&g.abilities.Waiting()[0]) != g.active
}

func (g *Game) listAnswers(buf []Action) []Action {
	g.eachAnswer(func(a Action, _ ability.Answer) { buf = append(buf, a) })
	if g.asksOpponent {
		return buf
	}
	return g.listExtension(buf, &g.players[g.active])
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

func (g *Game) checkAnswer(p core.Player, a Action) referee.Verdict {
	if _, found := g.findAnswer(a); !found || p != g.ToAct() {
		return referee.Forbid("BOARD-R47", "an effect is waiting for one of its answers")
	}
	return referee.Allow()
}

func (g *Game) answer(p core.Player, a Action) {
	answer, _ := g.findAnswer(a)
	g.abilities.Answer(p, answer)
	g.checkDeaths()
}

// dropQuestions lets a card go on without the answers for which there is no time left.
func (g *Game) dropQuestions() {
	for !g.abilities.Run() {
		g.abilities.Answer(g.active, ability.Answer{Kind: ability.Declines})
	}
}

// saveTasks returns the queue, with its first last.
func (g *Game) saveTasks() (tasks []Task) {
	if !g.asking {
		return nil
	}
	for i, u := range slices.Backward(g.abilities.Waiting()) {
		tasks = append(tasks, Task{Player: u.Owner, Task: g.abilities.Task(i)})
	}
	return tasks
}

func (g *Game) loadTasks(tasks []Task) error {
	for i, from := range tasks {
		if err := g.abilities.LoadTask(from.Player, from.Task); err != nil {
			return mistake.At(err, "tasks", i)
		}
		if _, err := FindRule(from.Rule); err != nil || !g.canWait(i == len(tasks)-1) {
			return mistake.At(errPending, "tasks", i)
		}
	}
	if len(tasks) == 0 {
		return nil
	}
	if g.phase != MainPhase || g.trading || g.ref.Over() || !g.abilities.Resume() {
		return errPending
	}
	g.await()
	return nil
}

// canWait reports whether play can have left the use that has just been loaded. Only the first is of
// a card that is played or activated.
func (g *Game) canWait(isFirst bool) bool {
	u := &g.abilities.Waiting()[0]
	d := g.def(u.Card)
	asking := u.Effects & d.script.At(ability.Played|ability.Activated)
	if u.Marks.Has(ability.Spent) && !slices.Contains(deckKinds, d.Kind) {
		return false
	}
	return isFirst && asking == u.Effects && u.Owner == g.active || !isFirst && asking == 0
}

// resolving returns a side's spell that is in no zone, as its effects wait, or None.
func (g *Game) resolving(p core.Player) cardset.ID {
	for _, u := range g.abilities.Waiting() {
		if u.Owner == p && u.Marks.Has(ability.Spent) && !g.def(u.Card).stays() {
			return u.Card
		}
	}
	return cardset.None
}
