package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// maxDeals bounds the search for hidden cards that explain a pending choice,
// such as a trap that can spring.
const maxDeals = 5000

// Deal returns a duel that gives the same view, with whatever the view hides
// dealt at random from the rest of the matchup's decks. The same seed gives the
// same duel. The decks are an assumption: a card in view need not be in them.
// It fails if they have no card of a kind that the view hides.
func (m *Matchup) Deal(view View, seed uint64) (*Game, error) {
	g, err := m.deal(&view, core.Chance(seed))
	if question.LacksStatLine(err) {
		return m.dealStatLines(view, core.Chance(seed))
	}
	return g, err
}

func (m *Matchup) deal(view *View, chance core.Chance) (g *Game, err error) {
	for range maxDeals {
		g = newGame(m.unshuffled.cards, m.unshuffled.options)
		if err := m.dealInto(g, view, &chance); err != nil {
			return nil, err
		}
		err = g.loadPending(view.Pending)
		if err == nil {
			return g, nil
		}
	}
	return nil, err
}

// dealInto loads all of a view but its pending steps. It never turns the hidden cards into
// names, which would take most of the time.
func (m *Matchup) dealInto(g *Game, view *View, chance *core.Chance) error {
	err := mistake.First(
		g.loadTurn(&Position{
			Turn:           view.Turn,
			Active:         view.Active,
			Phase:          view.Phase,
			AllowanceSpent: view.AllowanceSpent,
			Outcome:        view.Outcome,
		}),
		mistake.At(m.dealBinder(g, view, core.North, chance), "north"),
		mistake.At(m.dealBinder(g, view, core.South, chance), "south"),
	)
	g.ref.Chance = core.Chance(chance.Uint64())
	return mistake.At(err, "position")
}

func (m *Matchup) dealBinder(g *Game, view *View, p core.Player, chance *core.Chance) error {
	seen, assumed := view.Side(p), &m.lists[p]
	var room pileRoom
	var field [maxPlaces]Creature
	var traps [trapPlaces]Trap
	b := Binder{
		Core:       core.Given(seen.Core),
		Field:      field[:0],
		Traps:      traps[:0],
		Hand:       seen.Hand,
		Dust:       seen.Dust,
		FusionDeck: seen.FusionDeck,
		Lasting:    seen.Lasting,
	}
	cards, err := g.findPiles(&room, &b, view.away(p))
	if err != nil {
		return err
	}
	for _, s := range view.Pending {
		if s.Spell != "" && s.Player == p && p != view.Viewer { // a Fusion has shown these two
			find := g.cards.finder
			cards.hand = append(cards.hand, find.One("hand", s.Spell, mainZone))
			cards.fusions = append(cards.fusions, find.One("fusion_deck", s.Creature, fusionZone))
			err = mistake.First(err, find.Err())
		}
	}
	var main, fusions referee.Unseen
	main.Shuffle(assumed.main, chance)
	fusions.Shuffle(assumed.fusions, chance)
	g.forEachShown(seen, &cards, func(card cardset.ID) {
		main.Saw(card)
		fusions.Saw(card)
	})
	for i := range seen.Field {
		b.Field = append(b.Field, seen.Field[i].Creature)
		if seen.Field[i].Hidden {
			b.Field[i].Card = g.takeOne(&main, CreatureCard)
		}
	}
	for i := range seen.Traps {
		b.Traps = append(b.Traps, seen.Traps[i].Trap)
		if seen.Traps[i].Hidden {
			b.Traps[i].Card = g.takeOne(&main, TrapCard)
		}
	}
	cards.hand = main.Take(cards.hand, seen.HandSize-len(cards.hand))
	cards.deck = main.Take(cards.deck, seen.DeckSize)
	cards.fusions = fusions.Take(cards.fusions, seen.FusionDeckSize-len(cards.fusions))
	if err := mistake.First(err, main.Err(), fusions.Err()); err != nil {
		return err
	}
	return g.loadBinder(p, &b, &cards)
}

// away returns p's cards that are in none of p's zones.
func (v *View) away(p core.Player) []string {
	cards := resolvingCards(v.Pending, p)
	field := v.Side(p.Opponent()).Field
	for i := range field {
		if c := &field[i]; c.Borrowed && !c.Token {
			cards = append(cards, c.Card)
		}
	}
	return cards
}

// forEachShown visits the cards of a Binder's decks that a view shows.
func (g *Game) forEachShown(seen *SeenBinder, cards *piles, visit func(cardset.ID)) {
	for _, pile := range [...][]cardset.ID{cards.dust, cards.hand, cards.fusions, cards.away} {
		for _, card := range pile {
			visit(card)
		}
	}
	for i := range seen.Field {
		if c := &seen.Field[i]; c.Card != "" && !c.Token && !c.Borrowed {
			visit(g.ref.Names.Find(c.Card))
		}
	}
	for _, t := range seen.Traps {
		if t.Card != "" {
			visit(g.ref.Names.Find(t.Card))
		}
	}
}

// takeOne returns the name of an unseen card of some kind, or "".
func (g *Game) takeOne(unseen *referee.Unseen, kind Kind) string {
	card := unseen.TakeOne(func(card cardset.ID) bool { return g.def(card).Kind == kind })
	return g.ref.Names.Name(card)
}
