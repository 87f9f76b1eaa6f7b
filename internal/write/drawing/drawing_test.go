package drawing_test

import (
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/drawing"
)

func TestADrawing(t *testing.T) {
	var d drawing.Drawing
	d.Line("100% North", "", "stunned")
	d.Zone("Dust", nil)
	d.Zone("Hand", []string{"Wall", "Bram, the Wall", "Wall"})
	gametest.Equal(t, d.End(core.Outcome{Result: core.SouthWins, Rule: "AB-1.2"}),
		"100% North, stunned\n  Hand: \"Bram, the Wall\", 2 x Wall\n\nThe end: South wins (AB-1.2).")
}
