package parts

import "github.com/duelrules/duelrules/core"

// An Act is what a deed written in Go is given, once for each thing that its effect
// reaches. It is good only until the deed returns.
//
// The deed must depend on nothing else, and keep nothing between calls. Events, limits,
// clones and replays then hold for it as for any other.
type Act[Effect, View any] interface {
	// View returns the game as the card's owner, who is its Viewer, sees it now.
	View() View
	// Source returns where the card is: in play, or else its owner.
	Source() core.Spot
	// Target returns the creature or player that the effect has reached.
	Target() core.Spot
	// Amount returns the effect's amount, with its count worked out.
	Amount() int
	// Roll returns a number from 1 to sides, by the game's own chance.
	Roll(sides int) int
	// Do does a built-in effect, written as on a spell. It may ask no choice, and may not
	// last. Deaths are checked once the whole deed is done. For an effect that is not
	// valid, or once the game is over, Do does nothing and returns an error.
	Do(effect Effect) error
	// DoTo is Do for an effect without a target, on one creature or player.
	DoTo(at core.Spot, effect Effect) error
}
