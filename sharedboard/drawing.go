package sharedboard

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/write/drawing"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Board returns the game as text, as a player sees it.
func (g *Game) Board(viewer core.Player) string { return g.drawBoard(g.View(viewer), g.View(viewer)) }

// FullBoard returns the game as text, with each side as its own player sees it.
func (g *Game) FullBoard() string { return g.drawBoard(g.View(core.North), g.View(core.South)) }

// drawBoard draws each side from a view of its own.
func (g *Game) drawBoard(north, south View) string {
	var d drawing.Drawing
	drawTurn(&d, north)
	d.Zone("Sharedboard", north.Sharedboard)
	g.drawSide(&d, core.North, north.North, north.Pending.North)
	g.drawSide(&d, core.South, south.South, south.Pending.South)
	return d.End(north.Outcome)
}

func drawTurn(d *drawing.Drawing, v View) {
	d.Line(
		fmt.Sprintf("Turn %d: %v's %v phase", v.Turn, v.Active, v.Phase),
		prose.If(v.Pending.Trading, "trading"),
		prose.If(v.Clock+v.TimeAdded > 0, fmt.Sprintf("%d s gone, %d s added", v.Clock, v.TimeAdded)),
	)
}

func (g *Game) drawPlayerLine(d *drawing.Drawing, p core.Player, s SeenSide) {
	d.Line(
		fmt.Sprintf("%v: %v life, %d energy", p, s.Life, s.Energy),
		prose.If(s.Cheat > 0, fmt.Sprint("Cheat ", s.Cheat)),
		fmt.Sprintf("hand %d, deck %s", s.HandSize, g.ref.DeckSize(p, s.DeckSize)),
		ability.LastingText(s.Lasting),
	)
}

func (g *Game) drawSide(d *drawing.Drawing, p core.Player, s SeenSide, picked []string) {
	d.Gap()
	g.drawPlayerLine(d, p, s)
	if s.Hero != "" {
		d.Line("  Hero: "+s.Hero, prose.If(len(s.HeroUsed) > 0, "has used ability "+notation.Text(s.HeroUsed)))
	}
	if s.Heroic != "" {
		d.Line("  Heroic being: " + s.Heroic)
	}
	for i, c := range s.Board {
		drawPermanent(d, i+1, c, s.Current[i])
	}
	d.Zone("Offered", s.Offered)
	d.Zone("Hand", s.Hand)
	ability.DrawKnown(d, &s.Known, s.Hand == nil)
	d.Zone("Picked", picked)
	d.Zone("Afterlife", s.Afterlife)
	d.Zone("Gone", s.Gone)
}

func drawPermanent(d *drawing.Drawing, place int, c Permanent, now Current) {
	stats := "(aura)"
	if now.Health > 0 {
		stats = fmt.Sprintf("%d/%d", now.Attack, now.Health)
	}
	d.Line(
		fmt.Sprintf("  %d  %s %s", place, c.Card, stats),
		prose.List(now.Keywords),
		prose.If(c.Damage > 0, fmt.Sprint("damage ", c.Damage)),
		prose.If(c.Fever, "Battle Fever"),
		prose.If(c.Attacked, "has attacked"),
		prose.If(c.Surfaced && slices.Contains(now.Keywords, Burrow), "surfaced"),
		prose.If(c.Silenced, "silenced"),
		prose.If(c.Token, "token"),
		prose.If(c.Borrowed, "the opponent's card"),
		ability.LastingText(c.Lasting),
	)
}
