package answer

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// A DeckVerdict is the JSON of "duelrules deck".
type DeckVerdict struct {
	Legal  bool            `json:"legal"`
	Rules  []core.RuleID   `json:"rules"`
	Faults []core.Refusal  `json:"faults"`
	Hints  []string        `json:"hints"`
	Deck   json.RawMessage `json:"deck"`
}

// CheckDeck judges a deck. With a nil collection, ownership is not checked.
func CheckDeck(pool anygame.Pool, deck anygame.Deck, collection []string) (DeckVerdict, error) {
	faults, hints, err := pool.CheckDeck(deck, collection)
	v := DeckVerdict{ // with no nil list, which JSON would give as null
		Legal:  len(faults) == 0,
		Rules:  []core.RuleID{},
		Faults: append([]core.Refusal{}, faults...),
		Hints:  append([]string{}, hints...),
		Deck:   deck.Data,
	}
	for _, fault := range faults {
		if !slices.Contains(v.Rules, fault.Rule) {
			v.Rules = append(v.Rules, fault.Rule)
		}
	}
	return v, err
}
