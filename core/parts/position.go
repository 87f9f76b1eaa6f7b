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
	// Picked are the picks so far for the first effect.
	Picked []core.Spot `json:"picked,omitempty"`
	// Marks say how far it has come. They are the engine's own.
	Marks []Word `json:"marks,omitempty"`
}
