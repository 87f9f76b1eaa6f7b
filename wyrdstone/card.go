package wyrdstone

// A Card is the definition of a scroll, a token or a piece of equipment.
// docs/wyrdstone.md says which fields and words go together; [NewCards] checks them.
type Card struct {
	Name string `json:"name"`
	// Kind is CreatureCard if left out.
	Kind Kind `json:"kind,omitempty"`
	// Element is Neutral if left out of a scroll.
	Element Element `json:"element,omitempty"`
	// Cost is in the scroll's element or, for a Neutral one, in each of the five.
	Cost int `json:"cost,omitempty"`
	// Costs is a Neutral scroll's cost in two or more elements, in place of Cost.
	Costs    Energy    `json:"costs,omitzero"`
	Attack   int       `json:"attack,omitempty"`
	Health   int       `json:"health,omitempty"`
	Keywords []Keyword `json:"keywords,omitempty"`
	// Effects with the same trigger happen in order.
	Effects []Effect `json:"effects,omitempty"`
}

// Energy is an amount of each element.
type Energy struct {
	Fire  int `json:"fire,omitempty"`
	Water int `json:"water,omitempty"`
	Air   int `json:"air,omitempty"`
	Earth int `json:"earth,omitempty"`
	Death int `json:"death,omitempty"`
}

// An Effect is one thing that a card does.
type Effect struct {
	// When is left out on a spell or rune.
	When Trigger `json:"when,omitempty"`
	// Watch is the owner's element on which an energy trigger depends; for a
	// gain or loss, any if left out.
	Watch Element `json:"watch,omitempty"`
	// Above is the number that the element must exceed, for EnergyAbove.
	Above  int    `json:"above,omitempty"`
	Do     Deed   `json:"do"`
	Target Target `json:"target,omitempty"`
	// Amount is health, attack or energy. The last two may be negative.
	Amount int `json:"amount,omitempty"`
	// Turns is the length of a poison, stun or buff.
	Turns int `json:"turns,omitempty"`
	// Element is the one that ChangeEnergy changes; all five if left out.
	Element Element `json:"element,omitempty"`
	// Card is the creature or token that Summon or Transform brings.
	Card string `json:"card,omitempty"`
}

// A Kind is a kind of card.
type Kind string

// The kinds of card. Creatures and spells are scrolls; a token is a creature
// that only an effect can bring.
const (
	CreatureCard Kind = "creature"
	SpellCard    Kind = "spell"
	TokenCard    Kind = "token"
	RuneCard     Kind = "rune"
	SkillCard    Kind = "skill"
	ArtifactCard Kind = "artifact"
	TavernCard   Kind = "tavern"
)

// An Element is a kind of energy, scroll or school.
type Element string

// The five elements, and Neutral, which has no energy of its own.
const (
	Fire    Element = "fire"
	Water   Element = "water"
	Air     Element = "air"
	Earth   Element = "earth"
	Death   Element = "death"
	Neutral Element = "neutral"
)

// A Keyword changes how a creature attacks.
type Keyword string

// First makes a creature strike ahead of the order, like the Keeper of the
// Heights (WYRD-4.4).
const First Keyword = "first"

// A Trigger is the moment at which an effect happens.
type Trigger string

// The triggers.
const (
	OnSummon    Trigger = "summon"
	OnDeath     Trigger = "death" // its own
	TurnStart   Trigger = "turn-start"
	AllyDeath   Trigger = "ally-death"
	EnemyDeath  Trigger = "enemy-death"
	EnergyGain  Trigger = "energy-gain"
	EnergyLoss  Trigger = "energy-loss"
	EnergyAbove Trigger = "energy-above"
	Setup       Trigger = "setup"
)

// A Deed is what an effect does.
type Deed string

// The deeds.
const (
	Damage       Deed = "damage"
	Heal         Deed = "heal"
	Poison       Deed = "poison" // Amount, Turns times
	Stun         Deed = "stun"
	Buff         Deed = "buff"       // changes attack for Turns
	Strengthen   Deed = "strengthen" // changes attack for good
	Destroy      Deed = "destroy"
	ChangeEnergy Deed = "energy"
	Summon       Deed = "summon"
	Transform    Deed = "transform"
)

// A Target says what an effect acts on, as seen by the card's owner.
type Target string

// The targets that the owner of a spell or rune chooses. A card uses at most
// one of these, and all its effects that do act on the same choice.
const (
	AnyCreature   Target = "creature"
	OwnCreature   Target = "own-creature"
	EnemyCreature Target = "enemy-creature"
)

// The targets that need no choice.
const (
	Owner          Target = "owner"
	Opponent       Target = "opponent"
	BothMages      Target = "both"
	OwnCreatures   Target = "own-creatures"
	EnemyCreatures Target = "enemy-creatures"
	AllCreatures   Target = "all-creatures"
	LeftmostAlly   Target = "leftmost-ally"
	LeftmostEnemy  Target = "leftmost-enemy"
	Self           Target = "self"
	Facing         Target = "facing"
	Neighbors      Target = "neighbors"
	EmptyLane      Target = "empty-lane" // for Summon: the leftmost
	OwnLane        Target = "own-lane"   // for Summon: the one it died in
)
