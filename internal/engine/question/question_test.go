package question_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/cardfile"
)

func dialect() question.Dialect {
	set, _ := cardset.NewSet(cardfile.ListOf("Imp", "Imp, the Red"), strings.TrimSpace,
		func(s string) (string, error) { return s, nil }, nil)
	words := question.Words([]string{"piercing"}, map[string]string{"def": "defense"})
	return question.Dialect{
		Cards:   set.Index,
		Stats:   [...]string{"Power", "Guard"},
		Form:    "1/2",
		Words:   words,
		Changes: 1,
	}
}

func TestCreaturesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"1,700 / 900,+500 DEF −100": "[ [1700 900] 400 true <nil>]",
		"imp, the red, piercing":    "[Imp, the Red [] 0 false <nil>]",
		"Imp,def":                   "[Imp [] 0 true <nil>]",
	} {
		c, err := dialect().Read("target", text)
		gametest.Equal(t, []any{c.Name, c.Stats, c.Changes[0], c.Has("defense"), err}, want)
	}
	gametest.Errors(t, map[string]string{
		"1/2/3":     "two stats",
		"1,2":       "comma between digits",
		"1/-2":      "its Guard cannot be negative",
		"1 2":       "out of place",
		"Ipm,def":   `did you mean "Imp"`,
		"1,piercng": `did you mean "piercing"`,
	}, func(text string) error { _, err := dialect().Read("target", text); return err })
}

func TestOnlyALifeThatWasGivenIsTold(t *testing.T) {
	hit := core.Event{Rule: "AB-1.1", Player: question.Defending, Amount: 3, Text: "South takes 3 and has 2 left"}
	for life, want := range map[core.Optional]string{
		{}:            "[[{South takes 3 AB-1.1}] 3 Hit.]",
		core.Given(5): "[[{South takes 3 and has 2 left AB-1.1}] 3 Hit; that is not lethal at 5 life.]",
	} {
		d := question.NewDraft(combat.Question{Life: life})
		d.HearDamage(hit)
		d.Settle(false)
		d.Conclude("Hit", "life")
		gametest.Equal(t, []any{d.Steps, d.TargetOwnerDamage, d.Verdict}, want)
	}
}

func TestDifferentCardsGetDifferentNames(t *testing.T) {
	type card [2]string
	cast := question.Cast[card]{Name: func(c *card) *string { return &c[0] }}
	gametest.Equal(t, []string{cast.Add(card{"Imp"}), cast.Add(card{"Imp"}), cast.Add(card{"Imp", "winged"})},
		"[Imp Imp Imp 2]")
}
