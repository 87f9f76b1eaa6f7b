package sharedboard

import (
	"fmt"
	"strconv"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain being.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	var keywords []string
	for _, keyword := range c.Keywords {
		keywords = append(keywords, keywordText(keyword))
	}
	return prose.Sentences(append([]string{prose.Commas(keywords...)}, language.Text(c.lookUp(deedWords))...)...)
}

// keywordText explains a keyword that the rulebook does not name.
func keywordText(keyword Keyword) string {
	gloss := vocabulary.Find(keywordWords, keyword).gloss
	return prose.Capital(string(keyword)) + prose.If(gloss != "", " ("+gloss+")")
}

// blanks returns those of the words' texts that are this game's own.
func (e *Effect) blanks() vocabulary.Blanks {
	return vocabulary.Blanks{"keyword": keywordText(e.Keyword), "cost": strconv.Itoa(e.Cost)}
}

// describe words a card for a list of them.
func (c Card) describe() anygame.Card {
	return anygame.Card{
		Name:    c.Name,
		Kind:    string(c.Kind),
		Stats:   c.stats(),
		Text:    c.Text(),
		Columns: sheet.Row[anygame.Column](sheetLayout, c),
	}
}

func (c Card) stats() string {
	switch c.Kind {
	case HeroCard:
		return fmt.Sprintf("%d life", c.Life)
	case BeingCard, TokenCard:
		return fmt.Sprintf("%d/%d, cost %d", c.Attack, c.Health, c.Cost)
	}
	return fmt.Sprintf("cost %d", c.Cost)
}
