package ruleset

import (
	"context"
	"encoding/json"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/adapt/textgame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
)

// A matchup implements anygame.Matchup.
type matchup struct {
	textgame.Matchup
	pool         *pool
	north, south json.RawMessage
	// blanks are the records of both seatings, but for their games.
	blanks func() ([2]blank, error)
}

func (m *matchup) StartRecord(seed uint64) (anygame.Record, error) {
	record, err := m.pool.newRecord(savefile.File{Play: savefile.NewPlay(m.north, m.south, seed)})
	if err != nil {
		return nil, mistake.Cause(err)
	}
	return record, nil
}

func (m *matchup) cards() []cardset.ID { return m.pool.setup.Mentioned(nil, m.north, m.south) }

func (m *matchup) UsesSamples() bool {
	return slices.ContainsFunc(m.cards(), m.pool.setup.Index().IsSample)
}

func (m *matchup) CountPlays(
	ctx context.Context, bots [2]string, config sim.Config,
) (sim.Result, map[string]int, error) {
	plays := map[string]int{}
	kinds := map[string][]string{} // of the events that count, by card
	for _, card := range m.cards() {
		name := m.pool.setup.Index().Name(card)
		kinds[name] = m.pool.setup.PlayEvents(card)
		if kinds[name] != nil {
			plays[name] = 0
		}
	}
	var lock sync.Mutex
	listener := config.Listener
	config.Listener = func(e core.Event) {
		if listener != nil {
			listener(e)
		}
		if slices.Contains(kinds[e.Card], e.Kind) {
			lock.Lock()
			defer lock.Unlock()
			plays[e.Card]++
		}
	}
	result, err := m.Simulate(ctx, bots, config)
	return result, plays, err
}
