package sharedboard

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

const seriesLength = 2 // BOARD-7.1

// A Series is a best of 2. It is not safe for concurrent use. To save one, play it in
// a [Record].
type Series struct {
	cards   *Cards
	options Options
	first   *Matchup
	games   []*Game
}

// NewSeries returns a series in which no game has begun; nil cards mean the samples.
func NewSeries(cards *Cards, options Options) *Series { return &Series{cards: cards, options: options} }

// Next begins the next game, as [Matchup.Start] does; play it to its end before
// calling Next again. The second game's decks may differ from the first's only
// in their Sharedboard cards and Heroic being. An error changes nothing, and
// wraps a *core.Refusal if a rule is its cause.
func (s *Series) Next(north, south Deck, seed uint64, listener func(core.Event)) (*Game, error) {
	switch {
	case s.Outcome().Over():
		return nil, referee.Impossible("BOARD-7.1", "the series is over")
	case len(s.games) > 0 && !s.games[len(s.games)-1].ref.Over():
		return nil, referee.Impossible("BOARD-R22", "the current game has not ended")
	}
	m, err := NewMatchup(s.cards, s.options, north, south)
	if err != nil {
		return nil, err
	}
	first := cmp.Or(s.first, m)
	for p, d := range m.decks {
		if !d.keeps(first.decks[p]) {
			err := referee.Impossible("BOARD-7.3", "a player keeps the same 45 cards and hero throughout a series")
			return nil, referee.DeckError(core.Player(p), nil, err)
		}
	}
	g := m.Start(seed, listener)
	s.first = first
	s.games = append(s.games, g)
	return g, nil
}

// keeps reports whether a deck has the hero and the 45 cards of an earlier one.
func (d deck) keeps(was deck) bool {
	now := slices.Sorted(slices.Values(d.cards))
	before := slices.Sorted(slices.Values(was.cards))
	return d.hero == was.hero && slices.Equal(now, before)
}

// Outcome reports whether and how the series has ended (BOARD-R22).
func (s *Series) Outcome() core.Outcome {
	var count [core.Aborted + 1]int
	for _, g := range s.games {
		count[g.Outcome().Result]++
	}
	switch north, south := count[core.NorthWins], count[core.SouthWins]; {
	case count[core.Aborted] > 0:
		return core.Outcome{Result: core.Aborted, Rule: "BOARD-R22"}
	case len(s.games) < seriesLength || count[core.Unfinished] > 0:
		return core.Outcome{}
	case north > south:
		return core.Outcome{Result: core.NorthWins, Rule: "BOARD-7.1"}
	case south > north:
		return core.Outcome{Result: core.SouthWins, Rule: "BOARD-7.1"}
	}
	return core.Outcome{Result: core.Draw, Rule: "BOARD-R22"}
}
