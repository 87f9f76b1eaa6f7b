package adapt

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A blank is what the records of one seating share.
type blank struct {
	Matchup
	file savefile.File
}

func (m *poolMatchup) newBlanks() (blanks [2]blank, err error) {
	setup := m.pool.setup
	file := savefile.File{Header: strictjson.Header{Format: strictjson.FormatVersion, Game: setup.Name()}}
	if options := setup.Options(); string(options) != "{}" {
		file.Options = options
	}
	if m.UsesSamples() {
		file.Note = sampleNote
	}
	if file.Cards, err = m.recordedCards(); err != nil {
		return blanks, err
	}
	file.Decks = &savefile.Decks{North: m.north, South: m.south}
	blanks[0] = blank{m.Matchup, file}
	file.Decks = &savefile.Decks{North: m.south, South: m.north}
	swapped, err := setup.NewMatchup(m.south, m.north)
	blanks[1] = blank{swapped, file}
	return blanks, err
}

// recordedCards are those that a saved game would have, or none if the samples will do.
func (m *poolMatchup) recordedCards() (json.RawMessage, error) {
	index := m.pool.setup.Index()
	if !slices.ContainsFunc(index.AllIDs(), func(card cardset.ID) bool { return !index.IsSample(card) }) {
		return nil, nil
	}
	named := m.pool.list(m.cards())
	for seed := range uint64(2) { // a game that draws from the whole set needs all of it
		record, err := m.pool.newRecord(savefile.File{Play: savefile.NewPlay(m.north, m.south, seed)})
		if err != nil || !record.beginsAlikeWith(named) {
			return m.pool.Setup().Cards, err
		}
	}
	return named, nil
}

// WriteRecord is what anygame.WriteRecord calls.
func (m *poolMatchup) WriteRecord(w io.Writer, t sim.Transcript) error {
	blanks, err := m.blanks()
	if err != nil {
		return err
	}
	b := blanks[0]
	if t.Swapped {
		b = blanks[1]
	}
	game := b.Start(t.Seed, nil)
	var observed []savefile.Observation
	observe := func(after int) {
		observed = append(observed, savefile.Observation{After: &after, Position: game.Position()})
	}
	for i, move := range t.Moves {
		if t.ObservesEvery {
			observe(i)
		}
		if err := game.Apply(core.SplitMove(move, game.ToAct())); err != nil {
			return err
		}
	}
	observe(len(t.Moves))
	b.file.Play = savefile.NewPlay(b.file.Decks.North, b.file.Decks.South, t.Seed)
	b.file.Actions = append([]string{}, t.Moves...)
	b.file.Observed = observed
	_, err = w.Write(append(strictjson.Encode(b.file), '\n'))
	return err
}
