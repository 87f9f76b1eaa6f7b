package audit_test

import (
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/audit"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestALongChainKeepsOnlyItsLaterShufflesAndDraws(t *testing.T) {
	game, _ := games.All().Find("sharedboard")
	events := make([]core.Event, audit.MostEvents-1)
	for _, kind := range []string{"heal", "damage", "shuffle", "heal", "draw"} {
		events = audit.WithEvent(game, events, core.Event{Kind: kind})
	}
	var kinds []string
	for _, e := range events[audit.MostEvents-1:] {
		kinds = append(kinds, e.Kind)
	}
	gametest.Equal(t, kinds, "[heal shuffle draw]")
}
