package shardbound

import (
	"cmp"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/write/drawing"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Board returns the duel as text, as a Binder sees it.
func (g *Game) Board(viewer core.Player) string { return g.drawBoard(g.View(viewer), g.View(viewer)) }

// FullBoard returns the duel as text, with each side as its own Binder sees it.
func (g *Game) FullBoard() string { return g.drawBoard(g.View(core.North), g.View(core.South)) }

// drawBoard draws each side from a view of its own.
func (g *Game) drawBoard(north, south View) string {
	var d drawing.Drawing
	drawTurn(&d, north)
	g.drawBinder(&d, core.North, north.North)
	g.drawBinder(&d, core.South, south.South)
	return d.End(north.Outcome)
}

func drawTurn(d *drawing.Drawing, v View) {
	turn := fmt.Sprintf("Turn %d: %v's %s phase", v.Turn, v.Active, prose.Capital(v.Phase.String()))
	d.Line(turn, prose.If(v.AllowanceSpent, "summon spent"))
}

func (g *Game) drawBinderLine(d *drawing.Drawing, p core.Player, b SeenBinder) {
	d.Line(fmt.Sprintf("%v: %d Core, hand %d, deck %s, Fusion Deck %d",
		p, b.Core, b.HandSize, g.ref.DeckSize(p, b.DeckSize), b.FusionDeckSize), ability.LastingText(b.Lasting))
}

func (g *Game) drawBinder(d *drawing.Drawing, p core.Player, b SeenBinder) {
	d.Gap()
	g.drawBinderLine(d, p, b)
	for i, c := range b.Field {
		if c.Hidden {
			d.Line(fmt.Sprintf("  %d  a set creature", i+1))
		} else if c.Card != "" {
			g.drawCreature(d, i+1, c)
		}
	}
	for i, t := range b.Traps {
		if t.Hidden || t.Card != "" {
			d.Line(fmt.Sprintf("  trap %d  %s", i+1, cmp.Or(t.Card, "a set trap")), prose.If(t.Unarmed, "unarmed"))
		}
	}
	d.Zone("Hand", b.Hand)
	d.Zone("Fusion Deck", b.FusionDeck)
	d.Zone("Dust", b.Dust)
	d.Zone("Gone", b.Gone)
	ability.DrawKnown(d, &b.Known, b.Hand == nil)
}

func (g *Game) drawCreature(d *drawing.Drawing, place int, c SeenCreature) {
	card := g.def(g.ref.Names.Find(c.Card))
	power := c.Power.Or(0)
	d.Line(
		fmt.Sprintf("  %d  %s %d/%d, %v", place, c.Card, power, card.Guard, c.Stance),
		prose.If(power != card.Power, fmt.Sprint("printed ", card.Power)),
		prose.List(card.Keywords),
		prose.If(c.Attacked, "has attacked"),
		prose.If(c.Token, "token"),
		prose.If(c.Borrowed, "the opponent's card"),
		ability.LastingText(c.Lasting),
	)
}
