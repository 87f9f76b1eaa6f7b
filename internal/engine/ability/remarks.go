package ability

import (
	"fmt"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A label is a free word that a filter can ask a card to have.
type label struct {
	// Key is "tag" or "element".
	Key  string
	Word parts.Word
}

// An ask is a label that some card asks for.
type ask struct {
	label
	card cardset.ID
}

// Ask notes that the card which is being added asks for a label, unless its word is empty.
func (c *Compiler) Ask(key string, word parts.Word) {
	if word != "" {
		c.asks = append(c.asks, ask{label{key, word}, c.adding})
	}
}

// UnmetLabels returns a note for each label that some cards, in rising order, ask for and that no card of the set has.
func (s *Scripts) UnmetLabels(cards []cardset.ID) (notes []string) {
	met := map[label]bool{}
	for i := range s.cards {
		met[label{"element", s.cards[i].element}] = true
		for _, tag := range s.cards[i].tags {
			met[label{"tag", tag}] = true
		}
	}
	had := slices.Collect(maps.Keys(met))
	for _, a := range s.asks {
		if _, isOwn := slices.BinarySearch(cards, a.card); isOwn && !met[a.label] {
			met[a.label] = true
			notes = append(notes, fmt.Sprintf("%s asks for the %s %s, which no card has%s",
				spelling.Quote(s.names.Name(a.card)), a.Key, spelling.Quote(string(a.Word)), a.suggest(had, len(notes))))
		}
	}
	return notes
}

// suggest returns the words for a label that is spelt nearly so. As that is slow, only the first few notes get them.
func (l label) suggest(had []label, earlier int) string {
	if earlier >= limit.Mistakes {
		return ""
	}
	var words []string
	for _, other := range had {
		if other.Key == l.Key && other.Word != "" {
			words = append(words, string(other.Word))
		}
	}
	slices.Sort(words)
	nearest, isSimilar := spelling.Nearest(string(l.Word), words)
	return prose.If(isSimilar, fmt.Sprintf("; did you mean %q?", nearest))
}
