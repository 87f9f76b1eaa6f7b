package wyrdstone

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain creature.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	var clauses []prose.Clause
	repeats := false // whether a creature has been chosen already
	for _, e := range c.Effects {
		target := vocabulary.Find(targetWords, e.Target)
		words := target.text
		if target.chosen && repeats {
			words = "that creature"
		}
		repeats = repeats || target.chosen
		blanks := e.blanks(words)
		clauses = append(clauses, prose.Clause{
			When: blanks.Fill(vocabulary.Find(triggerWords, e.When).text),
			What: blanks.Fill(vocabulary.Find(deedWords, e.Do).text),
		})
	}
	return prose.Sentences(append(c.keywordTexts(), prose.Clauses(clauses)...)...)
}

func (c Card) keywordTexts() (texts []string) {
	for _, keyword := range c.Keywords {
		texts = append(texts, vocabulary.Find(keywordWords, keyword).text)
	}
	return texts
}

func (e Effect) blanks(target string) vocabulary.Blanks {
	return vocabulary.Blanks{
		"target":  target,
		"amount":  strconv.Itoa(e.Amount),
		"change":  fmt.Sprintf("%+d", e.Amount),
		"turns":   prose.Count(e.Turns, "turn"),
		"element": cmp.Or(e.Element.title(), "in every element"),
		"card":    e.Card,
		"watched": strings.TrimSpace(e.Watch.title() + " energy"),
		"above":   strconv.Itoa(e.Above),
	}
}
