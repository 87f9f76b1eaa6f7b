package adapt

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var errOver = errors.New("the game is over")

// Suggest implements anygame.Record.
func (r *Record) Suggest(bot anygame.Bot, seed uint64) (string, error) {
	if !slices.Contains(anygame.Bots(), spelling.Fold(bot.Name)) {
		return "", mistake.Unknown("bot", bot.Name, anygame.Bots())
	}
	if r.game.Outcome().Over() {
		return "", errOver
	}
	chance := core.Chance(seed)
	chance.Uint64() // which the games of a seed rest on
	seen, err := r.seen([2]json.RawMessage{})
	if err != nil {
		return "", err
	}
	return seen.Choose(bot, r.game, chance.Uint64())
}

// Hint implements anygame.Record.
func (r *Record) Hint(seed uint64) (anygame.Hint, error) {
	if r.game.Outcome().Over() {
		return anygame.Hint{}, errOver
	}
	asked, err := r.asked()
	if err != nil {
		return anygame.Hint{}, err
	}
	advice, err := asked.Advise(context.Background(), sim.AdviceConfig{Seed: seed})
	if err != nil {
		return anygame.Hint{}, err
	}
	best := advice.Actions[0]
	hint := anygame.Hint{Action: best.Action, Reason: advice.Reason, Rulings: advice.Rulings, Likely: best.Odds > 0.5}
	if best.Sure {
		hint.Win = append([]string{best.Action}, best.Rest...)
	}
	return hint, nil
}

// asked returns the game as a question. A deck that its position has left out is then unknown, unless
// that would offer other actions than the game does.
func (r *Record) asked() (Asked, error) {
	if !r.HasDecks() {
		q := question{pool: r.pool, file: r.file}
		if q.ask() == nil && slices.Equal(q.Actions(), r.game.Actions()) {
			return q.Asked, nil
		}
	}
	return r.seen([2]json.RawMessage{})
}
