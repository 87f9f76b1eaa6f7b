package sim

import (
	"strings"
	"sync"

	"github.com/duelrules/duelrules/core"
)

// A Transcript is one game of a run: all that is needed to play it again.
type Transcript struct {
	// Seed is what the matchup was started with, and Swapped says that its decks were in
	// each other's seats.
	Seed    uint64
	Swapped bool
	// Moves are as [Replay] takes them, each with its player in front.
	Moves []string
	// ObservesEvery has a record of the game hold the position after every move, and not only the last.
	ObservesEvery bool
}

func (t *Transcript) add(player core.Player, action string) {
	t.Moves = append(t.Moves, strings.ToLower(player.String())+": "+action)
}

// A scribe hands on the workers' transcripts in the order of the games.
type scribe struct {
	turn *sync.Cond
	next int // the number of the game whose batch is due
	err  error
}

// write waits for the turn of the batch of count games from first, of which those that were
// finished have transcripts. It returns the first error of any batch.
func (s *scribe) write(first, count int, transcripts []Transcript, transcribe func(Transcript) error) error {
	s.turn.L.Lock()
	defer s.turn.L.Unlock()
	for s.next != first {
		s.turn.Wait()
	}
	for i := 0; i < len(transcripts) && s.err == nil; i++ {
		s.err = transcribe(transcripts[i])
	}
	s.next += count
	s.turn.Broadcast()
	return s.err
}
