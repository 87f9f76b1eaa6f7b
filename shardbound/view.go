package shardbound

import (
	"encoding/json"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A View is the duel as one Binder sees it (SHARD-R19). It holds no hidden card,
// no deck order and no seed, so it can be sent to that player.
type View struct {
	Viewer         core.Player  `json:"viewer"`
	ToAct          core.Player  `json:"to_act"`
	Turn           int          `json:"turn"`
	Active         core.Player  `json:"active"`
	Phase          Phase        `json:"phase"`
	AllowanceSpent bool         `json:"allowance_spent,omitempty"`
	North          SeenBinder   `json:"north"`
	South          SeenBinder   `json:"south"`
	Outcome        core.Outcome `json:"outcome,omitzero"`
	Pending        []Step       `json:"pending,omitempty"`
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
func (v *View) Side(p core.Player) *SeenBinder { return [...]*SeenBinder{&v.North, &v.South}[p] }

// A SeenBinder is one side of a [View].
type SeenBinder struct {
	Core  int            `json:"core"`
	Field []SeenCreature `json:"field,omitempty"`
	Traps []SeenTrap     `json:"traps,omitempty"`
	Dust  []string       `json:"dust,omitempty"`
	// Hand and FusionDeck are given for the viewer's side only.
	Hand           []string `json:"hand,omitempty"`
	FusionDeck     []string `json:"fusion_deck,omitempty"`
	HandSize       int      `json:"hand_size"`
	DeckSize       int      `json:"deck_size"`
	FusionDeckSize int      `json:"fusion_deck_size"`
	Gone           []string `json:"gone,omitempty"`
	parts.Known
	parts.ThisTurn
	// Lasting are the effects on the Binder, oldest first.
	Lasting []parts.Lasting `json:"lasting,omitempty"`
}

// A SeenCreature is a place of a field. A hidden one has no Card and no Power; a set one that the viewer
// has been let see is not hidden.
type SeenCreature struct {
	Creature
	Hidden bool `json:"hidden,omitempty"`
	// Power is its current Power.
	Power core.Optional `json:"power,omitzero"`
}

// A SeenTrap is a place of a trap zone. A hidden one has no Card.
type SeenTrap struct {
	Trap
	Hidden bool `json:"hidden,omitempty"`
}

// View returns the duel as a Binder sees it. Anyone but North and South is a
// [core.Onlooker], who sees no hidden card.
func (g *Game) View(viewer core.Player) View {
	viewer = min(viewer, core.Onlooker)
	return View{
		Viewer:         viewer,
		ToAct:          g.ToAct(),
		Turn:           int(g.turn),
		Active:         g.active,
		Phase:          g.phase,
		AllowanceSpent: g.allowanceSpent,
		North:          g.seeBinder(core.North, viewer),
		South:          g.seeBinder(core.South, viewer),
		Outcome:        g.ref.Outcome,
		Pending:        g.saveSteps(),
	}
}

func (g *Game) seeBinder(p, viewer core.Player) SeenBinder {
	all, own := g.saveBinder(p), p == viewer
	seen := SeenBinder{
		Core:           int(g.binders[p].core),
		Dust:           all.Dust,
		Lasting:        all.Lasting,
		Gone:           all.Gone,
		Known:          g.abilities.Known(viewer, p),
		ThisTurn:       all.ThisTurn,
		HandSize:       len(all.Hand),
		DeckSize:       len(all.Deck),
		FusionDeckSize: len(all.FusionDeck),
	}
	if own {
		seen.Hand = all.Hand
		seen.FusionDeck = all.FusionDeck
	}
	for place := range all.Field {
		seen.Field = append(seen.Field, g.seeCreature(&g.binders[p].field[place], viewer))
	}
	for place := range all.Traps {
		seen.Traps = append(seen.Traps, g.seeTrap(p, place, viewer))
	}
	return seen
}

func (g *Game) seeCreature(c *creature, viewer core.Player) SeenCreature {
	s := SeenCreature{Creature: g.saveCreature(c)}
	if c.stance == FaceDown && !g.abilities.Seeing(c.ref()).Has(viewer) {
		s.Card, s.Hidden = "", true
	} else if s.Card != "" {
		s.Power = core.Given(int(g.power(c)))
	}
	return s
}

func (g *Game) seeTrap(p core.Player, place int, viewer core.Player) SeenTrap {
	t := g.binders[p].traps[place]
	s := SeenTrap{Trap: Trap{Card: g.ref.Names.Name(t.card), Unarmed: t.unarmed}}
	if s.Card != "" && !g.abilities.Seeing(g.abilities.At(p, maxPlaces+place)).Has(viewer) {
		s.Card, s.Hidden = "", true
	}
	return s
}
