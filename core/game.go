// Package core holds what the games share. Its central types are the two
// interfaces through which anything generic reaches a game: [Game], typed and
// fast, for bots and simulation, and [Engine], in JSON and text, for the
// conformance suite and for engines written by others.
package core

// An Action is one choice of a player. Its text parses back to an equal value,
// and reveals nothing that is hidden from that player.
type Action interface {
	comparable
	String() string
}

// A Game is a deterministic state machine: the same start and the same actions
// always lead to the same end. It is not safe for concurrent use, but its
// clones are independent of it.
type Game[A Action] interface {
	// ToAct returns the player who must choose, which need not be the one
	// whose turn it is.
	ToAct() Player
	// Actions appends every legal action of that player to buf. The list is
	// empty only when the game is over. Conceding and the passing of time can
	// be applied but are never listed.
	Actions(buf []A) []A
	// Apply plays an action for a player. If the rules forbid it, Apply
	// changes nothing and returns a *Refusal.
	Apply(player Player, action A) error
	// ParseAction reads the text form of an action, legal or not.
	ParseAction(text string) (A, error)
	// Outcome reports whether and how the game has ended.
	Outcome() Outcome
	// Turn returns the number of the current turn.
	Turn() int
	// Listen sets the function that is told each event; nil removes it.
	Listen(listener func(Event))
	// CloneInto returns an independent copy that has no listener. If dst is a
	// game of the same type, the copy is made in it; dst may be nil.
	CloneInto(dst Game[A]) Game[A]
}

// A Target is what an action is aimed at, as seen by the player who acts. The zero
// value is no target, and one with Enemy alone is the opponent.
type Target struct {
	// Enemy says that it is on the opponent's side.
	Enemy bool
	// Zone is the key of a position's side that holds it, such as "field", and
	// Place its number there, from 1.
	Zone  string
	Place int
	// Card is the name of a target that is given by name, and so has no place.
	Card string
}
