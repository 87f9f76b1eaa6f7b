package wyrdstone

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/notation"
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

// describe words a card for a list of them.
func (c Card) describe() anygame.Card {
	body := fmt.Sprintf("%d/%d", c.Attack, c.Health)
	return anygame.Card{
		Name:  c.Name,
		Kind:  string(c.Kind),
		Stats: prose.Commas(prose.If(c.Kind.isCreature(), body), c.price()),
		Text:  c.Text(),
		Columns: []anygame.Column{
			{Key: "name", Value: c.Name},
			{Key: "kind", Value: string(c.Kind)},
			{Key: "element", Value: string(c.Element)},
			{Key: "cost", Value: strconv.Itoa(c.Cost)},
			{Key: "costs", Value: prose.If(c.Costs != Energy{}, notation.Text(c.Costs))},
			{Key: "attack", Value: strconv.Itoa(c.Attack)},
			{Key: "health", Value: strconv.Itoa(c.Health)},
			{Key: "keywords", Value: prose.If(len(c.Keywords) > 0, notation.Text(c.Keywords))},
		},
	}
}

func (c Card) price() string {
	switch {
	case !c.Kind.isScroll():
		return ""
	case c.Costs != Energy{}:
		return "Neutral: " + notation.Text(c.Costs)
	case c.Element == Neutral:
		return fmt.Sprintf("Neutral: %d of each", c.Cost)
	}
	return fmt.Sprintf("%s %d", c.Element.title(), c.Cost)
}
