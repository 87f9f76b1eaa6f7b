package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// Each word of a card is one row of a table here. The checks, the text, the play,
// the protocol's vocabulary and the manual all come from its row. The rows of the words
// that only a script can play are in partwords.go.

// A Kind is a kind of card.
type Kind string

// The kinds of card. A FusionCard is a creature of the Fusion Deck.
const (
	CreatureCard Kind = "creature"
	FusionCard   Kind = "fusion"
	SpellCard    Kind = "spell"
	TrapCard     Kind = "trap"
)

// kinds has the default first.
var kinds = []Kind{CreatureCard, FusionCard, SpellCard, TrapCard}

var creatureKinds = []Kind{CreatureCard, FusionCard}

func (k Kind) isCreature() bool { return k == CreatureCard || k == FusionCard }

// A Keyword changes how a creature fights.
type Keyword string

// The keywords.
const (
	Piercing Keyword = "piercing" // SHARD-4.6
	Crushing Keyword = "crushing" // SHARD-4.12
)

type keywordWord struct {
	name Keyword
	give func(*Fighter) // nil if only a script can play it
	// gloss, unless empty, explains it on a card.
	gloss, doc string
}

func (w keywordWord) Word() Keyword { return w.name }

var keywordWords = append([]keywordWord{
	{name: Piercing, give: givePiercing, doc: "What its Power has over a defender's Guard is dealt to that Binder"},
	{name: Crushing, give: giveCrushing, doc: "The Guard that it attacks counts half"},
}, partKeywords...)

// A Trigger is what a trap, or an effect with a When, waits for.
type Trigger string

// The triggers.
const (
	EnemyAttack Trigger = "enemy-attack"
	EnemySummon Trigger = "enemy-summon"
)

type triggerWord struct {
	name Trigger
	// window is the step in which such a trap can spring.
	window stepKind
	text   string
}

func (w triggerWord) Word() Trigger { return w.name }

var triggerWords = []triggerWord{
	{name: EnemyAttack, window: attackWindow, text: "when an enemy attacks"},
	{name: EnemySummon, window: summonWindow, text: "when an enemy is summoned"},
}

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

type deedWord struct {
	name Deed
	// does is its code. A deed takes the targets that it has code for, and no others.
	does code
	// only, unless nil, narrows those targets.
	only []Target
	// changes, unless nil, says which creatures it would do anything to (SHARD-R22).
	changes func(*creature) bool
	amount  vocabulary.Number
	// canEnd says that it takes "this_turn".
	canEnd bool
	// first keeps it to a card's first effect, and alone to a spell's only one.
	first, alone bool
	// means has what else a script must know of it.
	means ability.Deed
	// text has the blanks of cardtext.go.
	text, doc string
}

// code is what a deed does to each kind of thing. The functions are in effect.go,
// or beside their rules.
type code [things]func(*Game, act)

func (w deedWord) Word() Deed { return w.name }

var deedWords = append([]deedWord{{
	name: Destroy,
	does: code{aCreature: (*Game).destroyCreature, aTrap: (*Game).destroyTrap},
	text: "destroy {target}",
	doc:  "Sends it to the Dust",
}, {
	name: Return,
	does: code{aCreature: (*Game).returnToHand},
	text: "return {target} to the hand",
	doc:  "Returns it to its owner's hand",
}, {
	name:   ChangePower,
	does:   code{aCreature: (*Game).changePower},
	amount: vocabulary.Nonzero,
	canEnd: true,
	means:  ability.Deed{Modifies: ability.Bonus},
	text:   "give {target} {change} Power{ this turn}",
	doc:    "Changes Power by `amount`, which may be negative. With `this_turn` true, that ends with the turn.",
}, {
	name:    ToAttack,
	does:    code{aCreature: (*Game).forceToAttack},
	changes: (*creature).defends,
	means:   ability.Deed{Needs: inDefense},
	text:    "force {target} into attack position",
	doc:     "Forces a defender, set or not, into attack position",
}, {
	name:    ToDefense,
	does:    code{aCreature: (*Game).forceToDefense},
	changes: (*creature).inAttackPosition,
	means:   ability.Deed{Needs: inAttack},
	text:    "force {target} into defense position",
	doc:     "Forces a creature in attack position into defense",
}, {
	name:   Damage,
	does:   code{aBinder: (*Game).damageBinder},
	amount: vocabulary.Positive,
	text:   "take {amount} Core from {target}",
	doc:    "Takes `amount` of Core",
}, {
	name:   Heal,
	does:   code{aBinder: (*Game).healBinder},
	amount: vocabulary.Positive,
	text:   "give {target} {amount} Core",
	doc:    "Gives `amount` of Core",
}, {
	name:   Draw,
	does:   code{aBinder: (*Game).drawCards},
	only:   []Target{Owner, Opponent},
	amount: vocabulary.Positive,
	text:   "{have them }draw {cards}",
	doc:    "Draws `amount` cards",
}, {
	name:  Revive,
	does:  code{aFallen: (*Game).revive},
	first: true,
	text:  "bring back {target}",
	doc:   "Brings it back to the field. Only as a card's first effect.",
}, {
	name:  Fuse,
	does:  code{aFusion: (*Game).beginFusion},
	alone: true,
	text:  "summon a Fusion creature with materials from {target}",
	doc:   "Summons a Fusion creature with materials from there. Only as a spell's one effect.",
}, {
	name: Unbind,
	does: code{aCreature: (*Game).unbind},
	only: []Target{OwnFusion},
	text: "undo {target}, and take back its materials",
	doc:  "Undoes a Fusion",
}}, partDeeds...)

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

// A thing is what a target word names.
type thing uint8

const (
	aCreature thing = iota
	aTrap
	aBinder
	aFallen    // a creature of the Dust
	aFusion    // a creature of the Fusion Deck, with its materials
	aPiledCard // of a hand, a deck or a Dust
	things
)

type targetWord struct {
	name  Target
	thing thing
	sides vocabulary.Sides
	// A word means every such thing, unless it is the one that the owner has
	// chosen, or the cause of the effect.
	chosen, cause bool
	// fits, unless nil, narrows the creatures that it means.
	fits func(*Game, *creature) bool
	// on, unless nil, has the kinds of card on which it may stand.
	on   []Kind
	text string
	// means has what else a script must know of it.
	means ability.Target
}

func (w targetWord) Word() Target { return w.name }

const ours, theirs, both = vocabulary.Own, vocabulary.Enemy, vocabulary.Both

var targetWords = append([]targetWord{
	{name: AnyCreature, thing: aCreature, sides: both, chosen: true, text: "a creature"},
	{name: OwnCreature, thing: aCreature, sides: ours, chosen: true, text: "one of your creatures"},
	{name: EnemyCreature, thing: aCreature, sides: theirs, chosen: true, text: "an enemy creature"},
	{name: EnemyDefender, thing: aCreature, sides: theirs, chosen: true, fits: isDefender, text: "an enemy defender",
		means: ability.Target{State: inDefense}},
	{name: OwnFusion, thing: aCreature, sides: ours, chosen: true, fits: isFusion,
		text: "one of your Fusion creatures", means: ability.Target{State: isFused}},
	{name: AllCreatures, thing: aCreature, sides: both, text: "every creature",
		means: ability.Target{Many: "the creatures in play"}},
	{name: OwnCreatures, thing: aCreature, sides: ours, text: "each of your creatures",
		means: ability.Target{Many: "your creatures"}},
	{name: EnemyCreatures, thing: aCreature, sides: theirs, text: "each enemy creature",
		means: ability.Target{Many: "the enemy creatures"}},
	{name: EnemyDefenders, thing: aCreature, sides: theirs, fits: isDefender, text: "each enemy defender",
		means: ability.Target{Many: "the enemy defenders", State: inDefense}},
	{name: EnemyAttackers, thing: aCreature, sides: theirs, fits: isAttacker, text: "each enemy in attack position",
		means: ability.Target{Many: "the enemies in attack position", State: inAttack}},
	{name: Self, thing: aCreature, sides: ours, cause: true, on: creatureKinds, text: "this creature",
		means: ability.Target{Anchor: ability.Self}},
	{name: Intruder, thing: aCreature, sides: theirs, cause: true, on: []Kind{TrapCard}, text: "that enemy",
		means: ability.Target{Anchor: ability.Subject}},
	{name: EnemyTrap, thing: aTrap, sides: theirs, chosen: true, text: "a set enemy trap"},
	{name: Owner, thing: aBinder, sides: ours, text: "you"},
	{name: Opponent, thing: aBinder, sides: theirs, text: "the opponent"},
	{name: BothBinders, thing: aBinder, sides: both, text: "both Binders",
		means: ability.Target{Many: "both Binders"}},
	{name: Strongest, thing: aFallen, sides: ours, chosen: true, text: "the strongest creature of your Dust"},
	{name: HandOrField, thing: aFusion, sides: ours, chosen: true, text: "your hand or field"},
	{name: OwnDust, thing: aFusion, sides: ours, chosen: true, text: "your Dust"},
}, partTargets...)
