package sharedboard_test

import (
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/sharedboard"
)

func TestBadSheets(t *testing.T) {
	gametest.Errors(t, map[string]string{
		"name,attack,health\nA,3.000,1": `column B ("attack"): "3.000" is ambiguous`,
		"name,attack,health\nA,3,0":     `row 2, column C ("health"): 0 is out of range`,
	}, func(file string) error { _, _, err := sharedboard.SampleCards().Parse([]byte(file)); return err })
}

func TestSharedboardCardsCountAmongThe45(t *testing.T) {
	whole := string(gametest.File(t, "samples/warden.txt"))
	apart := strings.NewReplacer("2 Hill Giant", "1 Hill Giant", "3 Firebolt", "2 Firebolt", "2 Wandering",
		"1 Wandering").Replace(
		whole)
	for list, notes := range map[string]int{whole: 0, apart: 1} {
		deck, said, err := sharedboard.SampleCards().ParseDeck([]byte(list))
		if err != nil || len(deck.Cards) != 45 || len(said) != notes {
			t.Errorf("%d cards, notes %q, error %v", len(deck.Cards), said, err)
		}
	}
}
