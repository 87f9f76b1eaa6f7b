package games

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// LetBotMove plays a bot's actions until a person must act, or the game is over.
func LetBotMove(record anygame.Record, person core.Player, bot anygame.Bot, seed uint64) error {
	for record.State().ToAct() != person && !record.State().Outcome().Over() {
		action, err := record.Suggest(bot, seed+uint64(record.Steps()))
		if err != nil {
			return err
		}
		if err := record.Play(action); err != nil {
			return err
		}
	}
	return nil
}
