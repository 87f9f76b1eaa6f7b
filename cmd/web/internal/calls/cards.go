package calls

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core/anygame"
)

// An about is what the page needs of a game, whatever its cards.
type about struct {
	// Decks are the samples.
	Decks [2]deck  `json:"decks"`
	Bots  []string `json:"bots"`
	// Schema is that of its card files, which describes its keywords.
	Schema json.RawMessage `json:"schema"`
}

type deck struct {
	Name string          `json:"name"`
	Data json.RawMessage `json:"data"`
}

func tellAbout(c *Call, r OfGame) (about, error) {
	pool, err := c.pool(r)
	if err != nil {
		return about{}, err
	}
	north, south := pool.SampleDecks()
	return about{[...]deck{deck(north), deck(south)}, anygame.Bots(), pool.Ruleset().CardSchema()}, nil
}

type card struct {
	Name   string          `json:"name"`
	Kind   string          `json:"kind"`
	Stats  string          `json:"stats"`
	Text   string          `json:"text"`
	Sample bool            `json:"sample"`
	Data   json.RawMessage `json:"data"`
}

// describe takes for a sample any card that is the same as one, as a saved game has its own copy of each.
func describe(ruleset anygame.Ruleset, cards []anygame.Card) []card {
	samples, _ := ruleset.NewPool(anygame.Request{}) // nothing in it can be wrong
	described := make([]card, len(cards))
	for i, c := range cards {
		if !c.Sample {
			sample, _ := samples.Card(c.Name)
			c.Sample = bytes.Equal(sample.Data, c.Data)
		}
		described[i] = card{c.Name, c.Kind, c.Stats, c.Text, c.Sample, c.Data}
	}
	return described
}

func listCatalog(c *Call, r OfGame) ([]card, error) {
	pool, err := c.pool(r)
	if err != nil {
		return nil, err
	}
	return describe(pool.Ruleset(), pool.Cards()), nil
}

type neededRequest struct {
	OfGame
	Position json.RawMessage   `json:"position"`
	Lists    []json.RawMessage `json:"lists"`
}

func listNeeded(c *Call, r neededRequest) ([]json.RawMessage, error) {
	pool, err := c.pool(r.OfGame)
	if err != nil {
		return nil, err
	}
	var decks []anygame.Deck
	for _, data := range r.Lists {
		decks = append(decks, anygame.Deck{Data: data})
	}
	return ownCards(pool, pool.Needed(r.Position, decks...)), nil
}

// ownCards returns those of some cards that a link must hold: all but the samples and the stat lines. They are
// in the order of their names, which tells nothing of a game.
func ownCards(pool anygame.Pool, cards []anygame.Card) []json.RawMessage {
	byName := map[string]card{}
	for _, c := range describe(pool.Ruleset(), cards) {
		byName[c.Name] = c
	}
	own := []json.RawMessage{}
	for _, name := range slices.Sorted(slices.Values(pool.OwnCards())) {
		if c, isNeeded := byName[name]; isNeeded && !c.Sample {
			own = append(own, c.Data)
		}
	}
	return own
}
