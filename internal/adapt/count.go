package adapt

import (
	"context"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
)

func (m *poolMatchup) CountCards(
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

// A holding is how one card has fared in one game.
type holding struct {
	plays int
	// by says which players have drawn or played it.
	by [2]bool
}

func (c *census) watch() (listener func(core.Event), finish func(core.Outcome)) {
	held := map[string]holding{}
	listener = func(e core.Event) {
		kinds, isCounted := c.playEvents[e.Card]
		isPlay := slices.Contains(kinds, e.Kind)
		if !isPlay && (!isCounted || e.Kind != "draw") {
			return
		}
		h := held[e.Card]
		h.by[e.Player] = true
		if isPlay {
			h.plays++
		}
		held[e.Card] = h
	}
	return listener, func(outcome core.Outcome) { c.add(held, outcome) }
}

func (c *census) add(held map[string]holding, outcome core.Outcome) {
	c.lock.Lock()
	defer c.lock.Unlock()
	winner, hasWinner := outcome.Winner()
	for card, h := range held {
		count := c.counts[card]
		count.Plays += h.plays
		count.Games++
		switch {
		case !hasWinner || !h.by[winner]:
		case h.by[winner.Opponent()]:
			count.Shared++
		default:
			count.Wins++
		}
		c.counts[card] = count
	}
}
