package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Deal returns a battle that gives the same view, with whatever the view hides
// dealt at random from the rest of the matchup's decks. The same seed gives the
// same battle. The decks are an assumption: a card in view need not be in them.
// It fails if they have no card of a kind that the view hides.
func (m *Matchup) Deal(view View, seed uint64) (*Game, error) {
	chance := core.Chance(seed)
	north, badNorth := m.dealMage(&m.decks[core.North], view.North, &chance)
	south, badSouth := m.dealMage(&m.decks[core.South], view.South, &chance)
	if err := mistake.First(badNorth, badSouth); err != nil {
		return nil, err
	}
	return Load(m.cards, m.options, Position{
		Turn:        view.Turn,
		Active:      view.Active,
		RoundEnding: view.RoundEnding,
		RuneUsed:    view.RuneUsed,
		Clock:       view.Clock,
		North:       north,
		South:       south,
		Outcome:     view.Outcome,
		Chance:      m.cards.chanceFrom(&chance),
	})
}

func (m *Matchup) dealMage(assumed *deck, seen SeenMage, chance *core.Chance) (Mage, error) {
	dealt, names := seen.Mage, m.cards.set
	if len(dealt.Scrolls) < seen.ScrollCount {
		dealt.Scrolls = m.dealScrolls(assumed, seen, chance)
	}
	runes := referee.NewUnseen(names.Names(zones.Filled(assumed.belt[:])), chance)
	dealt.Belt = slices.Concat(dealt.Belt, runes.Take(seen.RuneCount-len(dealt.Belt), nil))
	if len(dealt.Scrolls) < seen.ScrollCount {
		return dealt, referee.ErrNoDeal
	}
	return dealt, runes.Err()
}

// dealScrolls adds to those played: from the assumed deck, and then from its
// Spellbook. The played ones use up the counts of a deck that is drawn.
func (m *Matchup) dealScrolls(assumed *deck, seen SeenMage, chance *core.Chance) []string {
	rest, names := *assumed, m.cards.set
	played := names.Count(seen.Played)
	for i, group := range rest.spellbook {
		rest.spellbook[i] = slices.DeleteFunc(slices.Clone(group), func(card cardset.ID) bool {
			return played[card] > 0
		})
		rest.counts[i] -= len(group) - len(rest.spellbook[i])
	}
	scrolls := slices.Clone(seen.Played)
	for _, list := range [][]cardset.ID{rest.draw(chance).scrolls, slices.Concat(rest.spellbook[:]...)} {
		cards := names.Names(list)
		zones.Shuffle(cards, chance)
		for _, name := range cards {
			if len(scrolls) < min(seen.ScrollCount, maxDeck) && !slices.Contains(scrolls, name) {
				scrolls = append(scrolls, name)
			}
		}
	}
	return scrolls
}

// chanceFrom returns a battle's own chance, which only scripts use.
func (c *Cards) chanceFrom(chance *core.Chance) core.Chance {
	if c.book == nil {
		return 0
	}
	return core.Chance(chance.Uint64())
}
