package textgame

import (
	"context"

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
	Simulate(ctx context.Context, bots [2]string, config sim.Config) (sim.Result, error)
	// Deal returns a game that is dealt from the view of the player who must act in another.
	Deal(game Game, seed uint64) (Game, error)
	// Choose is sim.Choose, for a game of the same ruleset.
	Choose(bot string, game Game, seed uint64) (string, error)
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

func (m matchup[A, View, _, _]) Simulate(ctx context.Context, bots [2]string, config sim.Config) (sim.Result, error) {
	north, badNorth := botNamed[A, View](bots[core.North])
	south, badSouth := botNamed[A, View](bots[core.South])
	if err := mistake.First(badNorth, badSouth); err != nil {
		return sim.Result{}, err
	}
	if spelling.Fold(bots[core.North]) == "random" && spelling.Fold(bots[core.South]) == "random" {
		return sim.RunRandom(ctx, m.own, config)
	}
	return sim.Run(ctx, m.own, north, south, config)
}

func (m matchup[A, View, G, _]) Choose(name string, game Game, seed uint64) (string, error) {
	bot, err := botNamed[A, View](name)
	if err != nil {
		return "", err
	}
	action, err := sim.Choose(m.own, game.Own().(G), bot, seed)
	return action.String(), err
}

func (m matchup[_, _, G, _]) Deal(game Game, seed uint64) (Game, error) {
	dealt, err := m.own.Deal(game.Own().(G).View(game.ToAct()), seed)
	if err != nil {
		return nil, err
	}
	return m.wrap(dealt), nil
}

func botNamed[A core.Action, View any](name string) (sim.Bot[A, View], error) {
	switch spelling.Fold(name) {
	case "random":
		return sim.Random, nil
	case "search":
		return sim.Search, nil
	}
	return nil, mistake.Unknown("bot", name, anygame.Bots())
}
