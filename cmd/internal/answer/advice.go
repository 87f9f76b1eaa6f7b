package answer

import (
	"cmp"
	"context"
	"fmt"

	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Advice is the JSON of "duelrules advise".
type Advice struct {
	Game   string      `json:"game"`
	Player core.Player `json:"player"`
	sim.Advice[string]
	Seed   uint64 `json:"seed"`
	Effort int    `json:"effort"`
	Sample bool   `json:"sample"`
}

// AdviceSeed is the seed of a user who gives none.
const AdviceSeed = 1

// Advise says what the player of a question should play.
func Advise(ctx context.Context, question anygame.Question, config sim.AdviceConfig) (Advice, error) {
	config.Effort = cmp.Or(config.Effort, sim.DefaultAdviceEffort)
	advice, err := question.Advise(ctx, config)
	return Advice{
		Game:   question.Pool().Ruleset().Name(),
		Player: question.ToAct(),
		Advice: advice,
		Seed:   config.Seed,
		Effort: config.Effort,
		Sample: question.UsesSamples(),
	}, err
}

// Caveats returns sentences on how the rates were found, and on what they rest.
func (a Advice) Caveats() (caveats []string) {
	games := 0
	for _, action := range a.Actions {
		games = max(games, action.Games)
	}
	if games > 0 {
		const method = "A rate is of %s between greedy bots, with its 95%% interval. " +
			"Survival is of the next turn, against the cards that can be seen."
		caveats = append(caveats, fmt.Sprintf(method, prose.Count(games, "game")))
	}
	if len(a.Rulings) > 0 {
		caveats = append(caveats, story.RestsOn(a.Rulings))
	}
	return append(caveats, a.Assumes...)
}
