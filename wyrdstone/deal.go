package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Deal returns a battle that gives the same view, with whatever the view hides
// dealt at random from the rest of the matchup's decks. The same seed gives the
// same battle. The decks are an assumption: a card in view need not be in them.
// It fails if they have no card of a kind that the view hides.
func (m *Matchup) Deal(view View, seed uint64) (*Game, error) {
	g, err := m.deal(&view, core.Chance(seed))
	if question.LacksStatLine(err) {
		return m.dealStatLines(view, core.Chance(seed))
	}
	return g, err
}

// deal never turns the hidden cards into names, which would take most of the time.
func (m *Matchup) deal(view *View, chance core.Chance) (*Game, error) {
	g := newGame(m.cards, m.options)
	err := mistake.First(
		g.loadTurn(&Position{
			Turn:        view.Turn,
			Active:      view.Active,
			RoundEnding: view.RoundEnding,
			RuneUsed:    view.RuneUsed,
			Clock:       view.Clock,
			Outcome:     view.Outcome,
		}),
		mistake.At(g.dealMage(core.North, &m.decks[core.North], &view.North, &chance), "north"),
		mistake.At(g.dealMage(core.South, &m.decks[core.South], &view.South, &chance), "south"),
	)
	if err != nil {
		return nil, mistake.At(err, "position")
	}
	if view.North.RuneCount == len(view.North.Belt) && view.South.RuneCount == len(view.South.Belt) {
		g.ref.Chance = m.cards.chanceFrom(&chance)
		return g, nil
	}
	board{g}.Table().Open(unknown.Assumed{Names: g.ref.Names, Ranges: m.rangesFor(m.cards)})
	if err := g.dealUnknown(&chance); err != nil {
		return nil, err
	}
	return g, nil
}

// rangesFor returns the matchup's decks in a set that has their cards.
func (m *Matchup) rangesFor(cards *Cards) [2]*unknown.Range {
	lists := [...]*unknown.Range{m.decks[core.North].list, m.decks[core.South].list}
	return unknown.Translate(lists, m.cards.set.Index, cards.set.Index)
}

// dealMage draws the scrolls as a deck does, and leaves a stand-in for each hidden rune.
func (g *Game) dealMage(p core.Player, assumed *deck, seen *SeenMage, chance *core.Chance) error {
	var room cardRoom
	cards, err := g.findCards(&room, &seen.Mage)
	if err != nil {
		return err
	}
	if len(cards.scrolls) < seen.ScrollCount {
		cards.scrolls = assumed.dealScrolls(room.scrolls[:0], cards.played, min(seen.ScrollCount, maxDeck), chance)
	}
	if len(cards.scrolls) < seen.ScrollCount {
		return unknown.ErrNoDeal
	}
	find := g.cards.finder
	for _, card := range find.All("used_runes", seen.UsedRunes, beltZone(Options{})) {
		g.mages[p].usedRunes.Add(card)
	}
	cards.belt = unknown.Reserve.Pad(g.ref.Names, cards.belt, seen.RuneCount)
	if err := mistake.First(find.Err(), beltZone(g.options).CheckSize("belt", len(cards.belt))); err != nil {
		return err
	}
	return g.loadMage(p, &seen.Mage, &cards)
}

// dealScrolls adds to those played, up to a count: from the deck, and then from its
// Spellbook. The played ones use up the counts of a deck that is drawn.
func (d *deck) dealScrolls(room, played []cardset.ID, count int, chance *core.Chance) []cardset.ID {
	var deckRoom, bookRoom [maxDeck]cardset.ID
	fromDeck, fromBook := append(deckRoom[:0], d.scrolls...), bookRoom[:0]
	wasPlayed := zones.SetOf(played)
	for i, group := range d.spellbook {
		first := len(fromBook)
		for _, card := range group {
			if !wasPlayed.Has(card) {
				fromBook = append(fromBook, card)
			}
		}
		if unplayed := fromBook[first:]; len(d.scrolls) == 0 {
			fromDeck = zones.AppendSome(fromDeck, unplayed, d.counts[i]-len(group)+len(unplayed), chance)
		}
	}
	zones.Shuffle(fromDeck, chance)
	zones.Shuffle(fromBook, chance)
	scrolls := append(room, played...)
	for _, card := range fromDeck {
		if len(scrolls) < count && !wasPlayed.Has(card) {
			scrolls = append(scrolls, card)
		}
	}
	for i := 0; i < len(fromBook) && len(scrolls) < count; i++ {
		if !slices.Contains(scrolls, fromBook[i]) {
			scrolls = append(scrolls, fromBook[i])
		}
	}
	return scrolls
}

// chanceFrom returns a battle's own chance, which only effects use.
func (c *Cards) chanceFrom(chance *core.Chance) core.Chance {
	if !c.scripts.Rolls {
		return 0
	}
	return core.Chance(chance.Uint64())
}
