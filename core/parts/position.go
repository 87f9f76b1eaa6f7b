package parts

import "github.com/duelrules/duelrules/core"

// A Lasting is, in a position, an effect that is still in force on a creature or a player.
type Lasting struct {
	// Card and Effect, from 1, say which it is.
	Card   string `json:"card"`
	Effect int    `json:"effect"`
	// Enemy says that the card is of the other side.
	Enemy bool `json:"enemy,omitempty"`
	// Amount and Health are its numbers, as they were worked out when it began.
	Amount int `json:"amount,omitempty"`
	Health int `json:"health,omitempty"`
	// Turns, with this one, and Uses are those that are left. 0 is no limit.
	Turns int `json:"turns,omitempty"`
	Uses  int `json:"uses,omitempty"`
	// Renewed says that it gives anew a keyword, such as a shield, that had been used up.
	Renewed bool `json:"renewed,omitempty"`
	// Times, unless 0, makes this only a note of how often an effect with a limit has happened in this turn.
	Times int `json:"times,omitempty"`
}

// ThisTurn is, in a position, what a side's cards have done in this turn, oldest first. A list is kept
// only if a card of the set reads it.
type ThisTurn struct {
	TurnPlays    []string `json:"turn_plays,omitempty"`
	TurnArrivals []string `json:"turn_arrivals,omitempty"`
	TurnDeaths   []string `json:"turn_deaths,omitempty"`
}

// Known is, in a view, what the viewer knows of a side's hidden piles.
type Known struct {
	// Shown are the cards of the hand that everyone has seen, and that are sure to be there still. Seen are
	// those that only the viewer has been let see.
	Shown []string `json:"shown,omitempty"`
	Seen  []string `json:"seen,omitempty"`
	// SeenDeck is the deck from its top down to the last card that the viewer knows, with "?" for the others.
	SeenDeck []string `json:"seen_deck,omitempty"`
	// Found are the cards of the deck among which the viewer is being asked to pick, in a search.
	Found []string `json:"found,omitempty"`
}

// A Task is, in a position, the effects of a card that wait for a choice, or behind one.
// A position that you write needs none.
type Task struct {
	Card string `json:"card"`
	// Effects, from 1, have yet to happen.
	Effects []int       `json:"effects"`
	Rule    core.RuleID `json:"rule"`
	// Self is what has the effects, Chosen their target, and Subject that of their trigger.
	// One that has left play has a Card, and no Place.
	Self    core.Spot `json:"self,omitzero"`
	Chosen  core.Spot `json:"chosen,omitzero"`
	Subject core.Spot `json:"subject,omitzero"`
	// Amount is that of the trigger, and Affected what the last effect has reached.
	Amount   int `json:"amount,omitempty"`
	Affected int `json:"affected,omitempty"`
	// Reached are those things, and Achieved the health that they lost or regained, if the card reads that.
	Reached  []core.Spot `json:"reached,omitempty"`
	Achieved int         `json:"achieved,omitempty"`
	// Top is how many cards of a deck an effect still has before it, and Above how many it has put back on them.
	Top   int `json:"top,omitempty"`
	Above int `json:"above,omitempty"`
	// Picked are the picks so far for the first effect.
	Picked []core.Spot `json:"picked,omitempty"`
	// Marks say how far it has come. They are the engine's own.
	Marks []Word `json:"marks,omitempty"`
}
