package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A Matchup is two legal decks with their cards and options, checked once for
// any number of battles. It never changes, and is safe for concurrent use. It
// comes from [NewMatchup]; the methods of the zero value panic.
type Matchup struct {
	cards   *Cards
	options Options
	decks   [2]deck
}

// NewMatchup checks two decks; nil cards mean the samples. The error for an
// illegal deck wraps a *core.Refusal.
func NewMatchup(cards *Cards, options Options, north, south Deck) (*Matchup, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	m := &Matchup{cards: orSamples(cards), options: options}
	for p, from := range [...]Deck{north, south} {
		d, faults, err := m.cards.checkDeck(options, from, nil)
		if options.lenient {
			faults = faults.Written()
			if len(faults) == 0 {
				err = mistake.First(err, m.cards.checkRoom(&from))
			}
		}
		if err := referee.DeckError(core.Player(p), faults, err); err != nil {
			return nil, err
		}
		d.list = m.cards.listOf(&d)
		m.decks[p] = d
	}
	return m, nil
}

// Start tosses the coin, sets both mages up and begins the first turn. The same
// seed gives the same battle. The listener, which may be nil, is told every
// event from the toss on.
func (m *Matchup) Start(seed uint64, listener func(core.Event)) *Game {
	g, chance := newGame(m.cards, m.options), core.Chance(seed)
	g.turn = 1
	g.active = core.Player(chance.IntN(2))
	for _, p := range referee.Sides(g.active) {
		g.mages[p] = m.decks[p].draw(&chance)
		g.abilities.Equip(p, g.mages[p].equipment)
	}
	g.ref.Chance = m.cards.chanceFrom(&chance)
	g.Listen(listener)
	g.ref.Tell("WYRD-R8", "coin", "{player} wins the coin toss and goes first", facts{Player: g.active})
	for _, p := range referee.Sides(g.active) { // WYRD-R23
		from := source{owner: p, rule: "WYRD-1.7"}
		g.fireEach(&from, g.mages[p].artifacts, atSetup)
		g.fireEach(&from, g.mages[p].skills, atSetup)
		g.fireEach(&from, m.decks[p].tavern, atSetup)
	}
	g.beginTurn()
	g.ref.Rest()
	return g
}

// Swapped returns the matchup with its decks in each other's seats.
func (m *Matchup) Swapped() *Matchup {
	swapped := *m
	slices.Reverse(swapped.decks[:])
	return &swapped
}
