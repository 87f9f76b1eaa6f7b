package question

import (
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mention"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// statLine is the start of a name that is meant as one, though it may be wrong.
var statLine = spelling.Pattern(`^\s*-?\d[\d,. ]*(/|$)`)

// LacksStatLine reports whether an error is about an unknown card whose name is a stat line.
func LacksStatLine(err error) bool { return err != nil && lackedStatLine(err) != "" }

func lackedStatLine(err error) string {
	var unknown cardset.UnknownCard
	if errors.As(err, &unknown) && statLine().MatchString(unknown.Name) {
		return unknown.Name
	}
	return ""
}

// StatLines make cards of the stat lines in a position.
type StatLines[Card any] struct {
	// Dialect has only the words of a card. What has happened to one has keys of its own.
	Dialect Dialect
	// Card returns the card of a stat line, which has both stats.
	Card func(name string, c Creature) (Card, error)
}

// Cards returns a card for each sound stat line of a position that no card is named as.
func (s StatLines[Card]) Cards(position any) (cards []Card) {
	met := map[string]bool{}
	for _, name := range mention.Names(position) {
		if met[spelling.Fold(name)] || !statLine().MatchString(name) || s.Dialect.Cards.Find(name) != cardset.None {
			continue
		}
		met[spelling.Fold(name)] = true
		if card, err := s.read(name); err == nil {
			cards = append(cards, card)
		}
	}
	return cards
}

// Explain says what is wrong with the stat line that a position still lacks. It leaves any other
// error as it is.
func (s StatLines[Card]) Explain(err error) error {
	name := lackedStatLine(err)
	if name == "" {
		return err
	}
	path, _ := mistake.Split(err)
	_, cause := s.read(name)
	return mistake.At(fmt.Errorf("stat line %s: %w", spelling.Quote(name), cause), path...)
}

func (s StatLines[Card]) read(name string) (card Card, err error) {
	c, err := s.Dialect.parse(spelling.Tidy(name))
	switch {
	case err != nil && len(c.Stats) == 2:
		return card, fmt.Errorf("%w (its wounds, boosts and state go under the position's own keys)", err)
	case err != nil:
		return card, err
	case len(c.Stats) != 2:
		return card, fmt.Errorf("give both stats, as in %s", s.Dialect.Form)
	}
	return s.Card(name, c)
}

// OfOneCard returns the error of a set of one card, without that card's index.
func OfOneCard(err error) error {
	path, cause := mistake.Split(err)
	return mistake.At(cause, path[min(1, len(path)):]...)
}

// RealCards returns the cards of a set that are no stat lines, or all if there are no others.
func RealCards(names *cardset.Index) []cardset.ID {
	isStatLine := func(card cardset.ID) bool { return statLine().MatchString(names.Name(card)) }
	if cards := slices.DeleteFunc(names.AllIDs(), isStatLine); len(cards) > 0 {
		return cards
	}
	return names.AllIDs()
}
