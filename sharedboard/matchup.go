package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Matchup is two legal decks with their cards and options, checked once for
// any number of games. It never changes, and is safe for concurrent use. It
// comes from [NewMatchup]; the methods of the zero value panic.
type Matchup struct {
	unshuffled *Game
	decks      [2]deck
	lists      [2]*unknown.Range // for dealing
}

// NewMatchup checks two decks; nil cards mean the samples. The error for an
// illegal deck wraps a *core.Refusal.
func NewMatchup(cards *Cards, options Options, north, south Deck) (*Matchup, error) {
	settings, err := options.resolved()
	if err != nil {
		return nil, err
	}
	m := &Matchup{unshuffled: newGame(orSamples(cards), settings)}
	brought := [...]Deck{north, south}
	for p, from := range brought {
		d, faults, err := m.unshuffled.cards.checkDeck(settings, from, nil)
		if options.lenient {
			faults = faults.Written()
		}
		if err == nil && len(faults) == 0 {
			err = d.checkRoom(len(brought[1-p].Sharedboard))
		}
		if err := referee.DeckError(core.Player(p), faults, err); err != nil {
			return nil, err
		}
		if m.unshuffled.def(d.heroic).Kind != BeingCard {
			d.heroic = cardset.None
		}
		s := &m.unshuffled.players[p]
		m.decks[p] = d
		*s = player{hero: d.hero, heroic: d.heroic, deck: zones.PileOf(d.cards)}
		s.life = m.unshuffled.fullLife(s)
		for i, card := range d.offered { // BOARD-R6
			s.offered[i] = card
			s.deck.Remove(card)
		}
		m.lists[p] = m.unshuffled.cards.listOf(d)
	}
	return m, nil
}

// Start flips the coin and shuffles. The same seed gives the same game. The
// listener, which may be nil, is told every event from the flip on.
func (m *Matchup) Start(seed uint64, listener func(core.Event)) *Game {
	g := m.unshuffled.Clone()
	g.ref.Chance = core.Chance(seed)
	g.turn = 1
	g.phase = ChoosePhase
	g.active = core.Player(g.ref.Chance.IntN(2))
	g.Listen(listener)
	g.ref.Tell("BOARD-2.1", "coin", "{player} wins the coin flip", facts{Player: g.active})
	for _, p := range referee.Sides(g.active) {
		g.abilities.Equip(p, g.def(g.players[p].hero).alone)
		zones.Shuffle(g.players[p].deck.Cards(), &g.ref.Chance)
	}
	if g.options.WinnerStarts {
		g.chooseStarter(g.active, "BOARD-R1")
	}
	return g
}

// Swapped returns the matchup with its decks in each other's seats.
func (m *Matchup) Swapped() *Matchup {
	swapped := *m
	swapped.unshuffled = m.unshuffled.Clone()
	slices.Reverse(swapped.unshuffled.players[:])
	slices.Reverse(swapped.decks[:])
	slices.Reverse(swapped.lists[:])
	return &swapped
}
