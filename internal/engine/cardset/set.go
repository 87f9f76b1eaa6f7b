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
// sharing no memory with its argument. Its error is for the set's size. Bad cards are only
// noted, so that the later checks can add theirs: the set is not for use before [Index.Err] has passed it.
func NewSet[Card any](
	cards cardfile.List[Card], nameOf func(Card) string, tidy func(Card) (Card, error), samples fs.FS,
) (*Set[Card], error) {
	names := cards.Names(nameOf)
	if err := checkSize(names, samples); err != nil {
		return nil, err
	}
	s := &Set[Card]{newIndex(len(names)), make(cardfile.List[Card], len(cards)), nameOf, tidy}
	for i, name := range names {
		s.Refuse(ID(i+1), mistake.First(cards[i].Err(), s.add(name)))
	}
	s.addStandIns()
	for i := range cards {
		if id := ID(i + 1); s.IsSound(id) {
			tidied, err := tidy(cards[i].Value())
			s.Refuse(id, err)
			s.cards.Put(i, tidied)
		}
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

// Define returns what define works out for each sound card, by ID, and notes its errors in the set.
func Define[Card, Definition any](s *Set[Card], define func(Card) (Definition, error)) []Definition {
	defs := make([]Definition, s.Size())
	for _, id := range s.AllIDs() {
		if s.IsSound(id) {
			var err error
			defs[id], err = define(s.Card(id))
			s.Refuse(id, err)
		}
	}
	return defs
}
