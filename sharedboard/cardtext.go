package sharedboard

import (
	"fmt"
	"strconv"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Text returns what a card does, in sentences. It is empty for a plain being.
// The card should come from a [Cards], which fills in its defaults.
func (c Card) Text() string {
	var clauses []prose.Clause
	abilities := 0
	repeats := false // whether a target has been chosen already, as it is played
	for _, e := range c.Effects {
		target := vocabulary.Find(targetWords, e.Target)
		words := target.text
		if e.When == OnPlay && target.chosen {
			if repeats {
				words = "that card"
			}
			repeats = true
		}
		if e.When == Activated {
			abilities++
		}
		blanks := e.blanks(words, abilities)
		clauses = append(clauses, prose.Clause{
			When: prose.If(c.Kind != SpellCard, blanks.Fill(vocabulary.Find(triggerWords, e.When).text)),
			What: blanks.Fill(vocabulary.Find(deedWords, e.Do).text),
		})
	}
	return prose.Sentences(append([]string{prose.List(c.Keywords)}, prose.Clauses(clauses)...)...)
}

func (e Effect) blanks(target string, ability int) vocabulary.Blanks {
	return vocabulary.Blanks{
		"target":     target,
		"amount":     strconv.Itoa(e.Amount),
		"cards":      prose.Count(e.Amount, "card"),
		"stats":      fmt.Sprintf("%+d/%+d", e.Attack, e.Health),
		"keyword":    prose.Capital(string(e.Keyword)),
		"have them ": prose.If(e.Target != Owner, "have "+target+" "),
		"ability":    strconv.Itoa(ability),
		"cost":       strconv.Itoa(e.Cost),
	}
}

// describe words a card for a list of them.
func (c Card) describe() anygame.Card {
	return anygame.Card{
		Name:  c.Name,
		Kind:  string(c.Kind),
		Stats: c.stats(),
		Text:  c.Text(),
		Columns: []anygame.Column{
			{Key: "name", Value: c.Name},
			{Key: "kind", Value: string(c.Kind)},
			{Key: "cost", Value: strconv.Itoa(c.Cost)},
			{Key: "attack", Value: strconv.Itoa(c.Attack)},
			{Key: "health", Value: strconv.Itoa(c.Health)},
			{Key: "life", Value: strconv.Itoa(c.Life)},
			{Key: "keywords", Value: prose.If(len(c.Keywords) > 0, notation.Text(c.Keywords))},
		},
	}
}

func (c Card) stats() string {
	switch c.Kind {
	case HeroCard:
		return fmt.Sprintf("%d life", c.Life)
	case BeingCard:
		return fmt.Sprintf("%d/%d, cost %d", c.Attack, c.Health, c.Cost)
	}
	return fmt.Sprintf("cost %d", c.Cost)
}
