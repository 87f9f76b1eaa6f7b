package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Deal returns a game that gives the same view, with whatever the view hides
// dealt at random from the rest of the matchup's decks. The same seed gives the
// same game. The decks are an assumption: a card in view need not be in them.
// It fails if they have no card of a kind that the view hides.
func (m *Matchup) Deal(view View, seed uint64) (*Game, error) {
	g, err := m.deal(&view, core.Chance(seed))
	if question.LacksStatLine(err) {
		return m.dealStatLines(view, core.Chance(seed))
	}
	return g, err
}

// deal loads what a view shows, and then adds the hidden cards. It never turns those into
// names, which would take most of the time.
func (m *Matchup) deal(view *View, chance core.Chance) (*Game, error) {
	at := Position{
		Turn:        view.Turn,
		Active:      view.Active,
		Phase:       view.Phase,
		Clock:       view.Clock,
		TimeAdded:   view.TimeAdded,
		Played:      view.Played,
		Sharedboard: view.Sharedboard,
		North:       view.North.Side,
		South:       view.South.Side,
		Outcome:     view.Outcome,
		Pending:     view.Pending,
		Chance:      core.Chance(chance.Uint64()),
	}
	at.North.Deck, at.South.Deck = nil, nil
	g := newGame(m.unshuffled.cards, m.unshuffled.options)
	if err := g.loadZones(&at); err != nil {
		return nil, err
	}
	// The Sharedboard cards of both decks can turn up on either side.
	var offered referee.Unseen
	offered.Shuffle(m.offers, &chance)
	for _, card := range zones.Filled(g.shared[:]) {
		offered.Saw(card)
	}
	err := mistake.First(
		mistake.At(m.dealSide(g, core.North, &view.North, &offered, &chance), "position", "north"),
		mistake.At(m.dealSide(g, core.South, &view.South, &offered, &chance), "position", "south"),
	)
	if err != nil {
		return nil, err
	}
	if view.Pending.Decided && view.Viewer != view.Active {
		g.guessChoice(&at.Pending, &chance)
	}
	if err := g.finishLoading(&at.Pending); err != nil {
		return nil, err
	}
	return g, nil
}

// dealSide fills the hand and the deck of a side that is loaded but for them.
func (m *Matchup) dealSide(g *Game, p core.Player, seen *SeenSide, offered *referee.Unseen, chance *core.Chance) error {
	s := &g.players[p]
	var unseen referee.Unseen
	unseen.Shuffle(m.lists[p], chance)
	g.forEachShown(p, func(card cardset.ID) {
		wasOffered := offered.Saw(card)
		if !wasOffered {
			unseen.Saw(card)
		}
	})
	for _, card := range s.hand.Cards() {
		unseen.Saw(card)
	}
	var handRoom, deckRoom [zones.PileCapacity]cardset.ID
	hand := unseen.Take(append(handRoom[:0], s.hand.Cards()...), seen.HandSize-s.hand.Len())
	deck := unseen.Take(deckRoom[:0], seen.DeckSize)
	s.hand = zones.PileOf(hand)
	s.deck = zones.DeckOf(deck)
	return mistake.First(handZone.CheckSize("hand", len(hand)), g.checkCardCount(p, len(deck)))
}

// forEachShown visits those of p's cards that both players see.
func (g *Game) forEachShown(p core.Player, visit func(cardset.ID)) {
	s := &g.players[p]
	for _, pile := range [...][]cardset.ID{zones.Filled(s.offered[:]), s.gone.Cards(), s.afterlife.Cards()} {
		for _, card := range pile {
			visit(card)
		}
	}
	for _, controller := range referee.Sides(p) {
		board := g.players[controller].board()
		for place := range board {
			if c := &board[place]; !c.marks.has(created) && c.owner(controller) == p {
				visit(c.card)
			}
		}
	}
}

// guessChoice makes up the ban or mulligan that the starting player has made in secret.
func (g *Game) guessChoice(pending *Pending, chance *core.Chance) {
	if offered := zones.Filled(g.players[g.active.Opponent()].offered[:]); len(offered) > 0 {
		pending.Ban = g.ref.Names.Name(offered[chance.IntN(len(offered))])
		return
	}
	hand := g.players[g.active].hand.Cards()
	picked := [...]*[]string{&pending.North, &pending.South}[g.active]
	*picked = g.ref.Names.Names(hand[:chance.IntN(len(hand)+1)])
}
