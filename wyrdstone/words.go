package wyrdstone

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Each word of a card is one row of a table here. The checks, the text, the play,
// the protocol's vocabulary and the manual all come from its row. The rows of the words
// that only a script can play are in partwords.go.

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

// kinds has the default first.
var kinds = []Kind{CreatureCard, SpellCard, TokenCard, RuneCard, SkillCard, ArtifactCard, TavernCard}

func (k Kind) isCreature() bool { return k == CreatureCard || k == TokenCard }

func (k Kind) isScroll() bool { return k == CreatureCard || k == SpellCard }

func (k Kind) isPlayed() bool { return k == SpellCard || k == RuneCard }

// A Keyword changes how a creature attacks.
type Keyword string

// First makes a creature strike ahead of the order, like the Keeper of the
// Heights (WYRD-4.4).
const First Keyword = "first"

type keywordWord struct {
	name      Keyword
	give      func(*definition) // nil if only a script can play it
	text, doc string
}

func (w keywordWord) Word() Keyword { return w.name }

var keywordWords = append([]keywordWord{
	{name: First, give: strikeFirst, text: "strikes first", doc: "It strikes ahead of the order, like the Keeper"},
}, partKeywords...)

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

type triggerWord struct {
	name   Trigger
	moment moment
	// on has the kinds of card on which it may stand.
	on []Kind
	// met, for a trigger that watches energy, says whether a change meets it.
	met func(*Game, source, *effect) bool
	// threshold says that it needs "watch" and "above".
	threshold bool
	// means is for a word that only a script can play.
	means ability.Trigger
	// text has the blanks of cardtext.go.
	text, doc string
}

func (w triggerWord) Word() Trigger { return w.name }

var (
	creatureKinds = []Kind{CreatureCard, TokenCard}
	standingKinds = []Kind{CreatureCard, TokenCard, SkillCard, ArtifactCard}
)

var triggerWords = append([]triggerWord{{
	name:   "",
	moment: whenPlayed,
	on:     []Kind{SpellCard, RuneCard},
}, {
	name:   Setup,
	moment: atSetup,
	on:     []Kind{SkillCard, ArtifactCard, TavernCard},
	text:   "before the battle",
	doc:    "Before the first turn. It is the default of a tavern effect.",
}, {
	name:   OnSummon,
	moment: whenSummoned,
	on:     creatureKinds,
	text:   "on arrival",
	doc:    "As it arrives, by its scroll or by an effect",
}, {
	name:   OnDeath,
	moment: whenDead,
	on:     creatureKinds,
	text:   "on death",
	doc:    "As its own posthumous property",
}, {
	name:   TurnStart,
	moment: atTurnStart,
	on:     standingKinds,
	text:   "at the start of your turn",
	doc:    "In its step of its owner's turn",
}, {
	name:   AllyDeath,
	moment: whenAllyDies,
	on:     standingKinds,
	text:   "when an allied creature{ about} dies",
	doc:    "For each other creature of its side that dies",
}, {
	name:   EnemyDeath,
	moment: whenEnemyDies,
	on:     standingKinds,
	text:   "when an enemy creature{ about} dies",
	doc:    "For each enemy creature that dies",
}, {
	name:   EnergyGain,
	moment: whenEnergyChanges,
	on:     standingKinds,
	met:    (*Game).hasRisen,
	text:   "when your {watched} rises",
	doc:    "Once for each change that raises the owner's element `watch`; without `watch`, any element",
}, {
	name:   EnergyLoss,
	moment: whenEnergyChanges,
	on:     standingKinds,
	met:    (*Game).hasFallen,
	text:   "when your {watched} falls",
	doc:    "Once for each change that lowers the owner's element `watch`; without `watch`, any element",
}, {
	name:      EnergyAbove,
	moment:    whenEnergyChanges,
	on:        standingKinds,
	met:       (*Game).isAbove,
	threshold: true,
	text:      "when your {watched} is above {above}",
	doc:       "When the owner's element `watch` changes and is then more than `above`; also as a creature arrives",
}}, partTriggers...)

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

type deedWord struct {
	name Deed
	// does is its code. A deed takes the targets that it has code for, and no others.
	does code
	// only, unless nil, narrows those targets.
	only []Target
	// inSetup says that it may alter the set-up.
	inSetup       bool
	amount, turns vocabulary.Number
	// These say that it takes "element", and that it needs "card".
	takesElement, brings bool
	// modifies says what it does while it is in force, and on where, if it has no code for that.
	modifies ability.Modifier
	on       ability.Sorts
	// scripted says that only a script can play it, and custom is a program's own code.
	scripted bool
	custom   func(*ability.Call)
	// text has the blanks of cardtext.go.
	text, doc string
}

// code is what a deed does to each kind of thing. The functions are in effect.go,
// or beside their rules.
type code [things]func(*Game, act)

func (w deedWord) Word() Deed { return w.name }

var deedWords = append([]deedWord{{
	name:    Heal,
	does:    code{aCreature: (*Game).healCreature, aMage: (*Game).healMage},
	inSetup: true,
	amount:  vocabulary.Positive,
	text:    "give {target} {amount} health",
	doc:     "Gives `amount` of health",
}, {
	name:         ChangeEnergy,
	does:         code{aMage: (*Game).giveEnergy},
	inSetup:      true,
	amount:       vocabulary.Nonzero,
	takesElement: true,
	text:         "give {target} {change} {element}",
	doc:          "Changes `element` by `amount`, which may be negative; without `element`, all five in one change",
}, {
	name:   Damage,
	does:   code{aCreature: (*Game).damage, aMage: (*Game).damage},
	amount: vocabulary.Positive,
	text:   "deal {amount} to {target}",
	doc:    "Takes `amount` of health",
}, {
	name:   Poison,
	does:   code{aCreature: (*Game).poison, aMage: (*Game).poison},
	amount: vocabulary.Positive,
	turns:  vocabulary.Positive,
	text:   "poison {target}, {amount} a turn for {turns}",
	doc:    "Takes `amount` in each of its side's next `turns` updates",
}, {
	name:  Stun,
	does:  code{aCreature: (*Game).stun},
	turns: vocabulary.Positive,
	text:  "stun {target} for {turns}",
	doc:   "Skips its next `turns` attacks",
}, {
	name:   Buff,
	does:   code{aCreature: (*Game).buff},
	amount: vocabulary.Nonzero,
	turns:  vocabulary.Positive,
	text:   "give {target} {change} attack for {turns}",
	doc:    "Changes attack by `amount`, which may be negative, for `turns` attack phases",
}, {
	name:     Strengthen,
	does:     code{aCreature: (*Game).strengthen},
	modifies: ability.Bonus,
	amount:   vocabulary.Nonzero,
	text:     "give {target} {change} attack",
	doc:      "Changes attack by `amount`, which may be negative, for good",
}, {
	name: Destroy,
	does: code{aCreature: (*Game).destroy},
	text: "destroy {target}",
	doc:  "Kills it",
}, {
	name:   Summon,
	does:   code{aLane: (*Game).bring},
	brings: true,
	text:   "summon {card} into {target}",
	doc:    "Puts the creature or token `card` there. Without room it does nothing.",
}, {
	name:   Transform,
	does:   code{aCreature: (*Game).transform},
	only:   []Target{Self},
	brings: true,
	text:   "become {card}",
	doc:    "Turns it into the creature or token `card`, which dies if its wounds are too many",
}}, partDeeds...)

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

// A thing is what a target word names.
type thing uint8

const (
	aCreature thing = iota
	aMage
	aLane // that is empty
	things
)

type targetWord struct {
	name  Target
	thing thing
	sides vocabulary.Sides
	// lanes, unless nil, narrows the creatures or the empty lanes of a side to
	// those that it means. Own is the lane of the card that has the effect.
	lanes  func(all zones.Places, own int) zones.Places
	chosen bool
	// stands, unless nil, says on which effects it may stand.
	stands func(Kind, Trigger) bool
	text   string
	// means has what else a script must know of it.
	means ability.Target
}

func (w targetWord) Word() Target { return w.name }

const ours, theirs, both = vocabulary.Own, vocabulary.Enemy, vocabulary.Both

func onPlayed(kind Kind, _ Trigger) bool    { return kind.isPlayed() }
func onCreature(kind Kind, _ Trigger) bool  { return kind.isCreature() }
func onLiving(kind Kind, when Trigger) bool { return kind.isCreature() && !onDeath(kind, when) }
func onDeath(_ Kind, when Trigger) bool     { return when == OnDeath || when == Slain }

var targetWords = append([]targetWord{
	{name: OwnCreatures, thing: aCreature, sides: ours, text: "each of your creatures",
		means: ability.Target{Many: "your creatures"}},
	{name: EnemyCreatures, thing: aCreature, sides: theirs, text: "each enemy creature",
		means: ability.Target{Many: "the enemy creatures"}},
	{name: AllCreatures, thing: aCreature, sides: both, text: "every creature",
		means: ability.Target{Many: "the creatures in play"}},
	{name: LeftmostAlly, thing: aCreature, sides: ours, lanes: leftmost, text: "your leftmost creature",
		means: ability.Target{Leftmost: true}},
	{name: LeftmostEnemy, thing: aCreature, sides: theirs, lanes: leftmost, text: "the leftmost enemy creature",
		means: ability.Target{Leftmost: true}},
	{name: AnyCreature, thing: aCreature, sides: both, chosen: true, stands: onPlayed, text: "a creature"},
	{name: OwnCreature, thing: aCreature, sides: ours, chosen: true, stands: onPlayed, text: "one of your creatures"},
	{name: EnemyCreature, thing: aCreature, sides: theirs, chosen: true, stands: onPlayed, text: "an enemy creature"},
	{name: Facing, thing: aCreature, sides: theirs, lanes: sameLane, stands: onCreature, text: "the facing creature",
		means: ability.Target{Anchor: ability.Self, Relation: ability.Facing}},
	{name: Neighbors, thing: aCreature, sides: ours, lanes: nextLanes, stands: onCreature, text: "its neighbors",
		means: ability.Target{Anchor: ability.Self, Relation: ability.Beside, Many: "its neighbors"}},
	{name: Self, thing: aCreature, sides: ours, lanes: sameLane, stands: onLiving, text: "this creature",
		means: ability.Target{Anchor: ability.Self}},
	{name: Owner, thing: aMage, sides: ours, text: "you"},
	{name: Opponent, thing: aMage, sides: theirs, text: "the opponent"},
	{name: BothMages, thing: aMage, sides: both, text: "both mages",
		means: ability.Target{Many: "both mages"}},
	{name: EmptyLane, thing: aLane, sides: ours, lanes: leftmost, text: "your leftmost empty lane",
		means: ability.Target{Leftmost: true}},
	{name: OwnLane, thing: aLane, sides: ours, lanes: sameLane, stands: onDeath, text: "its lane",
		means: ability.Target{Anchor: ability.Self, Relation: ability.Under}},
}, partTargets...)
