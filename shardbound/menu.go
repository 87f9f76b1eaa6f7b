package shardbound

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/write/drawing"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// menu returns a screen for the Binder who must act.
func (g *Game) menu() anygame.Menu {
	withoutTargets := func(a Action) string {
		a.sacrifices, a.target = 0, target{}
		return strings.TrimSuffix(a.String(), " directly")
	}
	return anygame.Menu{Board: g.glance(g.View(g.ToAct())), Choices: adapt.Choices(g.Actions(nil), withoutTargets)}
}

// glance draws the duel in few lines, with the stats of the viewer's hand.
func (g *Game) glance(v View) string {
	var d drawing.Drawing
	drawTurn(&d, v)
	for _, p := range [...]core.Player{v.Viewer.Opponent(), v.Viewer} {
		b := v.Side(p)
		g.drawBinderLine(&d, p, *b)
		d.Row("", g.glanceAtCards(b))
	}
	var hand []string
	for _, copies := range cardset.Tally(g.binders[v.Viewer].hand.Cards()) {
		hand = append(hand, drawing.Copies(copies.Count, g.def(copies.Card).withStats()))
	}
	d.Row("Hand:", hand)
	return d.End(v.Outcome)
}

func (g *Game) glanceAtCards(b *SeenBinder) (cards []string) {
	for i, c := range b.Field {
		if c.Hidden {
			cards = append(cards, fmt.Sprintf("[%d] a set creature", i+1))
		} else if c.Card != "" {
			card := g.def(g.ref.Names.Find(c.Card))
			body := fmt.Sprintf("[%d] %s %d/%d %v", i+1, c.Card, c.Power.Or(0), card.Guard, c.Stance)
			cards = append(cards, prose.Commas(body, prose.List(card.Keywords)))
		}
	}
	for i, t := range b.Traps {
		if t.Hidden || t.Card != "" {
			cards = append(cards, fmt.Sprintf("[trap %d] %s", i+1, cmp.Or(t.Card, "set")))
		}
	}
	return cards
}

func (c *Card) withStats() string {
	if !c.Kind.isCreature() {
		return fmt.Sprintf("%s (%s)", c.Name, c.Kind)
	}
	return fmt.Sprintf("%s %d/%d level %d", c.Name, c.Power, c.Guard, c.Level)
}
