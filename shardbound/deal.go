package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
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

func (m *Matchup) deal(cards *Cards, view *View, chance core.Chance) (g *Game, err error) {
	assumed := unknown.Assumed{Names: cards.set.Index, Ranges: m.rangesFor(cards)}
	for range maxDeals {
		g = newGame(cards, m.unshuffled.options)
		if err := g.loadView(view); err != nil {
			return nil, mistake.At(err, "position")
		}
		table := board{g}.Table()
		table.Open(assumed)
		for _, p := range referee.Sides(core.North) {
			for _, name := range resolvingCards(view.Pending, p) {
				table.Saw(unknown.Side(p), g.ref.Names.Find(name))
			}
		}
		if err := g.dealUnknown(&chance); err != nil {
			return nil, err
		}
		if err = g.loadPending(view.Pending); err == nil {
			g.abilities.FindOnly(view.Viewer, core.North, view.North.Found)
			g.abilities.FindOnly(view.Viewer, core.South, view.South.Found)
			return g, nil
		}
	}
	return nil, err
}

// loadView loads all of a view but its pending steps, with a stand-in for each hidden card.
func (g *Game) loadView(view *View) error {
	g.ref.Unknown.Expect()
	return mistake.First(
		g.loadTurn(&Position{
			Turn:           view.Turn,
			Active:         view.Active,
			Phase:          view.Phase,
			AllowanceSpent: view.AllowanceSpent,
			Outcome:        view.Outcome,
		}),
		mistake.At(g.loadSeenBinder(view, core.North), "north"),
		mistake.At(g.loadSeenBinder(view, core.South), "south"),
	)
}

func (g *Game) loadSeenBinder(view *View, p core.Player) error {
	var room pileRoom
	var field [maxPlaces]Creature
	var traps [trapPlaces]Trap
	b := view.known(p, field[:0], traps[:0])
	cards, err := g.findPiles(&room, &b, view.away(p))
	if err != nil {
		return err
	}
	seen := view.Side(p)
	cards.hand = unknown.Any.Pad(g.ref.Names, cards.hand, seen.HandSize)
	cards.deck = unknown.Any.Pad(g.ref.Names, cards.deck, seen.DeckSize)
	cards.fusions = unknown.Reserve.Pad(g.ref.Names, cards.fusions, seen.FusionDeckSize)
	if err := g.loadBinder(p, &b, &cards); err != nil {
		return err
	}
	g.abilities.LoadSeen(view.Viewer, p)
	return g.abilities.LoadKnown(view.Viewer, p, &seen.Known)
}

// known returns a side with the cards that the view names, and "?" for each that is set. It appends
// to the two lists.
func (v *View) known(p core.Player, field []Creature, traps []Trap) Binder {
	seen := v.Side(p)
	for i, c := range seen.Field {
		if field = append(field, c.Creature); c.Hidden {
			field[i].Card = cardset.StandInName
		}
	}
	for i, t := range seen.Traps {
		if traps = append(traps, t.Trap); t.Hidden {
			traps[i].Card = cardset.StandInName
		}
	}
	b := Binder{
		Core:       core.Given(seen.Core),
		Field:      field,
		Traps:      traps,
		Hand:       seen.Hand,
		Deck:       ability.KnownDeck(&seen.Known, seen.DeckSize),
		Dust:       seen.Dust,
		FusionDeck: seen.FusionDeck,
		Gone:       seen.Gone,
		Lasting:    seen.Lasting,
		ThisTurn:   seen.ThisTurn,
	}
	if p == v.Viewer {
		return b
	}
	b.Hand = ability.KnownHand(&seen.Known)
	for _, s := range v.Pending {
		if s.Spell == "" || s.Player != p {
			continue
		}
		b.FusionDeck = []string{s.Creature} // a Fusion has shown these two
		if !slices.Contains(b.Hand, s.Spell) {
			b.Hand = append(slices.Clone(b.Hand), s.Spell)
		}
	}
	return b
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
