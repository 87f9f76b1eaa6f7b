package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/enum"
)

// A Position is the whole state of a game as plain data, hidden cards included.
// Its zero value is North's main phase on turn 1, with 30 life each, no energy
// and no cards.
type Position struct {
	// Turn counts each player's turn; 1 if 0.
	Turn int `json:"turn,omitempty"`
	// Active is, in the set-up, the coin's winner and then the starting player.
	Active core.Player `json:"active"`
	Phase  Phase       `json:"phase"`
	// Clock is the seconds that have passed in this turn, and TimeAdded those
	// that extensions have added to it.
	Clock     int `json:"clock,omitempty"`
	TimeAdded int `json:"time_added,omitempty"`
	// Played is the number of cards played in this turn. It is kept only if a card of the set reads it.
	Played      int          `json:"played,omitempty"`
	Sharedboard []string     `json:"sharedboard,omitempty"`
	North       Side         `json:"north"`
	South       Side         `json:"south"`
	Outcome     core.Outcome `json:"outcome,omitzero"`

	// Pending, Chance and Actions let a saved game go on exactly where it
	// stopped. A position that you write needs none of them.
	Pending Pending     `json:"pending,omitzero"`
	Chance  core.Chance `json:"chance,omitempty"`
	Actions int         `json:"actions,omitempty"`
}

// Side returns North or South. It panics for any other player.
func (at *Position) Side(p core.Player) *Side { return [...]*Side{&at.North, &at.South}[p] }

// A Side is one player's part of a [Position]. Cards are given by name.
type Side struct {
	// Hero may be left out, for one with 30 life and no ability.
	Hero   string `json:"hero,omitempty"`
	Heroic string `json:"heroic,omitempty"`
	// Life is the hero's if left out.
	Life   core.Optional `json:"life,omitzero"`
	Energy int           `json:"energy,omitempty"`
	Cheat  int           `json:"cheat,omitempty"`
	// HeroUsed has the numbers, from 1, of the hero's abilities that have been used.
	HeroUsed       []int `json:"hero_used,omitempty"`
	ExtensionsUsed int   `json:"extensions_used,omitempty"`
	// Board has the beings and auras, oldest first.
	Board []Permanent `json:"board,omitempty"`
	Hand  []string    `json:"hand,omitempty"`
	// Deck has its top card first.
	Deck      []string `json:"deck,omitempty"`
	Afterlife []string `json:"afterlife,omitempty"`
	// Offered are the side's Sharedboard cards, until the bans.
	Offered []string `json:"offered,omitempty"`
	// Gone are the cards that have left the game.
	Gone []string `json:"gone,omitempty"`
	// Lasting are the effects on the player, oldest first.
	Lasting []parts.Lasting `json:"lasting,omitempty"`
	parts.ThisTurn
}

// A Permanent is a being or an aura on the board.
type Permanent struct {
	Card   string `json:"card"`
	Damage int    `json:"damage,omitempty"`
	// AttackChange, HealthChange and Granted are what effects have given it,
	// passive ones aside.
	AttackChange int       `json:"attack_change,omitempty"`
	HealthChange int       `json:"health_change,omitempty"`
	Granted      []Keyword `json:"granted,omitempty"`
	Fever        bool      `json:"fever,omitempty"`
	// Attacked is about this turn. Surfaced says that it has attacked since it entered, or was last
	// given Burrow. Attacked implies that, unless it is Submerged: given Burrow after that attack.
	Attacked  bool `json:"attacked,omitempty"`
	Surfaced  bool `json:"surfaced,omitempty"`
	Submerged bool `json:"submerged,omitempty"`
	// Used has the numbers, from 1, of its abilities that have been used this turn.
	Used []int `json:"used,omitempty"`
	// AttackedTwice is about this turn, and Unshielded says that its Shield has taken a hit.
	AttackedTwice bool `json:"attacked_twice,omitempty"`
	Unshielded    bool `json:"unshielded,omitempty"`
	Silenced      bool `json:"silenced,omitempty"`
	// Token says that an effect has made it, and Borrowed that its card is the other side's.
	Token    bool `json:"token,omitempty"`
	Borrowed bool `json:"borrowed,omitempty"`
	// Lasting are the other effects on it, oldest first.
	Lasting []parts.Lasting `json:"lasting,omitempty"`
}

func (c Permanent) marks() (all marks) {
	for bit, isSet := range [...]bool{c.AttackedTwice, c.Unshielded, c.Silenced, c.Token, c.Borrowed} {
		if isSet {
			all |= 1 << bit
		}
	}
	return all
}

// Pending is a choice that has been made in part.
type Pending struct {
	// Trading says that a trade waits for its discards.
	Trading bool `json:"trading,omitempty"`
	// Decided says that the starting player has banned, or has finished their mulligan.
	Decided bool `json:"decided,omitempty"`
	// Ban is the starting player's.
	Ban string `json:"ban,omitempty"`
	// North and South are the cards that each has picked to trade or replace.
	North []string `json:"north,omitempty"`
	South []string `json:"south,omitempty"`
	// Tasks are the effects that wait. The last comes first, and waits for an answer. They are public.
	Tasks []Task `json:"tasks,omitempty"`
}

// A Task is some effects of a player's card that have yet to happen.
type Task struct {
	parts.Task
	Player core.Player `json:"player"`
}

// A Phase is a part of a game in which a player chooses.
type Phase uint8

// The phases. All but the first belong to the set-up.
const (
	MainPhase Phase = iota
	ChoosePhase
	BanPhase
	MulliganPhase
)

var phaseNames = enum.New[Phase]("phase", "main", "choose", "ban", "mulligan")

// String returns "main", "choose", "ban" or "mulligan".
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText implements encoding.TextMarshaler.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(p, text) }

// Position returns the game's state, from which [Load] builds the same game.
func (g *Game) Position() Position {
	names := g.ref.Names
	return Position{
		Turn:        int(g.turn),
		Active:      g.active,
		Phase:       g.phase,
		Clock:       int(g.clock),
		TimeAdded:   int(g.timeAdded),
		Played:      int(g.played),
		Sharedboard: names.Names(zones.Filled(g.shared[:])),
		North:       g.saveSide(core.North),
		South:       g.saveSide(core.South),
		Outcome:     g.ref.Outcome,
		Chance:      g.ref.Chance,
		Actions:     int(g.ref.Actions),
		Pending: Pending{
			Trading: g.trading,
			Decided: g.decided,
			Ban:     names.Name(g.ban),
			North:   names.Names(g.players[core.North].appendPicked(nil)),
			South:   names.Names(g.players[core.South].appendPicked(nil)),
			Tasks:   g.saveTasks(),
		},
	}
}

func (g *Game) saveSide(p core.Player) Side {
	s, names := &g.players[p], g.ref.Names
	saved := Side{
		Hero:           names.Name(s.hero),
		Heroic:         names.Name(s.heroic),
		Life:           core.Given(int(s.life)),
		Energy:         int(s.energy),
		Cheat:          int(s.cheat),
		HeroUsed:       fromOne(s.heroUsed),
		ExtensionsUsed: int(s.extensionsUsed),
		Hand:           names.Names(s.hand.Cards()),
		Deck:           names.Names(zones.Reversed(s.deck.Cards())),
		Afterlife:      names.Names(s.afterlife.Cards()),
		Offered:        names.Names(zones.Filled(s.offered[:])),
		Gone:           names.Names(s.gone.Cards()),
		Lasting:        g.abilities.Lasting(ability.PlayerRef(p)),
		ThisTurn:       g.abilities.ThisTurn(p),
	}
	saved.Board = slices.Grow(saved.Board, len(s.board()))
	for _, c := range s.board() {
		saved.Board = append(saved.Board, g.savePermanent(p, c))
	}
	return saved
}

func (g *Game) savePermanent(p core.Player, c permanent) Permanent {
	return Permanent{
		Card:          g.ref.Names.Name(c.card),
		Damage:        int(c.damage),
		AttackChange:  int(c.attackChange),
		HealthChange:  int(c.healthChange),
		Granted:       c.granted.words(),
		Fever:         c.fever,
		Attacked:      c.attacked,
		Surfaced:      c.surfaced,
		Submerged:     c.attacked && !c.surfaced,
		Used:          fromOne(c.used),
		AttackedTwice: c.marks.has(attackedTwice),
		Unshielded:    c.marks.has(unshielded),
		Silenced:      c.marks.has(silenced),
		Token:         c.marks.has(created),
		Borrowed:      c.marks.has(borrowed),
		Lasting:       g.abilities.Lasting(c.ref(p, 0)),
	}
}

func fromOne(set numbers) (list []int) {
	for n := range set.All {
		list = append(list, int(n)+1)
	}
	return list
}
