package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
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
func (m *Matchup) Deal(view View, seed uint64) (g *Game, err error) {
	chance := core.Chance(seed)
	for range maxDeals {
		north, badNorth := m.dealBinder(view, core.North, view.North, &chance)
		south, badSouth := m.dealBinder(view, core.South, view.South, &chance)
		if err := mistake.First(badNorth, badSouth); err != nil {
			return nil, err
		}
		g, err = Load(m.unshuffled.cards, m.unshuffled.options, Position{
			Turn:           view.Turn,
			Active:         view.Active,
			Phase:          view.Phase,
			AllowanceSpent: view.AllowanceSpent,
			North:          north,
			South:          south,
			Outcome:        view.Outcome,
			Pending:        view.Pending,
			Chance:         core.Chance(chance.Uint64()),
		})
		if err == nil || len(view.Pending) == 0 {
			break
		}
	}
	return g, err
}

func (m *Matchup) dealBinder(view View, p core.Player, seen SeenBinder, chance *core.Chance) (Binder, error) {
	g := &m.unshuffled
	names, assumed := g.ref.Names, &g.binders[p]
	main := referee.NewUnseen(names.Names(assumed.deck.Cards()), chance)
	fusions := referee.NewUnseen(names.Names(assumed.fusionDeck.Cards()), chance)
	b := Binder{
		Core:       core.Given(seen.Core),
		Dust:       seen.Dust,
		Lasting:    seen.Lasting,
		Hand:       slices.Clone(seen.Hand),
		FusionDeck: slices.Clone(seen.FusionDeck),
	}
	for _, s := range view.Pending {
		if s.Spell != "" && s.Player == p && p != view.Viewer { // a Fusion has shown these two
			b.Hand = append(b.Hand, s.Spell)
			b.FusionDeck = append(b.FusionDeck, s.Creature)
		}
	}
	shown := slices.Concat(b.Dust, b.Hand, b.FusionDeck)
	for _, c := range seen.Field {
		b.Field = append(b.Field, c.Creature)
		if !c.Token && !c.Borrowed {
			shown = append(shown, c.Card)
		}
	}
	for _, c := range view.Side(p.Opponent()).Field {
		if c.Borrowed {
			shown = append(shown, c.Card)
		}
	}
	shown = append(shown, resolvingCards(view.Pending, p)...)
	for _, t := range seen.Traps {
		b.Traps = append(b.Traps, t.Trap)
		shown = append(shown, t.Card)
	}
	fusions.Saw(main.Saw(shown...)...)

	takeOne := func(kind Kind) string {
		return append(main.Take(1, func(name string) bool { return g.def(names.Find(name)).Kind == kind }), "")[0]
	}
	for i, c := range seen.Field {
		if c.Hidden {
			b.Field[i].Card = takeOne(CreatureCard)
		}
	}
	for i, t := range seen.Traps {
		if t.Hidden {
			b.Traps[i].Card = takeOne(TrapCard)
		}
	}
	b.Hand = append(b.Hand, main.Take(seen.HandSize-len(b.Hand), nil)...)
	b.Deck = main.Take(seen.DeckSize, nil)
	b.FusionDeck = append(b.FusionDeck, fusions.Take(seen.FusionDeckSize-len(b.FusionDeck), nil)...)
	return b, mistake.First(main.Err(), fusions.Err())
}
