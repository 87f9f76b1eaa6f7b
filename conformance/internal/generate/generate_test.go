package generate_test

import (
	"errors"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

func TestCasesKeepToAnEnginesVocabularyAndOptions(t *testing.T) {
	for _, game := range games.All() {
		bounds := generate.Bounds{Subject: undertest.Subject{Game: game}}
		for seed := range core.Chance(20) {
			c := generate.New(games.ChecksOf(game), &seed, bounds)
			err := errors.Join(bounds.Knows(c.Cards...), game.NewEngine().Load(c.Setup, strictjson.Encode(c.Position)))
			gametest.Equal(t, []any{c.Choices, err}, "[map[] <nil>]")
		}
	}
}
