package sharedboard

import (
	"errors"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Deal returns a game that gives the same view, with whatever the view hides
// dealt at random from the rest of the matchup's decks. The same seed gives the
// same game. The decks are an assumption: a card in view need not be in them.
// It fails if they have no card of a kind that the view hides.
func (m *Matchup) Deal(view View, seed uint64) (*Game, error) {
	g, err := m.deal(m.unshuffled.cards, &view, core.Chance(seed))
	if question.LacksStatLine(err) {
		return m.dealStatLines(view, core.Chance(seed))
	}
	return g, err
}

// rangesFor returns the matchup's decks in a set that has their cards.
func (m *Matchup) rangesFor(cards *Cards) [2]*unknown.Range {
	return unknown.Translate(m.lists, m.unshuffled.ref.Names, cards.set.Index)
}

// maxDeals bounds the search for hidden cards that explain a question, such as a pick from the opponent's hand.
const maxDeals = 5000

func (m *Matchup) deal(cards *Cards, view *View, chance core.Chance) (g *Game, err error) {
	for range maxDeals {
		g, err = m.dealOnce(cards, view, &chance)
		if len(view.Pending.Tasks) == 0 || !errors.Is(err, errPending) {
			break
		}
	}
	return g, err
}

func (m *Matchup) dealOnce(cards *Cards, view *View, chance *core.Chance) (*Game, error) {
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
	}
	at.North.Deck, at.South.Deck = nil, nil
	g := newGame(cards, m.unshuffled.options)
	if err := g.loadZones(&at); err != nil {
		return nil, err
	}
	err := mistake.First(
		mistake.At(g.loadHidden(core.North, view), "position", "north"),
		mistake.At(g.loadHidden(core.South, view), "position", "south"),
	)
	if err != nil {
		return nil, err
	}
	table := board{g}.Table()
	table.Open(unknown.Assumed{Names: g.ref.Names, Ranges: m.rangesFor(cards)})
	for _, task := range view.Pending.Tasks {
		if card := g.ref.Names.Find(task.Card); ability.IsSpent(task.Task) && !g.def(card).stays() {
			table.Saw(unknown.Side(task.Player%2), card)
		}
	}
	if err := g.dealUnknown(chance); err != nil {
		return nil, err
	}
	if view.Pending.Decided && view.Viewer != view.Active {
		g.guessChoice(chance)
		at.Pending.Ban = g.ref.Names.Name(g.ban)
	}
	if err := g.finishLoading(&at.Pending); err != nil {
		return nil, err
	}
	g.abilities.FindOnly(view.Viewer, core.North, view.North.Found)
	g.abilities.FindOnly(view.Viewer, core.South, view.South.Found)
	return g, nil
}

// loadHidden gives a side that is loaded the cards that a view has shown, and a stand-in for each other.
func (g *Game) loadHidden(p core.Player, view *View) error {
	var handRoom, deckRoom [zones.PileCapacity]cardset.ID
	s, seen, find := &g.players[p], view.Side(p), g.cards.finder
	hand := append(handRoom[:0], s.hand.Cards()...)
	if p != view.Viewer {
		hand = find.Append(hand, "shown", ability.KnownHand(&seen.Known), handZone)
	}
	find.TakesStandIns = true
	deck := find.Append(deckRoom[:0], "seen_deck", ability.KnownDeck(&seen.Known, seen.DeckSize), deckZone)
	hand = unknown.Any.Pad(g.ref.Names, hand, seen.HandSize)
	deck = unknown.Any.Pad(g.ref.Names, deck, seen.DeckSize)
	s.hand = zones.PileOf(hand)
	s.deck = zones.DeckOf(deck)
	return mistake.First(
		find.Err(),
		handZone.CheckSize("hand", len(hand)),
		g.checkCardCount(p, len(deck)),
		g.abilities.LoadKnown(view.Viewer, p, &seen.Known),
	)
}

// guessChoice makes up the ban or mulligan that the starting player has made in secret.
func (g *Game) guessChoice(chance *core.Chance) {
	if offered := zones.Filled(g.players[g.active.Opponent()].offered[:]); len(offered) > 0 {
		g.ban = offered[chance.IntN(len(offered))]
		return
	}
	s := &g.players[g.active]
	s.picked = 0
	for place := range chance.IntN(s.hand.Len() + 1) {
		s.picked = s.picked.With(uint8(place))
	}
}
