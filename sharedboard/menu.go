package sharedboard

import (
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/write/drawing"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// menu returns a screen for the player who must act.
func (g *Game) menu() anygame.Menu {
	withoutTargets := func(a Action) string {
		a.number, a.target = 0, target{}
		return strings.TrimSuffix(a.String(), " directly")
	}
	return anygame.Menu{Board: g.glance(g.View(g.ToAct())), Choices: adapt.Choices(g.Actions(nil), withoutTargets)}
}

// glance draws the game in few lines, with the stats and costs of what the viewer can play.
func (g *Game) glance(v View) string {
	var d drawing.Drawing
	drawTurn(&d, v)
	for _, p := range [...]core.Player{v.Viewer.Opponent(), v.Viewer} {
		s := v.Side(p)
		g.drawPlayerLine(&d, p, *s)
		d.Row("", glanceAtBoard(s))
		d.Row("  Offered:", g.withCosts(p, zones.Filled(g.players[p].offered[:])))
	}
	d.Row("Hand:", g.withCosts(v.Viewer, g.players[v.Viewer].hand.Cards()))
	d.Row("Picked:", append(v.Pending.North, v.Pending.South...))
	d.Row("Sharedboard:", g.withCosts(v.Viewer, zones.Filled(g.shared[:])))
	return d.End(v.Outcome)
}

func glanceAtBoard(s *SeenSide) (cards []string) {
	for i, c := range s.Board {
		now := s.Current[i]
		stats := prose.If(now.Health > 0, fmt.Sprintf(" %d/%d", now.Attack, now.Health))
		cards = append(cards, prose.Commas(fmt.Sprintf("[%d] %s%s", i+1, c.Card, stats), prose.List(now.Keywords)))
	}
	return cards
}

// withCosts words some cards with their stats, and with what they would now cost p.
func (g *Game) withCosts(p core.Player, cards []cardset.ID) (texts []string) {
	for _, copies := range cardset.Tally(cards) {
		d := g.def(copies.Card)
		stats := prose.If(d.Kind == BeingCard, fmt.Sprintf(" %d/%d", d.Attack, d.Health))
		text := fmt.Sprintf("%s%s costs %d", d.Name, stats, g.price(p, copies.Card))
		texts = append(texts, drawing.Copies(copies.Count, text))
	}
	return texts
}
