package shardbound

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/enum"
)

// A Position is the whole state of a duel as plain data, hidden cards included.
// Its zero value is North's Build on turn 1, with 8000 Core each and no cards.
type Position struct {
	// Turn counts each Binder's turn; 1 if 0.
	Turn   int         `json:"turn,omitempty"`
	Active core.Player `json:"active"`
	Phase  Phase       `json:"phase"`
	// AllowanceSpent says that the turn's summon or set has been made.
	AllowanceSpent bool         `json:"allowance_spent,omitempty"`
	North          Binder       `json:"north"`
	South          Binder       `json:"south"`
	Outcome        core.Outcome `json:"outcome,omitzero"`

	// Pending, Chance and Actions let a saved game go on exactly where it
	// stopped. A position that you write needs none of them.
	Pending []Step      `json:"pending,omitempty"`
	Chance  core.Chance `json:"chance,omitempty"`
	Actions int         `json:"actions,omitempty"`
}

// Side returns North or South. It panics for any other player.
func (at *Position) Side(p core.Player) *Binder { return [...]*Binder{&at.North, &at.South}[p] }

// A Binder is one side of a [Position]. Cards are given by name.
type Binder struct {
	// Core is 8000 if left out.
	Core core.Optional `json:"core,omitzero"`
	// Field and Traps go by place; a zero entry is an empty place.
	Field []Creature `json:"field,omitempty"`
	Traps []Trap     `json:"traps,omitempty"`
	Hand  []string   `json:"hand,omitempty"`
	// Deck has its top card first.
	Deck       []string `json:"deck,omitempty"`
	Dust       []string `json:"dust,omitempty"`
	FusionDeck []string `json:"fusion_deck,omitempty"`
	// Gone are the cards that have left the game.
	Gone []string `json:"gone,omitempty"`
	// Lasting are the effects on the Binder, oldest first.
	Lasting []parts.Lasting `json:"lasting,omitempty"`
	parts.ThisTurn
}

// A Creature is a card on the field.
type Creature struct {
	Card   string `json:"card,omitempty"`
	Stance Stance `json:"position,omitempty"`
	// PowerChange is the sum of the changes that last while it stays, and
	// TurnChange of those that end with this turn.
	PowerChange int `json:"power_change,omitempty"`
	TurnChange  int `json:"turn_change,omitempty"`
	// Arrived, Attacked and Changed (its position) say what it did this turn.
	Arrived  bool `json:"arrived,omitempty"`
	Attacked bool `json:"attacked,omitempty"`
	Changed  bool `json:"changed,omitempty"`
	// Materials are those of a Fusion creature that are still in the Dust.
	Materials []string `json:"materials,omitempty"`
	// AttackedTwice and Activated say more of what it did this turn.
	AttackedTwice bool `json:"attacked_twice,omitempty"`
	Activated     bool `json:"activated,omitempty"`
	// Token says that an effect has made it, and Borrowed that its card is the other side's.
	Token    bool `json:"token,omitempty"`
	Borrowed bool `json:"borrowed,omitempty"`
	// Lasting are the other effects on it, oldest first.
	Lasting []parts.Lasting `json:"lasting,omitempty"`
}

func (c Creature) marks() (all marks) {
	for bit, isSet := range [...]bool{c.AttackedTwice, c.Activated, c.Token, c.Borrowed} {
		if isSet {
			all |= 1 << bit
		}
	}
	return all
}

// A Trap is a set trap.
type Trap struct {
	Card string `json:"card,omitempty"`
	// Unarmed says that it was set this turn.
	Unarmed bool `json:"unarmed,omitempty"`
}

// A Step is something that has yet to happen. The last of a list comes first,
// and waits for a choice. Steps are public: both Binders see them.
type Step struct {
	// Kind is "on-summon", "summon-window", "attack-window", "fight", "fusion",
	// "discard" or "effect".
	Kind string `json:"kind"`
	// Player is the Binder whose creature, Fusion, hand or effect it concerns.
	Player core.Player `json:"player"`
	// Place is that creature's, from 1.
	Place int `json:"place,omitempty"`
	// Target is the place attacked, or 0 for a direct attack.
	Target int `json:"target,omitempty"`
	// Spell, Creature and Picked describe a Fusion and its materials so far.
	Spell    string   `json:"spell,omitempty"`
	Creature string   `json:"creature,omitempty"`
	Picked   []string `json:"picked,omitempty"`
	// Task describes an effect.
	Task parts.Task `json:"task,omitzero"`
}

var stepNames = enum.New[stepKind]("step",
	"on-summon", "summon-window", "attack-window", "fight", "fusion", "discard", "effect")

// A Phase is a part of a turn in which a Binder chooses. Draw runs by itself.
type Phase uint8

// The phases.
const (
	BuildPhase Phase = iota
	BattlePhase
	EndPhase
)

var phaseNames = enum.New[Phase]("phase", "build", "battle", "end")

// String returns "build", "battle" or "end".
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText implements encoding.TextMarshaler.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(p, text) }

// A Stance is what the rulebook calls a creature's position.
type Stance uint8

// The stances.
const (
	AttackPosition Stance = iota
	DefensePosition
	FaceDown
)

var stanceNames = enum.New[Stance]("position", "attack", "defense", "face-down")

// String returns "attack", "defense" or "face-down".
func (s Stance) String() string { return stanceNames.String(s) }

// MarshalText implements encoding.TextMarshaler.
func (s Stance) MarshalText() ([]byte, error) { return stanceNames.Marshal(s) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Stance) UnmarshalText(text []byte) error { return stanceNames.Unmarshal(s, text) }

// Position returns the duel's state, from which [Load] builds the same game.
func (g *Game) Position() Position {
	return Position{
		Turn:           int(g.turn),
		Active:         g.active,
		Phase:          g.phase,
		AllowanceSpent: g.allowanceSpent,
		North:          g.saveBinder(core.North),
		South:          g.saveBinder(core.South),
		Outcome:        g.ref.Outcome,
		Pending:        g.saveSteps(),
		Chance:         g.ref.Chance,
		Actions:        int(g.ref.Actions),
	}
}

func (g *Game) saveBinder(p core.Player) Binder {
	b, names := &g.binders[p], g.ref.Names
	saved := Binder{
		Core:       core.Given(int(b.core)),
		Hand:       names.Names(b.hand.Cards()),
		Deck:       names.Names(zones.Reversed(b.deck.Cards())),
		Dust:       names.Names(b.dust.Cards()),
		FusionDeck: names.Names(b.fusionDeck.Cards()),
		Gone:       names.Names(b.gone.Cards()),
		Lasting:    g.abilities.Lasting(ability.PlayerRef(p)),
		ThisTurn:   g.abilities.ThisTurn(p),
	}
	for _, place := range b.occupied.List() {
		saved.Field = zones.PutAt(saved.Field, int(place), g.saveCreature(&b.field[place]))
	}
	for place, t := range b.traps {
		if t.card != cardset.None {
			saved.Traps = zones.PutAt(saved.Traps, place, Trap{Card: names.Name(t.card), Unarmed: t.unarmed})
		}
	}
	return saved
}

func (g *Game) saveCreature(c *creature) Creature {
	return Creature{
		Card:          g.ref.Names.Name(c.card),
		Stance:        c.stance,
		PowerChange:   int(c.powerChange),
		TurnChange:    int(c.turnChange),
		Arrived:       c.arrived,
		Attacked:      c.attacked,
		Changed:       c.changed,
		Materials:     g.ref.Names.Names(c.materials.cards()),
		AttackedTwice: c.marks.has(attackedTwice),
		Activated:     c.marks.has(activated),
		Token:         c.marks.has(created),
		Borrowed:      c.marks.has(borrowed),
		Lasting:       g.abilities.Lasting(c.ref()),
	}
}

// saveSteps puts the scripts' effects in the place of the step that waits for the first, or
// else behind the Fusion that they wait for.
func (g *Game) saveSteps() (steps []Step) {
	for _, s := range g.pending.steps[:g.pending.size] {
		if s.kind == resolving || s.kind == fusing {
			steps = append(steps, g.saveTasks()...)
		}
		if s.kind != resolving {
			steps = append(steps, g.saveStep(s))
		}
	}
	return steps
}

func (g *Game) saveStep(s step) Step {
	names := g.ref.Names
	saved := Step{Kind: stepNames.String(s.kind), Player: s.player}
	if s.hasCreature() {
		saved.Place = int(s.place) + 1
	}
	if s.isAttack() && s.target != direct {
		saved.Target = int(s.target) + 1
	}
	if f := &g.fusion; s.kind == fusing {
		saved.Spell = names.Name(f.spell)
		saved.Creature = names.Name(f.creature)
		saved.Picked = names.Names(f.picked.cards())
	}
	return saved
}
