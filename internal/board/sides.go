package board

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// Each of these draws p's side, and above North's the state of the turn.

func (d *drawing) shardbound(v *shardbound.View, p core.Player) {
	if p == core.North {
		d.line("Turn %d: %v's %s phase%s", v.Turn, v.Active, prose.Capital(v.Phase.String()), remarks(v.AllowanceSpent, "summon spent"))
	}
	b := v.Side(p)
	d.line("\n%v: %d Core, hand %d, deck %d, Fusion Deck %d", p, b.Core, b.HandSize, b.DeckSize, b.FusionDeckSize)
	for i, c := range b.Field {
		if c.Hidden {
			d.line("  %d  a set creature", i+1)
		} else if c.Card != "" {
			card, power := find[shardbound.Card](d, c.Card), c.Power.Or(0)
			d.line("  %d  %s %d/%d, %v%s", i+1, c.Card, power, card.Guard, c.Stance, remarks(
				power != card.Power, fmt.Sprint("printed ", card.Power), len(card.Keywords) > 0, prose.List(card.Keywords), c.Attacked, "has attacked"))
		}
	}
	for i, t := range b.Traps {
		if t.Hidden {
			t.Card = "a set trap"
		}
		if t.Card != "" {
			d.line("  trap %d  %s%s", i+1, t.Card, remarks(t.Unarmed, "unarmed"))
		}
	}
	d.zone("Hand", b.Hand)
	d.zone("Fusion Deck", b.FusionDeck)
	d.zone("Dust", b.Dust)
}

func written(value any) string { return notation.Style{}.Format("", reflect.ValueOf(value)) }

func (d *drawing) wyrdstone(v *wyrdstone.View, p core.Player) {
	if p == core.North {
		d.line("Turn %d: %v's%s", v.Turn, v.Active, remarks(v.RuneUsed, "rune used", v.Clock > 0, fmt.Sprint(v.Clock, " s gone")))
	}
	m := v.Side(p)
	e := m.Energy
	d.line("\n%v: %v health, %s, %s%s", p, m.Health, prose.Count(m.ScrollCount, "scroll"), prose.Count(m.RuneCount, "rune"), remarks(len(m.Effects) > 0, written(m.Effects)))
	d.line("  Fire %d, Water %d, Air %d, Earth %d, Death %d", e.Fire, e.Water, e.Air, e.Earth, e.Death)
	for i, c := range m.Lanes {
		if c.Card != "" {
			card := find[wyrdstone.Card](d, c.Card)
			d.line("  lane %d  %s %d/%d%s", i+1, c.Card, max(0, card.Attack+c.AttackChange), card.Health-c.Wounds, remarks(
				c.Wounds > 0, fmt.Sprint("full health ", card.Health), len(card.Keywords) > 0, "strikes first", len(c.Effects) > 0, written(c.Effects)))
		}
	}
	d.zone("Skills", m.Skills)
	d.zone("Artifacts", m.Artifacts)
	d.zone("Belt", m.Belt)
	if d.zone("Scrolls", m.Scrolls); len(m.Scrolls) == 0 {
		d.zone("Played", m.Played)
	}
}

func (d *drawing) sharedboard(v *sharedboard.View, p core.Player) {
	if p == core.North {
		d.line("Turn %d: %v's %v phase%s", v.Turn, v.Active, v.Phase, remarks(
			v.Pending.Trading, "trading", v.Clock+v.TimeAdded > 0, fmt.Sprintf("%d s gone, %d s added", v.Clock, v.TimeAdded)))
		d.zone("Sharedboard", v.Sharedboard)
	}
	s := v.Side(p)
	d.line("\n%v: %v life, %d energy%s, hand %d, deck %d", p, s.Life, s.Energy, remarks(s.Cheat > 0, fmt.Sprint("Cheat ", s.Cheat)), s.HandSize, s.DeckSize)
	if s.Hero != "" {
		d.line("  Hero: %s%s", s.Hero, remarks(len(s.HeroUsed) > 0, "has used ability "+written(s.HeroUsed)))
	}
	if s.Heroic != "" {
		d.line("  Heroic being: %s", s.Heroic)
	}
	for i, c := range s.Board {
		stats, now := "(aura)", s.Current[i]
		if now.Health > 0 {
			stats = fmt.Sprintf("%d/%d", now.Attack, now.Health)
		}
		d.line("  %d  %s %s%s", i+1, c.Card, stats, remarks(len(now.Keywords) > 0, prose.List(now.Keywords),
			c.Damage > 0, fmt.Sprint("damage ", c.Damage), c.Fever, "Battle Fever", c.Attacked, "has attacked",
			c.Surfaced && strings.Contains(prose.List(now.Keywords), "Burrow"), "surfaced"))
	}
	d.zone("Offered", s.Offered)
	d.zone("Hand", s.Hand)
	d.zone("Picked", [...][]string{v.Pending.North, v.Pending.South}[p])
	d.zone("Afterlife", s.Afterlife)
	d.zone("Gone", s.Gone)
}
