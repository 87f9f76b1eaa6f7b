package wyrdstone

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/write/drawing"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// menu returns a screen for the mage who must act. Every scroll can be played in any turn, so a
// list of all the actions would push the board out of sight.
func (g *Game) menu() anygame.Menu {
	menu := anygame.Menu{
		Board:  g.glance(g.View(g.active)),
		Fixed:  true,
		Legend: `F3 costs 3 Fire (so W, A, E, D); - is not playable. Also: card NAME, hint, help.`,
	}
	legal := g.Actions(nil)
	m := &g.mages[g.active]
	for i, card := range m.scrolls {
		if g.isCopy(m, i) {
			continue
		}
		menu.Choices = append(menu.Choices, g.choiceOf(card, legal))
	}
	for _, copies := range cardset.Tally(zones.Filled(m.belt[:])) {
		menu.Choices = append(menu.Choices, g.choiceOf(copies.Card, legal))
	}
	passing := g.action(move{verb: pass}, target{}).String()
	menu.Choices = append(menu.Choices, anygame.Choice{Name: passing, Actions: []string{passing}})
	return menu
}

func (g *Game) choiceOf(card cardset.ID, legal []Action) anygame.Choice {
	choice := anygame.Choice{Name: g.def(card).Name, Stats: g.briefStats(card)}
	for _, a := range legal {
		if a.card != card {
			continue
		}
		choice.Actions = append(choice.Actions, a.String())
		if a.verb == summon || a.zone != nowhere {
			side := [...]string{nowhere: "lane", ownLane: "own", enemyLane: "enemy"}[a.zone]
			choice.Places = append(choice.Places, fmt.Sprint(side, " ", a.lane+1))
		}
	}
	return choice
}

// briefStats returns a scroll's cost as it is now, and a creature's stats, as in "F2+D2 3/9".
func (g *Game) briefStats(card cardset.ID) string {
	d := g.def(card)
	if !d.Kind.isScroll() {
		return ""
	}
	cost := "barred"
	if !g.abilities.Bars(g.active, card) {
		cost = g.price(g.active, card).brief()
	}
	return cost + prose.If(d.creature, fmt.Sprintf(" %d/%d", d.Attack, d.Health))
}

func (c counters) brief() string {
	if slices.Min(c[:]) == slices.Max(c[:]) {
		return fmt.Sprint(c[0], prose.If(c[0] > 0, " of each"))
	}
	var parts []string
	for i, n := range c {
		if n > 0 {
			parts = append(parts, fmt.Sprint(groups[i].title()[:1], n))
		}
	}
	return strings.Join(parts, "+")
}

// glance draws the mages and the lanes, with the creatures that face each other on one line.
func (g *Game) glance(v View) string {
	var d drawing.Drawing
	drawTurn(&d, v)
	for p, m := range [...]SeenMage{v.North, v.South} {
		d.Line(fmt.Sprintf("%v: %v health", core.Player(p), m.Health), m.Energy.text(), effectKinds(m.Effects))
	}
	for lane := range g.options.Lanes {
		north := v.North.glanceAt(lane, core.North)
		south := v.South.glanceAt(lane, core.South)
		d.Line(strings.TrimSpace(fmt.Sprintf("lane %d  %-34s  %s", lane+1, north, south)))
	}
	return d.End(v.Outcome)
}

func (m *SeenMage) glanceAt(lane int, p core.Player) string {
	initial := p.String()[:1]
	if lane >= len(m.Lanes) || m.Lanes[lane].Card == "" {
		return initial + ": -"
	}
	c, now := m.Lanes[lane], m.Current[lane]
	return prose.Commas(fmt.Sprintf("%s: %s %d/%d", initial, c.Card, now.Attack, now.Health), effectKinds(c.Effects))
}

// effectKinds names the poisons and stuns that are in force. A buff shows in the attack.
func effectKinds(effects []Temporary) string {
	var kinds []string
	for _, e := range effects {
		if e.Kind != Buff && e.Turns > 0 && !slices.Contains(kinds, string(e.Kind)) {
			kinds = append(kinds, string(e.Kind))
		}
	}
	return prose.Commas(kinds...)
}
