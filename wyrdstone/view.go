package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
)

// A View is the battle as one mage sees it (WYRD-R19). It holds no hidden card,
// so it can be sent to that player.
type View struct {
	Viewer      core.Player  `json:"viewer"`
	ToAct       core.Player  `json:"to_act"`
	Turn        int          `json:"turn"`
	Active      core.Player  `json:"active"`
	RoundEnding bool         `json:"round_ending,omitempty"`
	RuneUsed    bool         `json:"rune_used,omitempty"`
	Clock       int          `json:"clock,omitempty"`
	TimeLeft    int          `json:"time_left"` // seconds
	North       SeenMage     `json:"north"`
	South       SeenMage     `json:"south"`
	Outcome     core.Outcome `json:"outcome,omitzero"`
}

// Side returns North or South. It panics for any other player.
func (v *View) Side(p core.Player) *SeenMage { return [...]*SeenMage{&v.North, &v.South}[p] }

// A SeenMage is one side of a [View]. Its Scrolls and Belt are given for the
// viewer's side only.
type SeenMage struct {
	Mage
	ScrollCount int `json:"scroll_count"`
	RuneCount   int `json:"rune_count"`
}

// View returns the battle as a mage sees it. Anyone but North and South is an
// onlooker, who sees no hidden card. An onlooker's view has no JSON form.
func (g *Game) View(viewer core.Player) View {
	return View{
		Viewer:      viewer,
		ToAct:       g.active,
		Turn:        int(g.turn),
		Active:      g.active,
		RoundEnding: g.roundEnding,
		RuneUsed:    g.runeUsed,
		Clock:       int(g.clock),
		TimeLeft:    int(turnSeconds - g.clock),
		North:       g.seeMage(core.North, viewer),
		South:       g.seeMage(core.South, viewer),
		Outcome:     g.ref.Outcome,
	}
}

func (g *Game) seeMage(p, viewer core.Player) SeenMage {
	all := g.saveMage(p)
	seen := SeenMage{all, len(all.Scrolls), len(all.Belt)}
	slices.Sort(seen.Played) // so that its order tells nothing of the deck's
	if p != viewer {
		seen.Scrolls, seen.Belt = nil, nil
	}
	return seen
}
