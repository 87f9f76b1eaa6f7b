package invariant

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
)

type checker[P, S any] struct {
	table *List[P, S]
	// step has the last action, and what has come before it.
	step Step[P]
	// now is what is known of the position since that action.
	now Seen[P]
	// isOpen says that nothing has been shown since it.
	isOpen bool
}

// longestTurn is the most actions of one turn that are kept, so that the time is linear.
const longestTurn = 64

func (c *checker[P, S]) Start(decks [2]json.RawMessage, at Shown) []blame.Breach {
	c.step.Decks = decks
	breaches := c.See(at)
	return append(c.check(Start), breaches...)
}

func (c *checker[P, S]) Assume(at Shown) {
	c.now = seenOf[P](at)
	c.isOpen = false
}

func (c *checker[P, S]) See(at Shown) (breaches []blame.Breach) {
	c.step.After = seenOf[P](at)
	if c.isOpen {
		breaches = c.check(Result)
	}
	c.Assume(at)
	return append(c.check(Position), breaches...)
}

func (c *checker[P, S]) Play(m blame.Move) []blame.Breach {
	s := &c.step
	if c.table.IsChoice(m) {
		s.Choices = append(slices.Clip(s.Choices), m)
		return nil
	}
	if c.isOpen {
		c.now = c.faded()
	}
	c.recordLast()
	s.Played = Played[P]{Move: m, Before: c.now}
	s.After = Seen[P]{}
	c.isOpen = true
	return c.check(Action)
}

// faded returns what is still known after an action whose result has not been shown.
func (c *checker[P, S]) faded() Seen[P] {
	before := c.step.Before
	if c.mayHaveEndedTurn() || !before.Has("turn", "active") {
		return Seen[P]{}
	}
	return Seen[P]{before.At, func(key blame.Key) bool { return key == "turn" || key == "active" }}
}

func (c *checker[P, S]) mayHaveEndedTurn() bool {
	return slices.ContainsFunc(c.table.Enders, c.step.Begins)
}

// recordLast adds the last action to those of the game, and of the turn if that goes on.
func (c *checker[P, S]) recordLast() {
	s := &c.step
	if s.Action != "" {
		s.Earlier = append(s.Earlier, s.Move)
	}
	if s.Action == "" || !c.isSameTurn() {
		s.Previous = s.Played
		s.Turn = nil
		s.Opening = c.now
		return
	}
	s.Turn = append(s.Turn, s.Played)
	if len(s.Turn) > longestTurn {
		s.Turn = nil
		s.Opening = c.now
	}
}

func (c *checker[P, S]) isSameTurn() bool {
	if !c.now.Has("turn", "active") || !c.step.Before.Has("turn", "active") {
		return !c.mayHaveEndedTurn()
	}
	return c.turnOf(&c.now) == c.turnOf(&c.step.Before)
}

type turn struct {
	number int
	player core.Player
}

func (c *checker[P, S]) turnOf(s *Seen[P]) turn {
	number, player := c.table.TurnOf(&s.At)
	return turn{number, player}
}

func (c *checker[P, S]) check(moment Moment) (breaches []blame.Breach) {
	step := c.table.Read(&c.step)
	for _, i := range c.table.Invariants {
		if i.Of != moment {
			continue
		}
		if message := i.Breach(step); message != "" {
			breaches = append(breaches, blame.Breach{Rule: i.Rule, Says: i.Says, Message: message})
		}
	}
	return breaches
}

func (c *checker[P, S]) Clone() Checker {
	twin := *c
	twin.step.Earlier = slices.Clip(c.step.Earlier)
	twin.step.Turn = slices.Clip(c.step.Turn)
	return &twin
}
