package manual_test

import (
	"path/filepath"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/manual"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestGeneratedPagesAreCurrent(t *testing.T) {
	for name, page := range manual.Pages(games.All()) {
		gametest.Generated(t, filepath.Join("..", "..", "..", "docs", name), page)
	}
}
