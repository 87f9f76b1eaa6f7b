package shardbound

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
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
		if target.chosen && target.thing == aCreature {
			if repeats {
				words = "that creature"
			}
			repeats = true
		}
		clauses = append(clauses, prose.Clause{When: c.when(), What: e.text(words)})
	}
	sentences := []string{c.recipeText(), prose.List(c.Keywords)}
	return prose.Sentences(append(sentences, prose.Clauses(clauses)...)...)
}

func (c Card) when() string {
	if c.Kind.isCreature() {
		return "on summon"
	}
	when := vocabulary.Find(triggerWords, c.Trigger).text
	if c.MinPower > 0 {
		when += fmt.Sprintf(" with Power %d or more", c.MinPower)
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

func (e Effect) text(target string) string {
	blanks := vocabulary.Blanks{
		"target":     target,
		"amount":     strconv.Itoa(e.Amount),
		"change":     fmt.Sprintf("%+d", e.Amount),
		"cards":      prose.Count(e.Amount, "card"),
		" this turn": prose.If(e.ThisTurn, " this turn"),
		"have them ": prose.If(e.Target == Opponent, "have "+target+" "),
	}
	return blanks.Fill(vocabulary.Find(deedWords, e.Do).text)
}

// describe words a card for a list of them.
func (c Card) describe() anygame.Card {
	body := fmt.Sprintf("%d/%d, level %d", c.Power, c.Guard, c.Level)
	return anygame.Card{
		Name:  c.Name,
		Kind:  string(c.Kind),
		Stats: prose.Commas(prose.If(c.Kind.isCreature(), body), c.Element),
		Text:  c.Text(),
		Columns: []anygame.Column{
			{Key: "name", Value: c.Name},
			{Key: "kind", Value: string(c.Kind)},
			{Key: "level", Value: strconv.Itoa(c.Level)},
			{Key: "power", Value: strconv.Itoa(c.Power)},
			{Key: "guard", Value: strconv.Itoa(c.Guard)},
			{Key: "element", Value: c.Element},
			{Key: "keywords", Value: prose.If(len(c.Keywords) > 0, notation.Text(c.Keywords))},
		},
	}
}
