package shardbound

import (
	"github.com/duelrules/duelrules/core"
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
	lines.Dialect.Numbers = []string{"level"}
	return lines
}

// cardDialect reads a creature's stats and keywords.
func cardDialect(cards *Cards) question.Dialect {
	return question.Dialect{
		Cards: cards.set.Index,
		Stats: [...]string{"Power", "Guard"},
		Form:  "1700/1000,piercing",
		Words: question.Words(vocabulary.Words(keywordWords, nil), map[string]string{}),
	}
}

func statLineCard(name string, c question.Creature) (Card, error) {
	card := Card{Name: name, Power: c.Stats[0], Guard: c.Stats[1], Level: c.Numbers["level"]}
	card.Keywords = question.WithWords(nil, c, vocabulary.Words(keywordWords, nil))
	_, err := NewCards(card)
	return card, question.OfOneCard(err)
}
