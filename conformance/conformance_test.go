package conformance_test

import (
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
)

// bare hides an engine's optional abilities.
type bare struct{ core.Engine }

func TestAnEngineWithoutAbilitiesOrVocabularyIsChecked(t *testing.T) {
	for _, game := range gametest.Sample(games.All(), 3, 0) {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			subject := conformance.Subject{
				Game:        game.Name,
				Engine:      bare{game.NewEngine()},
				WrittenOnly: true,
			}
			conformance.Features(t, subject)
			conformance.Properties(t, subject)
		})
	}
}

func TestMain(m *testing.M) { ourgame.Main(m) }
