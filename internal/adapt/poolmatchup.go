package adapt

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
)

// A matchup implements anygame.Matchup.
type poolMatchup struct {
	Matchup
	pool         *pool
	north, south json.RawMessage
	// blanks are the records of both seatings, but for their games.
	blanks func() ([2]blank, error)
}

func (m *poolMatchup) StartRecord(seed uint64) (anygame.Record, error) {
	record, err := m.pool.newRecord(savefile.File{Play: savefile.NewPlay(m.north, m.south, seed)})
	if err != nil {
		return nil, mistake.Cause(err)
	}
	return record, nil
}

func (m *poolMatchup) cards() []cardset.ID { return m.pool.setup.Mentioned(nil, m.north, m.south) }

func (m *poolMatchup) UsesSamples() bool {
	return slices.ContainsFunc(m.cards(), m.pool.setup.Index().IsSample)
}
