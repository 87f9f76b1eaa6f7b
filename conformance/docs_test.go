package conformance_test

import (
	"path/filepath"
	"testing"

	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/manual"
)

func TestGeneratedPagesAreCurrent(t *testing.T) {
	for name, page := range manual.Pages(games.All()) {
		gametest.Generated(t, filepath.Join("..", "docs", name), page)
	}
}
