package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/question"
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
	lines := statLines(m.unshuffled.cards)
	cards, err := m.unshuffled.cards.With(lines.Cards(view)...)
	if err != nil {
		return nil, err
	}
	g, err := m.deal(cards, &view, chance)
	return g, lines.Explain(err)
}

func statLines(cards *Cards) question.StatLines[Card] {
	lines := question.StatLines[Card]{Dialect: cardDialect(cards), Card: statLineCard}
	lines.Dialect.Numbers = []string{"cost"}
	return lines
}

// cardDialect reads a being's stats and keywords.
func cardDialect(cards *Cards) question.Dialect {
	return question.Dialect{
		Cards: cards.set.Index,
		Stats: [...]string{"attack", "health"},
		Form:  "3/2,aerial",
		Words: question.Words(fightingKeywords, map[string]string{}),
	}
}

func statLineCard(name string, c question.Creature) (Card, error) {
	card := Card{Name: name, Attack: c.Stats[0], Health: c.Stats[1], Cost: c.Numbers["cost"]}
	card.Keywords = question.WithWords(nil, c, fightingKeywords)
	_, err := NewCards(card)
	return card, question.OfOneCard(err)
}
