package wyrdstone_test

import (
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestBadSheets(t *testing.T) {
	gametest.Errors(t, map[string]string{
		"name,attack,health\nA,3.000,1": `column B ("attack"): "3.000" is ambiguous`,
		"name,attack,health\nA,3,0":     `row 2, column C ("health"): 0 is out of range`,
	}, func(file string) error { _, _, err := wyrdstone.SampleCards().Parse([]byte(file)); return err })
}
