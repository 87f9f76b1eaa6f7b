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
	cards  cardfile.List[Card]
	nameOf func(Card) string
	tidy   func(Card) (Card, error)
}

// NewSet checks cards with tidy, which returns a card in its standard form,
// sharing no memory with its argument. An error's path starts at the card's index.
func NewSet[Card any](
	cards cardfile.List[Card], nameOf func(Card) string, tidy func(Card) (Card, error), samples fs.FS,
) (*Set[Card], error) {
	names := cards.Names(nameOf)
	if err := checkSize(names, samples); err != nil {
		return nil, err
	}
	index, err := newIndex(names)
	if err != nil {
		return nil, err
	}
	s := &Set[Card]{index, make(cardfile.List[Card], len(cards)), nameOf, tidy}
	for i := range cards {
		tidied, err := tidy(cards[i].Value())
		if err != nil {
			return nil, mistake.At(err, i)
		}
		s.cards.Put(i, tidied)
	}
	return s, nil
}

// checkSize leaves the game's samples out of the count, so that a file at the
// limit can still be added to them.
func checkSize(names []string, samples fs.FS) error {
	count := len(names)
	if count <= limit.Cards {
		return nil
	}
	var file cardfile.File[struct{ Name string }]
	_ = json.Unmarshal(sampleFile(samples, "cards.json"), &file) // their tests read them
	sampled := map[string]bool{}
	for _, card := range file.Cards {
		sampled[spelling.Fold(card.Name)] = true
	}
	for _, name := range names {
		if name = spelling.Fold(name); sampled[name] {
			count--
			sampled[name] = false
		}
	}
	if count > limit.Cards {
		return cardfile.TooMany(count)
	}
	return nil
}

// Card returns one of the set's own cards, which must not be changed. That of None or a stand-in is blank.
func (s *Set[Card]) Card(id ID) (card Card) {
	if id == None || s.IsStandIn(id) {
		return card
	}
	return s.cards[id-1].Value()
}

func (s *Set[Card]) copyOf(id ID) Card {
	card, _ := s.tidy(s.Card(id)) // it has passed once
	return card
}

// All returns a copy of every card, in order.
func (s *Set[Card]) All() []Card {
	all := make([]Card, len(s.cards))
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
func (s *Set[Card]) After(added cardfile.List[Card]) cardfile.List[Card] {
	replaced := make([]bool, 1+len(s.cards)) // by ID
	for _, name := range added.Names(s.nameOf) {
		replaced[s.Find(name)] = true
	}
	merged := slices.Clone(added)
	for i, card := range s.cards {
		if !replaced[1+i] {
			merged = append(merged, card)
		}
	}
	return merged
}

// Define returns what define works out for each card, by ID. An error's path
// starts at the card's index.
func Define[Card, Definition any](s *Set[Card], define func(Card) (Definition, error)) ([]Definition, error) {
	defs := make([]Definition, s.Size())
	for i := range s.cards {
		var err error
		if defs[1+i], err = define(s.cards[i].Value()); err != nil {
			return nil, mistake.At(err, i)
		}
	}
	return defs, nil
}
