package sharedboard

import (
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A View is the game as one player sees it (BOARD-R8, R23). It holds no hidden
// card or choice, no deck order and no seed, so it can be sent to that player.
type View struct {
	Viewer      core.Player  `json:"viewer"`
	ToAct       core.Player  `json:"to_act"`
	Turn        int          `json:"turn"`
	Active      core.Player  `json:"active"`
	Phase       Phase        `json:"phase"`
	Clock       int          `json:"clock,omitempty"`
	TimeAdded   int          `json:"time_added,omitempty"`
	TimeLeft    int          `json:"time_left"` // seconds
	Played      int          `json:"played,omitempty"`
	Sharedboard []string     `json:"sharedboard,omitempty"`
	North       SeenSide     `json:"north"`
	South       SeenSide     `json:"south"`
	Outcome     core.Outcome `json:"outcome,omitzero"`
	// Pending has only the viewer's own ban and picks.
	Pending Pending `json:"pending,omitzero"`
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
func (v *View) Side(p core.Player) *SeenSide { return [...]*SeenSide{&v.North, &v.South}[p] }

// A SeenSide is one side of a [View]. It has no Deck, and a Hand only if it is
// the viewer's.
type SeenSide struct {
	Side
	HandSize int `json:"hand_size"`
	DeckSize int `json:"deck_size"`
	parts.Known
	// Current has an entry for each place of the Board.
	Current []Current `json:"current,omitempty"`
}

// Current is what a being is now, with passive abilities. It is zero for an aura.
type Current struct {
	Attack int `json:"attack,omitempty"`
	// Health is what is left.
	Health   int       `json:"health,omitempty"`
	Keywords []Keyword `json:"keywords,omitempty"`
}

// View returns the game as a player sees it. Anyone but North and South is a
// [core.Onlooker], who sees no hidden card.
func (g *Game) View(viewer core.Player) View {
	viewer = min(viewer, core.Onlooker)
	at := g.Position()
	if viewer != g.active {
		at.Pending.Ban = ""
	}
	return View{
		Viewer:      viewer,
		ToAct:       g.ToAct(),
		Turn:        at.Turn,
		Active:      at.Active,
		Phase:       at.Phase,
		Clock:       at.Clock,
		TimeAdded:   at.TimeAdded,
		TimeLeft:    int(g.timeLeft()),
		Played:      at.Played,
		Sharedboard: at.Sharedboard,
		North:       g.seeSide(core.North, viewer, at.North),
		South:       g.seeSide(core.South, viewer, at.South),
		Outcome:     at.Outcome,
		Pending:     at.Pending.of(viewer),
	}
}

func (p Pending) of(viewer core.Player) Pending {
	if viewer != core.North {
		p.North = nil
	}
	if viewer != core.South {
		p.South = nil
	}
	return p
}

func (g *Game) seeSide(p, viewer core.Player, all Side) SeenSide {
	seen := SeenSide{Side: all, HandSize: len(all.Hand), DeckSize: len(all.Deck)}
	seen.Deck = nil
	seen.Known = g.abilities.Known(viewer, p)
	if p != viewer {
		seen.Hand = nil
	}
	seen.Current = slices.Grow(seen.Current, len(all.Board))
	for _, c := range g.players[p].board() {
		seen.Current = append(seen.Current, c.current())
	}
	return seen
}

func (c *permanent) current() Current {
	if !c.being {
		return Current{}
	}
	return Current{int(c.attack), int(c.healthLeft()), c.words()}
}
