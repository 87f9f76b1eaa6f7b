package cardset

import (
	"encoding/json"
	"io/fs"
	"slices"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Set is an immutable list of checked cards with different names.
type Set[Card any] struct {
	*Index
	cards  []Card // by ID
	nameOf func(Card) string
	tidy   func(Card) (Card, error)
}

// NewSet checks cards with tidy, which returns a card in its standard form,
// sharing no memory with its argument. An error's path starts at the card's index.
func NewSet[Card any](
	cards []Card, nameOf func(Card) string, tidy func(Card) (Card, error), samples fs.FS,
) (*Set[Card], error) {
	if err := checkSize(cards, nameOf, samples); err != nil {
		return nil, err
	}
	index, err := newIndex(cards, nameOf)
	if err != nil {
		return nil, err
	}
	s := &Set[Card]{index, make([]Card, len(cards)+1), nameOf, tidy}
	for i, card := range cards {
		if s.cards[i+1], err = tidy(card); err != nil {
			return nil, mistake.At(err, i)
		}
	}
	return s, nil
}

// checkSize leaves the game's samples out of the count, so that a file at the
// limit can still be added to them.
func checkSize[Card any](cards []Card, nameOf func(Card) string, samples fs.FS) error {
	count := len(cards)
	if count <= limit.Cards {
		return nil
	}
	var file cardfile.File[struct{ Name string }]
	_ = json.Unmarshal(sampleFile(samples, "cards.json"), &file) // their tests read them
	sampled := map[string]bool{}
	for _, card := range file.Cards {
		sampled[spelling.Fold(card.Name)] = true
	}
	for _, card := range cards {
		if name := spelling.Fold(nameOf(card)); sampled[name] {
			count = count - 1
			sampled[name] = false
		}
	}
	if count > limit.Cards {
		return cardfile.TooMany(count)
	}
	return nil
}

// ByID returns the set's own cards, which must not be changed. The first, for
// None, is blank.
func (s *Set[Card]) ByID() []Card { return s.cards }

func (s *Set[Card]) copyOf(id ID) Card {
	card, _ := s.tidy(s.cards[id]) // it has passed once
	return card
}

// All returns a copy of every card, in order.
func (s *Set[Card]) All() []Card {
	all := make([]Card, len(s.cards)-1)
	for i := range all {
		all[i] = s.copyOf(ID(i + 1))
	}
	return all
}

// Named returns a copy of a card, or an error with the nearest name.
func (s *Set[Card]) Named(name string) (card Card, err error) {
	id, err := s.Lookup(name)
	if err != nil {
		return card, err
	}
	return s.copyOf(id), nil
}

// After returns added, followed by those of the set's cards that none of them
// replaces by name. So an error's index is also an index into added.
func (s *Set[Card]) After(added []Card) []Card {
	replaced := make([]bool, len(s.cards))
	for _, card := range added {
		replaced[s.Find(s.nameOf(card))] = true
	}
	merged := slices.Clone(added)
	for id := 1; id < len(s.cards); id++ {
		if !replaced[id] {
			merged = append(merged, s.cards[id])
		}
	}
	return merged
}

// Define returns what define works out for each card, by ID. An error's path
// starts at the card's index.
func Define[Card, Definition any](s *Set[Card], define func(Card) (Definition, error)) ([]Definition, error) {
	defs := make([]Definition, len(s.cards))
	for id := 1; id < len(defs); id++ {
		var err error
		if defs[id], err = define(s.cards[id]); err != nil {
			return nil, mistake.At(err, id-1)
		}
	}
	return defs, nil
}
