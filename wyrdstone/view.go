package wyrdstone

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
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

// UnmarshalJSON reads any view, an onlooker's too.
func (v *View) UnmarshalJSON(data []byte) error {
	type keys View
	return json.Unmarshal(data, &struct {
		*keys
		Viewer *referee.Viewer `json:"viewer"`
	}{(*keys)(v), (*referee.Viewer)(&v.Viewer)})
}

// Side returns North or South. It panics for any other player.
func (v *View) Side(p core.Player) *SeenMage { return [...]*SeenMage{&v.North, &v.South}[p] }

// A SeenMage is one side of a [View]. Its Scrolls and Belt are given for the
// viewer's side only.
type SeenMage struct {
	Mage
	ScrollCount int `json:"scroll_count"`
	RuneCount   int `json:"rune_count"`
	// UsedRunes are those that the mage has used in this battle.
	UsedRunes []string `json:"used_runes,omitempty"`
	// Current has an entry for each of the Lanes.
	Current []Current `json:"current,omitempty"`
}

// Current is what a creature is now. It is zero for an empty lane.
type Current struct {
	// Attack is what its next strike would deal, with its buffs.
	Attack int `json:"attack,omitempty"`
	// Health is what is left.
	Health int `json:"health,omitempty"`
}

// View returns the battle as a mage sees it. Anyone but North and South is a
// [core.Onlooker], who sees no hidden card.
func (g *Game) View(viewer core.Player) View {
	viewer = min(viewer, core.Onlooker)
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
	seen := SeenMage{Mage: all, ScrollCount: len(all.Scrolls), RuneCount: len(all.Belt)}
	seen.UsedRunes = g.ref.Names.Sorted(g.mages[p].usedRunes.Cards())
	slices.Sort(seen.Played) // so that its order tells nothing of the deck's
	if p != viewer {
		seen.Scrolls, seen.Belt = nil, nil
	}
	seen.Current = slices.Grow(seen.Current, len(all.Lanes))
	for lane := range all.Lanes {
		seen.Current = append(seen.Current, g.current(p, lane))
	}
	return seen
}

// seenScrolls returns p's played scrolls, as a view lists them.
func (g *Game) seenScrolls(p core.Player) []string { return g.seeMage(p, p).Played }

func (g *Game) current(p core.Player, lane int) Current {
	if !g.mages[p].occupied.Has(uint8(lane)) {
		return Current{}
	}
	attack := max(0, limit.Clamp(g.buffedAttack(p, lane, ability.Whole)))
	return Current{Attack: int(attack), Health: int(g.healthLeft(&g.mages[p].lanes[lane]))}
}
