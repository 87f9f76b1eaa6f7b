package sharedboard

// A Card is the definition of a being, aura, spell or hero. docs/sharedboard.md
// says which fields and words go together; [NewCards] checks them.
type Card struct {
	Name string `json:"name"`
	// Kind is BeingCard if left out.
	Kind   Kind `json:"kind,omitempty"`
	Cost   int  `json:"cost,omitempty"`
	Attack int  `json:"attack,omitempty"`
	Health int  `json:"health,omitempty"`
	// Life is a hero's.
	Life     int       `json:"life,omitempty"`
	Keywords []Keyword `json:"keywords,omitempty"`
	// Effects with the same trigger happen in order. Each Activated one is an
	// ability of its own.
	Effects []Effect `json:"effects,omitempty"`
}

// An Effect is one thing that a card does.
type Effect struct {
	// When is OnPlay if left out.
	When Trigger `json:"when,omitempty"`
	// Cost is the energy that an Activated ability takes.
	Cost   int    `json:"cost,omitempty"`
	Do     Deed   `json:"do"`
	Target Target `json:"target,omitempty"`
	// Amount is damage, healing, cards, energy or Cheat.
	Amount int `json:"amount,omitempty"`
	// Attack and Health are the changes of a Boost. They may be negative.
	Attack int `json:"attack,omitempty"`
	Health int `json:"health,omitempty"`
	// Keyword is what Grant gives.
	Keyword Keyword `json:"keyword,omitempty"`
}

// A Kind is a kind of card.
type Kind string

// The kinds of card.
const (
	BeingCard Kind = "being"
	AuraCard  Kind = "aura"
	SpellCard Kind = "spell"
	HeroCard  Kind = "hero"
)

// A Keyword is an ability that needs no more than its name.
type Keyword string

// The keywords. The rulebook names the first three, and defines none.
const (
	Guard    Keyword = "guard"    // BOARD-R12
	Aerial   Keyword = "aerial"   // BOARD-R13
	Burrow   Keyword = "burrow"   // BOARD-R14
	Fleeting Keyword = "fleeting" // leaves the game in place of the Afterlife: BOARD-5.7
)

// A Trigger says when an effect happens.
type Trigger string

// The triggers.
const (
	OnPlay        Trigger = "play"
	Activated     Trigger = "activated"
	Passive       Trigger = "passive"
	TurnStart     Trigger = "turn-start"
	TurnEnd       Trigger = "turn-end"
	OnDestroyed   Trigger = "destroyed"
	AllyDestroyed Trigger = "ally-destroyed"
)

// A Deed is what an effect does.
type Deed string

// The deeds.
const (
	Damage     Deed = "damage"
	Heal       Deed = "heal"
	Destroy    Deed = "destroy"
	Return     Deed = "return" // from the board to the hand
	Boost      Deed = "boost"
	Grant      Deed = "grant"
	Recall     Deed = "recall" // from the Afterlife to the hand
	Revive     Deed = "revive" // from the Afterlife to the board
	Draw       Deed = "draw"
	GainEnergy Deed = "energy"
	GainCheat  Deed = "cheat"
	Refresh    Deed = "refresh" // the hero's abilities: BOARD-1.2
)

// A Target says what an effect acts on, as seen by the card's controller.
type Target string

// The targets that the controller chooses. A card's OnPlay effects use at most
// one of these, and all that do act on the same choice.
const (
	AnyBeing       Target = "being"
	OwnBeing       Target = "own-being"
	EnemyBeing     Target = "enemy-being"
	EnemyAura      Target = "enemy-aura"
	AfterlifeCard  Target = "afterlife-card"
	AfterlifeBeing Target = "afterlife-being"
)

// The targets that need no choice.
const (
	Self        Target = "self"
	OwnBeings   Target = "own-beings"
	OtherBeings Target = "other-beings" // its own, but for itself
	EnemyBeings Target = "enemy-beings"
	AllBeings   Target = "all-beings"
	Heroic      Target = "heroic" // BOARD-R9
	Owner       Target = "owner"
	Opponent    Target = "opponent"
	BothPlayers Target = "both"
)
