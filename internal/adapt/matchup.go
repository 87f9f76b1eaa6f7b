package adapt

import (
	"cmp"
	"context"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Matchup is two legal decks, whose bots go by name.
type Matchup interface {
	Start(seed uint64, listener func(core.Event)) Game
	// Simulate is sim.Run.
	Simulate(ctx context.Context, bots [2]anygame.Bot, config sim.Config) (sim.Result, error)
}

// WrapMatchup returns a matchup in text. Wrap is the game's call of [WrapGame].
func WrapMatchup[A core.Action, View any, G sim.Game[A, View], M sim.Matchup[M, G, View]](
	m M, wrap func(G) Game,
) Matchup {
	return matchup[A, View, G, M]{m, wrap}
}

type matchup[A core.Action, View any, G sim.Game[A, View], M sim.Matchup[M, G, View]] struct {
	own  M
	wrap func(G) Game
}

func (m matchup[_, _, _, _]) Start(seed uint64, listener func(core.Event)) Game {
	return m.wrap(m.own.Start(seed, listener))
}

func (m matchup[A, View, _, _]) Simulate(
	ctx context.Context, bots [2]anygame.Bot, config sim.Config,
) (sim.Result, error) {
	north, badNorth := botNamed[A, View](bots[core.North])
	south, badSouth := botNamed[A, View](bots[core.South])
	if err := mistake.First(badNorth, badSouth); err != nil {
		return sim.Result{}, err
	}
	if IsRandom(bots[core.North]) && IsRandom(bots[core.South]) {
		return sim.RunRandom(ctx, m.own, config)
	}
	return sim.Run(ctx, m.own, north, south, config)
}

// IsRandom reports whether a bot is the one that needs no decks.
func IsRandom(bot anygame.Bot) bool { return spelling.Fold(bot.Name) == "random" }

func botNamed[A core.Action, View any](bot anygame.Bot) (sim.Bot[A, View], error) {
	if bot.Effort < 0 {
		return nil, fmt.Errorf("a bot's effort cannot be %d; give a number of actions", bot.Effort)
	}
	switch spelling.Fold(bot.Name) {
	case "random":
		return sim.Random, nil
	case "greedy":
		return sim.Greedy, nil
	case "search":
		effort := cmp.Or(bot.Effort, sim.DefaultEffort)
		return func(d *sim.Decision[A, View]) A { return sim.SearchWith(d, effort) }, nil
	}
	return nil, mistake.Unknown("bot", bot.Name, anygame.Bots())
}
