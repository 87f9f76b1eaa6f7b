package wyrdstone

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// loadStatLines is Load with a card for each stat line of the position.
func loadStatLines(cards *Cards, options Options, at Position, isOpen bool) (*Game, error) {
	lines := statLines(cards)
	cards, err := cards.With(lines.Cards(at)...)
	if err != nil {
		return nil, err
	}
	g, err := load(cards, options, at, isOpen)
	return g, lines.Explain(err)
}

// dealStatLines is Deal with a card for each stat line of the view.
func (m *Matchup) dealStatLines(view View, chance core.Chance) (*Game, error) {
	lines := statLines(m.cards)
	cards, err := m.cards.With(lines.Cards(view)...)
	if err != nil {
		return nil, err
	}
	translate := func(ids []cardset.ID) []cardset.ID { return cards.set.Translate(ids, m.cards.set.Index) }
	with := Matchup{cards, m.options, m.decks}
	for p, list := range m.rangesFor(cards) {
		d := &with.decks[p]
		d.loadout = &loadout{scrolls: translate(d.scrolls)}
		d.list = list
		for i, group := range d.spellbook {
			d.spellbook[i] = translate(group)
		}
	}
	g, err := with.deal(&view, chance)
	return g, lines.Explain(err)
}

func statLines(cards *Cards) question.StatLines[Card] {
	lines := question.StatLines[Card]{Dialect: cardDialect(cards), Card: statLineCard}
	lines.Dialect.Numbers = []string{"cost"}
	lines.Dialect.Words = question.Words(groups[:], lines.Dialect.Words)
	return lines
}

// cardDialect reads a creature's stats and keywords.
func cardDialect(cards *Cards) question.Dialect {
	return question.Dialect{
		Cards: cards.set.Index,
		Stats: [...]string{"attack", "health"},
		Form:  "4/10",
		Words: question.Words(vocabulary.Words(keywordWords, nil), map[string]string{}),
	}
}

func statLineCard(name string, c question.Creature) (Card, error) {
	card := Card{Name: name, Attack: c.Stats[0], Health: c.Stats[1], Cost: c.Numbers["cost"]}
	card.Keywords = question.WithWords(nil, c, vocabulary.Words(keywordWords, nil))
	switch elements := question.WithWords(nil, c, groups[:]); {
	case len(elements) > 1:
		return card, fmt.Errorf("a scroll has one element; give %s or %s", elements[0], elements[1])
	case len(elements) == 1:
		card.Element = elements[0]
	}
	_, err := NewCards(card)
	return card, question.OfOneCard(err)
}
