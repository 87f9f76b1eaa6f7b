package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

var errUndescribed = errors.New(
	"the engine has its cards built in, so it needs a card file that describes them (--cards)")

// table returns the user's cards and decks for a comparison. It has no decks for a pool,
// and no cards for generated games.
func (c CompareConfig) table(s undertest.Subject) (cards []undertest.Card, decks [2]json.RawMessage, err error) {
	hasDecks := c.Decks[core.North] != nil || c.Decks[core.South] != nil
	cards = s.Game.Samples()
	if c.Cards != nil {
		if cards, err = s.Game.Tidy(c.Cards); err != nil {
			return nil, decks, err
		}
	}
	s.Described = true
	switch isBuiltIn := len(s.Cards) > 0; {
	case hasDecks && c.Pool != nil:
		return nil, decks, errors.New("give decks or a pool, and not both")
	case hasDecks:
		c.noteUnplayable(s, s.Game.InDecks(cards, c.Decks))
		return cards, c.Decks, nil
	case c.Pool != nil:
		cards, err = c.pool(s, cards, c.Pool)
		return cards, decks, err
	case c.Cards != nil && isBuiltIn:
		cards, err = c.pool(s, cards, undertest.Names(cards))
		return cards, decks, err
	case c.Cards != nil:
		return cards, s.Game.SampleDecks(), nil
	case isBuiltIn && len(s.Vocabulary) == 0:
		return nil, decks, errUndescribed
	}
	return nil, decks, nil
}

// pool returns the cards that have some names and those that these need, but for any that
// the subject cannot play.
func (c CompareConfig) pool(s undertest.Subject, all []undertest.Card, names []string) ([]undertest.Card, error) {
	for _, name := range names {
		if len(undertest.Needed(all, name)) == 0 {
			return nil, mistake.Unknown("card", name, undertest.Names(all))
		}
	}
	cards := undertest.Needed(all, names)
	c.noteUnplayable(s, cards)
	c.noteUndescribed(s, cards)
	playable := slices.DeleteFunc(slices.Clone(cards), func(card undertest.Card) bool {
		needs := undertest.Needed(cards, card.Name)
		lacks := slices.ContainsFunc(needs, func(needed undertest.Card) bool { return !canPlay(s, needed) })
		if lacks && canPlay(s, card) {
			c.note("%s needs such a card, and is left out too", card.Name)
		}
		return lacks
	})
	if len(playable) == 0 {
		return nil, errors.New("the engine can play none of the pool's cards")
	}
	return playable, nil
}

// canPlay takes an engine that has cards built in, and no vocabulary, to have no others.
func canPlay(s undertest.Subject, card undertest.Card) bool {
	if len(s.Cards) > 0 && len(s.Vocabulary) == 0 {
		return s.HasBuiltIn(card)
	}
	return s.Knows(card) == nil
}

func (c CompareConfig) noteUnplayable(s undertest.Subject, cards []undertest.Card) {
	for _, card := range cards {
		switch {
		case canPlay(s, card):
		case len(s.Cards) > 0:
			hint := nearest(card.Name, s.Cards)
			c.note("the engine has no card %s, so that is not compared%s", spelling.Quote(card.Name), hint)
		default:
			c.note("%s is not compared: %v", spelling.Quote(card.Name), s.Knows(card))
		}
	}
}

func nearest(name string, names []string) string {
	near, found := spelling.Nearest(name, names)
	return prose.If(found, fmt.Sprintf("; did you mean %s?", spelling.Quote(near)))
}

func (c CompareConfig) noteUndescribed(s undertest.Subject, cards []undertest.Card) {
	for _, name := range s.Cards {
		if len(undertest.Needed(cards, name)) == 0 {
			c.note("the engine's card %s is not described, so it is not compared", spelling.Quote(name))
		}
	}
}

func (c CompareConfig) note(format string, args ...any) {
	if c.Note != nil {
		c.Note(fmt.Sprintf(format, args...))
	}
}
