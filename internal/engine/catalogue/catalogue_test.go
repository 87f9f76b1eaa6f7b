package catalogue_test

import (
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/catalogue"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestRulesGetTheirSections(t *testing.T) {
	written := []catalogue.Section{{Title: "Turn", Rules: []core.Rule{{ID: "AB-1.1"}}}}
	rules := catalogue.Join(written, []core.Rule{{ID: "AB-R1"}})
	ruling, err := catalogue.Find(rules, " ab-r1")
	gametest.Equal(t, []any{rules[0].Section, ruling.Section, err}, "[Turn Rulings <nil>]")
	_, err = catalogue.Find(rules, "AB-1.2")
	gametest.Equal(t, err, `unknown rule "AB-1.2"; did you mean "AB-1.1"?`)
}
