package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Matchup is two legal decks with their cards and options, checked once for
// any number of duels. It never changes, and is safe for concurrent use. It
// comes from [NewMatchup]; the methods of the zero value panic.
type Matchup struct {
	unshuffled *Game
	lists      [2]*unknown.Range // for dealing
}

// NewMatchup checks two decks; nil cards mean the samples. The error for an
// illegal deck wraps a *core.Refusal.
func NewMatchup(cards *Cards, options Options, north, south Deck) (*Matchup, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	m := &Matchup{unshuffled: newGame(orSamples(cards), options)}
	for p, from := range [...]Deck{north, south} {
		d, faults, err := m.unshuffled.cards.checkDeck(from, nil)
		if options.lenient {
			faults = faults.Written()
		}
		if err := referee.DeckError(core.Player(p), faults, err); err != nil {
			return nil, err
		}
		m.lists[p] = m.unshuffled.cards.listOf(d)
		m.unshuffled.binders[p] = binder{
			core:       startingCore,
			deck:       zones.PileOf(d.main),
			fusionDeck: zones.PileOf(d.fusion),
		}
	}
	return m, nil
}

// Start tosses the coin, shuffles and deals. The same seed gives the same duel.
// The listener, which may be nil, is told every event from the toss on.
func (m *Matchup) Start(seed uint64, listener func(core.Event)) *Game {
	g := m.unshuffled.Clone()
	g.ref.Chance = core.Chance(seed)
	g.turn = 1
	g.active = core.Player(g.ref.Chance.IntN(2))
	g.Listen(listener)
	g.ref.Tell("SHARD-2.2", "coin", "{player} wins the coin toss and goes first", facts{Player: g.active})
	for _, p := range referee.Sides(g.active) {
		zones.Shuffle(g.binders[p].deck.Cards(), &g.ref.Chance)
		g.draw(p, openingHand, "SHARD-2.1")
	}
	g.beginTurn()
	return g
}

// Swapped returns the matchup with its decks in each other's seats.
func (m *Matchup) Swapped() *Matchup {
	swapped := *m
	swapped.unshuffled = m.unshuffled.Clone()
	slices.Reverse(swapped.unshuffled.binders[:])
	slices.Reverse(swapped.lists[:])
	return &swapped
}
