package ruleset

import (
	"context"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
)

func (m *matchup) CountCards(
	ctx context.Context, bots [2]anygame.Bot, config sim.Config,
) (sim.Result, map[string]anygame.CardCount, error) {
	c := census{playEvents: map[string][]string{}, counts: map[string]anygame.CardCount{}}
	for _, card := range m.cards() {
		if kinds := m.pool.setup.PlayEvents(card); kinds != nil {
			name := m.pool.setup.Index().Name(card)
			c.playEvents[name] = kinds
			c.counts[name] = anygame.CardCount{}
		}
	}
	config.Watch = c.watch
	result, err := m.Simulate(ctx, bots, config)
	return result, c.counts, err
}

// A census counts the cards of the games that are finished.
type census struct {
	playEvents map[string][]string // by card

	lock   sync.Mutex
	counts map[string]anygame.CardCount
}

// A holding is a card that a player has drawn or played in a game.
type holding struct {
	player core.Player
	card   string
}

func (c *census) watch() (listener func(core.Event), finish func(core.Outcome)) {
	plays := map[holding]int{}
	listener = func(e core.Event) {
		held := holding{e.Player, e.Card}
		switch kinds, isCounted := c.playEvents[e.Card]; {
		case slices.Contains(kinds, e.Kind):
			plays[held]++
		case isCounted && e.Kind == "draw" && plays[held] == 0:
			plays[held] = 0 // which enters it
		}
	}
	return listener, func(outcome core.Outcome) { c.add(plays, outcome) }
}

func (c *census) add(plays map[holding]int, outcome core.Outcome) {
	c.lock.Lock()
	defer c.lock.Unlock()
	winner, hasWinner := outcome.Winner()
	for held, times := range plays {
		count := c.counts[held.card]
		count.Plays += times
		count.Games++
		if hasWinner && held.player == winner {
			count.Wins++
		}
		c.counts[held.card] = count
	}
}
