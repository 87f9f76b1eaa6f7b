package ability

import (
	"fmt"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// The cards that other cards name. A name that the set lacks is an error.

// namedCard returns the card that a filter at a path names under a key, or None if the key is left out.
func (c *Compiler) namedCard(name, key string, path []any) cardset.ID {
	if name == "" {
		return cardset.None
	}
	id, err := c.names.Lookup(name)
	c.unknown = mistake.First(c.unknown, mistake.At(mistake.At(err, key), path...))
	return id
}

// linkAll follows the last card.
func (s *Scripts) linkAll() {
	isWhole := s.names.Err() == nil
	for _, id := range s.names.AllIDs() {
		effects := s.cards[id].effects
		for i := 0; i < len(effects) && s.names.IsSound(id); i++ {
			s.names.Refuse(id, mistake.At(s.link(&effects[i], isWhole), "effects", i))
		}
	}
}

// link finds the cards that an effect can bring. Unless the set is whole, a bad card may have its tag.
func (s *Scripts) link(e *effect, isWhole bool) error {
	b := e.brings
	if b == nil {
		return nil
	}
	if b.tag == "" {
		id, err := s.names.Lookup(b.name)
		if err == nil && s.names.IsSound(id) && !s.canBeBrought(id, e.deed.ToHand) {
			err = fmt.Errorf("%q cannot bring the %s %q", e.deed.Name, s.cards[id].kind, b.name)
		}
		b.cards = []cardset.ID{id}
		return mistake.At(err, "card")
	}
	b.cards = s.tagged[tagged{b.tag, e.deed.ToHand}]
	if len(b.cards) == 0 && isWhole {
		tag := spelling.Quote(string(b.tag))
		return mistake.At(fmt.Errorf("the set has no card with the tag %s that %q can bring", tag, e.deed.Name), "tagged")
	}
	return nil
}

// Alias has filters know a card by another's name, as for a copy that had to be renamed.
func (s *Scripts) Alias(card, name cardset.ID) {
	if name != cardset.None {
		s.cards[card].name = name
	}
}
