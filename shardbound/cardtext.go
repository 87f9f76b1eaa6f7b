package shardbound

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain creature.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	var keywords []string
	for _, keyword := range c.Keywords {
		keywords = append(keywords, keywordText(keyword))
	}
	sentences := []string{c.recipeText(), prose.Commas(keywords...)}
	return prose.Sentences(append(sentences, language.Text(c.lookUp(deedWords))...)...)
}

// keywordText explains a keyword that the rulebook does not name.
func keywordText(keyword Keyword) string {
	gloss := vocabulary.Find(keywordWords, keyword).gloss
	return prose.Capital(string(keyword)) + prose.If(gloss != "", " ("+gloss+")")
}

func (c *Card) trapText() string {
	when := vocabulary.Find(triggerWords, c.Trigger).text
	if c.MinPower > 0 {
		when = strings.Replace(when, "an enemy", fmt.Sprintf("an enemy with Power %d or more", c.MinPower), 1)
	}
	return when
}

func (c Card) recipeText() string {
	if len(c.Recipe) == 0 {
		return ""
	}
	var parts []string
	for _, part := range c.Recipe {
		parts = append(parts, cmp.Or(part.Card, spelling.Tidy("any "+part.Element+" creature")))
	}
	return "recipe: " + strings.Join(parts, " + ")
}

// blanks returns those of the words' texts that are this game's own.
func (e *Effect) blanks() vocabulary.Blanks {
	return vocabulary.Blanks{
		" this turn":      prose.If(e.ThisTurn, " this turn"),
		"keyword":         keywordText(e.Keyword),
		"while face-up, ": prose.If(!e.Attached, "while face-up, "),
	}
}

// describe words a card for a list of them.
func (c Card) describe() anygame.Card {
	body := fmt.Sprintf("%d/%d, level %d", c.Power, c.Guard, c.Level)
	return anygame.Card{
		Name:    c.Name,
		Kind:    string(c.Kind),
		Stats:   prose.Commas(prose.If(c.Kind.isCreature(), body), c.Element),
		Text:    c.Text(),
		Columns: sheet.Row[anygame.Column](sheetLayout, c),
	}
}
