package wyrdstone

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain creature.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	return prose.Sentences(append(c.keywordTexts(), language.Text(c.lookUp(deedWords))...)...)
}

func (c Card) keywordTexts() (texts []string) {
	for _, keyword := range c.Keywords {
		texts = append(texts, vocabulary.Find(keywordWords, keyword).text)
	}
	return texts
}

// blanks returns those of the words' texts that are this game's own.
func (e *Effect) blanks() vocabulary.Blanks {
	return vocabulary.Blanks{
		"turns":   prose.Count(e.Turns, "turn"),
		"element": cmp.Or(prose.If(e.Element != "", e.Element.title()+" energy"), "energy of each element"),
		"keyword": "“" + vocabulary.Find(keywordWords, e.Keyword).text + "”",
		"watched": strings.TrimSpace(e.Watch.title() + " energy"),
		"scrolls": cmp.Or(prose.If(e.Amount > 0, prose.Count(e.Amount, "random hidden scroll")), "all hidden scrolls"),
		"above":   strconv.Itoa(e.Above),
	}
}

// describe words a card for a list of them.
func (c Card) describe() anygame.Card {
	body := fmt.Sprintf("%d/%d", c.Attack, c.Health)
	return anygame.Card{
		Name:    c.Name,
		Kind:    string(c.Kind),
		Stats:   prose.Commas(prose.If(c.Kind.isCreature(), body), c.price()),
		Text:    c.Text(),
		Columns: sheet.Row[anygame.Column](sheetLayout, c),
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
