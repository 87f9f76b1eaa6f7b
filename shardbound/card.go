package shardbound

// A Card is the definition of a creature, spell or trap. docs/shardbound.md
// says which fields and words go together; [NewCards] checks them.
type Card struct {
	Name string `json:"name"`
	// Kind is CreatureCard if left out.
	Kind Kind `json:"kind,omitempty"`
	// Level is 1 if left out of a creature.
	Level int `json:"level,omitempty"`
	Power int `json:"power,omitempty"`
	Guard int `json:"guard,omitempty"`
	// Element is any word. Only recipes read it.
	Element  string    `json:"element,omitempty"`
	Keywords []Keyword `json:"keywords,omitempty"`
	// Recipe has a part for each of a Fusion creature's 2 to 5 materials.
	Recipe []Part `json:"recipe,omitempty"`
	// Trigger is the event on which a trap can spring.
	Trigger Trigger `json:"trigger,omitempty"`
	// MinPower is the least current Power of a creature that sets off a trap.
	MinPower int `json:"min_power,omitempty"`
	// Effects happen in order: a creature's On summon, a spell's when it is
	// cast, a trap's when it springs.
	Effects []Effect `json:"effects,omitempty"`
}

// A Part of a recipe asks for a named card, for a creature of an element or,
// with neither, for any creature.
type Part struct {
	Card    string `json:"card,omitempty"`
	Element string `json:"element,omitempty"`
}

// An Effect is one thing that a card does.
type Effect struct {
	Do     Deed   `json:"do"`
	Target Target `json:"target,omitempty"`
	// Amount is Power (negative to lower it), Core or a number of cards.
	Amount int `json:"amount,omitempty"`
	// ThisTurn makes a change of Power end with the turn.
	ThisTurn bool `json:"this_turn,omitempty"`
}

// A Kind is a kind of card.
type Kind string

// The kinds of card. A FusionCard is a creature of the Fusion Deck.
const (
	CreatureCard Kind = "creature"
	FusionCard   Kind = "fusion"
	SpellCard    Kind = "spell"
	TrapCard     Kind = "trap"
)

// A Keyword changes how a creature attacks a defender.
type Keyword string

// The keywords.
const (
	Piercing Keyword = "piercing" // SHARD-4.6
	Crushing Keyword = "crushing" // SHARD-4.12
)

// A Trigger is what a trap waits for.
type Trigger string

// The triggers.
const (
	EnemyAttack Trigger = "enemy-attack"
	EnemySummon Trigger = "enemy-summon"
)

// A Deed is what an effect does.
type Deed string

// The deeds.
const (
	Destroy     Deed = "destroy"    // a creature or a set trap
	Return      Deed = "return"     // a creature, to its owner's hand
	ChangePower Deed = "power"      // by Amount
	ToAttack    Deed = "to-attack"  // forces a defender into attack position
	ToDefense   Deed = "to-defense" // forces a creature out of attack position
	Damage      Deed = "damage"     // takes Amount of Core
	Heal        Deed = "heal"       // gives Amount of Core
	Draw        Deed = "draw"       // Amount cards
	Revive      Deed = "revive"     // from the Dust; only as a card's first effect
	Fuse        Deed = "fuse"       // only as a spell's one effect
	Unbind      Deed = "unbind"     // SHARD-R15
)

// A Target says what an effect acts on, as seen by the card's owner.
type Target string

// The targets that the owner chooses. A card uses at most one of these, and
// all its effects that do act on the same choice.
const (
	AnyCreature   Target = "creature"
	OwnCreature   Target = "own-creature"
	EnemyCreature Target = "enemy-creature"
	EnemyDefender Target = "enemy-defender"
	OwnFusion     Target = "own-fusion"
	EnemyTrap     Target = "enemy-trap"
	Strongest     Target = "strongest"     // for Revive
	HandOrField   Target = "hand-or-field" // for Fuse: where the materials come from
	OwnDust       Target = "dust"          // for Fuse
)

// The targets that need no choice.
const (
	Self           Target = "self"     // the creature that has the effect
	Intruder       Target = "intruder" // the creature that set off the trap
	AllCreatures   Target = "all-creatures"
	OwnCreatures   Target = "own-creatures"
	EnemyCreatures Target = "enemy-creatures"
	EnemyDefenders Target = "enemy-defenders"
	EnemyAttackers Target = "enemy-attackers" // those in attack position
	Owner          Target = "owner"
	Opponent       Target = "opponent"
	BothBinders    Target = "both"
)
