package unknown

import "github.com/duelrules/duelrules/internal/engine/cardset"

// Luck is a set of things that a player cannot foresee.
type Luck uint8

// The kinds of luck.
const (
	Draw Luck = 1 << iota
	Roll
	HiddenCard
)

// Dice are a source of randomness, such as a *core.Chance.
type Dice interface{ IntN(n int) int }

// A Case is one way in which an action can go. A game that has one learns its unknown cards and rolls
// from it. The zero value is the first case; [Case.Next] goes through the others.
type Case struct {
	// Player is the side that is asking, whose own cards are no luck.
	Player Side
	// IsLate, unless nil, reports whether the game has passed the turn that is asked about. From then on
	// nothing is learned.
	IsLate func() bool
	// Dice, unless nil, have the case picked at random.
	Dice Dice
	// Probes has it learn nothing, and only note that it was asked to.
	Probes bool
	// Replays has decks keep their order, and be shuffled by the game's own chance.
	Replays bool
	// Blind has it learn no card, though it rolls.
	Blind bool
	// Declines has the opponent spring none of the traps that are unknown.
	Declines bool

	Course
	picks []pick
	next  int
}

// A Course is what one case has met.
type Course struct {
	// Chance is how likely the case is.
	Chance float64
	// Met has the kinds of luck, whether or not the question has named them.
	Met Luck
	// Facts are the cards that were learned.
	Facts []Fact
	// Branches says that the action can go otherwise, and Guesses that it can do so after the turn.
	Branches, Guesses bool
	// Untold says that it has read something that cannot be learned, so its result is worthless.
	Untold bool
}

// A Fact is an unknown card, with what it has turned out to be.
type Fact struct {
	Where
	Card cardset.ID
}

// Where is the place of a card. Place counts from 1, and is 0 in a pile.
type Where struct {
	Side  Side
	Zone  Zone
	Place uint8
}

type pick struct{ at, of int }

// Rewind makes it the first case of another action.
func (c *Case) Rewind() {
	c.picks = c.picks[:0]
	c.Begin()
}

// Begin comes before each playing of the action.
func (c *Case) Begin() {
	c.next = 0
	c.Course = Course{Chance: 1}
}

// Next makes it the next case of the action that has just been played, and reports whether there is one.
func (c *Case) Next() bool {
	for last := len(c.picks) - 1; last >= 0; last-- {
		if p := &c.picks[last]; p.at+1 < p.of {
			p.at++
			c.picks = c.picks[:last+1]
			c.Begin()
			return true
		}
	}
	return false
}

// Cases returns about how many the action has, judging by this one.
func (c *Case) Cases() float64 {
	cases := 1.0
	for _, p := range c.picks {
		cases *= float64(p.of)
	}
	return cases
}

// Picks returns the case in a form that [Case.Repeat] takes.
func (c *Case) Picks() (picks []int) {
	for _, p := range c.picks {
		picks = append(picks, p.at)
	}
	return picks
}

// Repeat makes it the case of some picks.
func (c *Case) Repeat(picks []int) {
	c.Rewind()
	for _, at := range picks {
		c.picks = append(c.picks, pick{at: at})
	}
}

// meets notes some luck, and reports whether it is in the turn that is asked about.
func (c *Case) meets(luck Luck) bool {
	if c.IsLate != nil && c.IsLate() {
		return false
	}
	c.Met |= luck
	return true
}

// choose picks one of some outcomes, given a weight for each. Nil weights are all alike.
func (c *Case) choose(outcomes int, weights []float64) int {
	if outcomes == 1 {
		return 0
	}
	c.Branches = true
	if c.Probes {
		return 0
	}
	if c.next == len(c.picks) {
		c.picks = append(c.picks, pick{at: c.first(outcomes, weights)})
	}
	p := &c.picks[c.next]
	p.of, p.at = outcomes, min(p.at, outcomes-1) // as picks may be repeated in a like game
	c.next++
	if weights == nil {
		c.Chance /= float64(outcomes)
	} else {
		c.Chance *= weights[p.at] / sum(weights)
	}
	return p.at
}

// first returns the outcome of a pick that is new.
func (c *Case) first(outcomes int, weights []float64) int {
	const grain = 1 << 30
	switch {
	case c.Dice == nil:
		return 0
	case weights == nil:
		return c.Dice.IntN(outcomes)
	}
	left := sum(weights) * float64(c.Dice.IntN(grain)) / grain
	for i, weight := range weights {
		if left -= weight; left < 0 {
			return i
		}
	}
	return outcomes - 1
}

func sum(numbers []float64) (total float64) {
	for _, n := range numbers {
		total += n
	}
	return total
}
