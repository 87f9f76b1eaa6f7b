// Package question has what the games' arenas share: reading a creature as people
// type it, gathering the cards of one attack, and writing its answer from events.
// It holds no rule: an arena sets the creatures up in a game, and plays the attack.
package question

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// The attacker is always North's.
const (
	Attacking = core.North
	Defending = core.South
)

// ErrNoArena is the error of an arena that is a zero value.
var ErrNoArena = errors.New("the arena is a zero value; get one from NewArena")

// HasLife reports whether a question gives the defending player's life.
func HasLife(q combat.Question) bool {
	_, given := q.Life.Get()
	return given
}

// Life returns the defending player's life, or fallback if the question has none.
func Life(q combat.Question, fallback, most int) (int, error) {
	life := q.Life.Or(fallback)
	return life, mistake.Range("life", life, 1, most)
}

// HasOwnLife is HasLife for the attacking player.
func HasOwnLife(q combat.Question) bool {
	_, given := q.OwnLife.Get()
	return given
}

// OwnLife is Life for the attacking player.
func OwnLife(q combat.Question, fallback, most int) (int, error) {
	life := q.OwnLife.Or(fallback)
	return life, mistake.Range("own-life", life, 1, most)
}

// Turn returns the turn's number, or fallback if the question has none.
func Turn(q combat.Question, fallback, last int) (int, error) {
	turn := q.Turn.Or(fallback)
	return turn, mistake.Range("turn", turn, 1, last)
}

// crowd is more creatures than a side holds in any game.
const crowd = 16

// CheckCrowd refuses a long list at once. A shorter one is left to its game's rule.
func CheckCrowd(lists ...[]string) error {
	for _, creatures := range lists {
		if len(creatures) > crowd {
			return fmt.Errorf("%d creatures are more than a side can hold", len(creatures))
		}
	}
	return nil
}

// Aborted returns the error for an attack that has passed the engine's limits.
func Aborted(outcome core.Outcome) error {
	return fmt.Errorf("these cards trigger each other beyond the engine's limits, so the game is aborted (%s)",
		outcome.Rule)
}
