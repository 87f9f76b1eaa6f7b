package wyrdstone

import (
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/write/drawing"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Board returns the battle as text, as a mage sees it.
func (g *Game) Board(viewer core.Player) string { return g.drawBoard(g.View(viewer), g.View(viewer)) }

// FullBoard returns the battle as text, with each side as its own mage sees it.
func (g *Game) FullBoard() string { return g.drawBoard(g.View(core.North), g.View(core.South)) }

// drawBoard draws each side from a view of its own.
func (g *Game) drawBoard(north, south View) string {
	var d drawing.Drawing
	drawTurn(&d, north)
	g.drawMage(&d, core.North, north.North)
	g.drawMage(&d, core.South, south.South)
	return d.End(north.Outcome)
}

func drawTurn(d *drawing.Drawing, v View) {
	d.Line(
		fmt.Sprintf("Turn %d: %v's", v.Turn, v.Active),
		prose.If(v.RuneUsed, "rune used"),
		prose.If(v.Clock > 0, fmt.Sprint(v.Clock, " s gone")),
	)
}

func (g *Game) drawMage(d *drawing.Drawing, p core.Player, m SeenMage) {
	d.Gap()
	d.Line(
		fmt.Sprintf("%v: %v health", p, m.Health),
		prose.Count(m.ScrollCount, "scroll"),
		prose.Count(m.RuneCount, "rune"),
		prose.If(len(m.Effects) > 0, notation.Text(m.Effects)),
		ability.LastingText(m.Lasting),
	)
	d.Line("  " + m.Energy.text())
	for i, c := range m.Lanes {
		if c.Card != "" {
			g.drawCreature(d, p, i+1, c)
		}
	}
	d.Zone("Skills", m.Skills)
	d.Zone("Artifacts", m.Artifacts)
	d.Zone("Belt", m.Belt)
	d.Zone("Scrolls", m.Scrolls)
	if len(m.Scrolls) == 0 {
		d.Zone("Played", m.Played)
	}
}

func (e Energy) text() string {
	return fmt.Sprintf("Fire %d, Water %d, Air %d, Earth %d, Death %d", e.Fire, e.Water, e.Air, e.Earth, e.Death)
}

func (g *Game) drawCreature(d *drawing.Drawing, p core.Player, lane int, c Creature) {
	card := g.def(g.ref.Names.Find(c.Card))
	attack := max(0, g.unbuffedAttack(p, lane-1, ability.Whole))
	d.Line(
		fmt.Sprintf("  lane %d  %s %d/%d", lane, c.Card, attack, card.Health-c.Wounds),
		prose.If(c.Wounds > 0, fmt.Sprint("full health ", card.Health)),
		prose.Commas(card.keywordTexts()...),
		prose.If(len(c.Effects) > 0, notation.Text(c.Effects)),
		ability.LastingText(c.Lasting),
	)
}
