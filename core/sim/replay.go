package sim

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Replay applies moves as a saved game has them. Each is the text of an action,
// for the player who must act, or with another in front: "south: concede". It
// stops at the first error, which names the move and wraps any *core.Refusal.
func Replay[A core.Action](game core.Game[A], moves ...string) error {
	if game == nil {
		return errors.New("the game is nil")
	}
	for i, move := range moves {
		player, text := core.SplitMove(move, game.ToAct())
		action, err := game.ParseAction(text)
		if err == nil {
			err = game.Apply(player, action)
		}
		if err != nil {
			return fmt.Errorf("move %d, %s: %w", i+1, spelling.Quote(move), err)
		}
	}
	return nil
}
