package ruleterm_test

import (
	"slices"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/ruleterm"
)

func TestTermsCoverTheirRulesAlone(t *testing.T) {
	ids := []string{"AB-4.1", "AB-4.12", "AB-14.1", "AB-R4"}
	for term, want := range map[string]string{
		"ab-4.1": "[AB-4.1]", "AB-4": "[AB-4.1 AB-4.12]", "4.1": "[AB-4.1]", "ab-r": "[AB-R4]", "r4": "[AB-R4]",
	} {
		gametest.Equal(t,
			slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !ruleterm.Covers([]string{term}, id) }),
			want)
		gametest.Equal(t, ruleterm.LooksLikeOne(term), "true")
	}
	gametest.Equal(t, ruleterm.Check([]string{"AB-4", "AB-R5"}, ids), `unknown rule "AB-R5"; did you mean "AB-R4"?`)
}
