package sharedboard

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// Each word of a card is one row of a table here. The checks, the text, the play,
// the protocol's vocabulary and the manual all come from its row. The rows of the words
// that go with the parts are in partwords.go.

// A Kind is a kind of card.
type Kind string

// The kinds of card. A token is a being that only an effect can bring.
const (
	BeingCard Kind = "being"
	AuraCard  Kind = "aura"
	SpellCard Kind = "spell"
	HeroCard  Kind = "hero"
	TokenCard Kind = "token"
)

// kinds has the default first.
var kinds = []Kind{BeingCard, AuraCard, SpellCard, HeroCard, TokenCard}

func (k Kind) isBeing() bool { return k == BeingCard || k == TokenCard }

var (
	deckKinds     = []Kind{BeingCard, AuraCard, SpellCard}
	boardKinds    = []Kind{BeingCard, AuraCard, TokenCard}
	beingKinds    = []Kind{BeingCard, TokenCard}
	standingKinds = []Kind{BeingCard, AuraCard, HeroCard, TokenCard}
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

type keywordWord struct {
	name Keyword
	// flag is what the rules test.
	flag keywords
	// fights says that it is for beings alone, and that an effect can grant it.
	fights bool
	// gloss, unless empty, explains it on a card.
	gloss, doc string
}

func (w keywordWord) Word() Keyword { return w.name }

var keywordWords = append([]keywordWord{
	{name: Guard, flag: guard, fights: true, doc: "Attackers must choose it (BOARD-R12)"},
	{name: Aerial, flag: aerial, fights: true, doc: "Only Aerial beings can attack it (BOARD-R13)"},
	{name: Burrow, flag: burrow, fights: true, doc: "It cannot be attacked until it has itself attacked (BOARD-R14)"},
	{name: Fleeting, flag: fleeting, doc: "Whenever it would go to the Afterlife, it leaves the game instead"},
}, partKeywords...)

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

type triggerWord struct {
	name   Trigger
	moment moment
	// on has the kinds of card on which it may stand.
	on []Kind
	// asks says that its effects can have a chosen target.
	asks bool
	// means is for a word that only a script can play.
	means     ability.Trigger
	text, doc string
}

func (w triggerWord) Word() Trigger { return w.name }

var triggerWords = append([]triggerWord{{
	name:   OnPlay,
	moment: whenPlayed,
	on:     deckKinds,
	asks:   true,
	text:   "when played",
	doc:    "As the card is played, after it has entered. It is the default.",
}, {
	name:   OnDestroyed,
	moment: whenDestroyed,
	on:     boardKinds,
	text:   "when destroyed",
	doc:    "After it is destroyed on the board",
}, {
	name:   Activated,
	moment: whenActivated,
	on:     standingKinds,
	asks:   true,
	text:   "ability {ability}, for {cost} energy",
	doc:    "When used, for `cost`. Each is one ability; a card's abilities count from 1.",
}, {
	name:   Passive,
	moment: whileInPlay,
	on:     standingKinds,
	text:   "while in play",
	doc:    "For as long as the card is in play",
}, {
	name:   TurnStart,
	moment: atTurnStart,
	on:     standingKinds,
	text:   "at the start of your turn",
	doc:    "As its controller's turn starts",
}, {
	name:   TurnEnd,
	moment: atTurnEnd,
	on:     standingKinds,
	text:   "at the end of your turn",
	doc:    "As its controller's turn ends",
}, {
	name:   AllyDestroyed,
	moment: whenAllyDestroyed,
	on:     standingKinds,
	text:   "when an allied being{ about} is destroyed",
	doc:    "For each being of its side that is destroyed while it stays",
}}, partTriggers...)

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

type deedWord struct {
	name Deed
	// does is its code. A deed takes the targets that it has code for, and no others.
	does code
	// passive, unless nil, is its code as a passive ability.
	passive func(appraisal, *effect) appraisal
	// only, unless nil, narrows its targets.
	only []Target
	// altersBoard has passive abilities worked out afresh after it.
	altersBoard bool
	// stats is for "attack" and "health".
	amount, stats vocabulary.Number
	takesKeyword  bool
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
	name:   Damage,
	does:   code{aBeing: (*Game).damageBeing, aPlayer: (*Game).damagePlayer},
	amount: vocabulary.Positive,
	text:   "deal {amount} to {target}",
	doc:    "Deals `amount`",
}, {
	name:   Heal,
	does:   code{aBeing: (*Game).healBeing, aPlayer: (*Game).healPlayer},
	amount: vocabulary.Positive,
	text:   "heal {target} by {amount}",
	doc:    "Heals `amount`",
}, {
	name: Destroy,
	does: code{aBeing: (*Game).destroy, anAura: (*Game).destroy},
	text: "destroy {target}",
	doc:  "Destroys it",
}, {
	name:        Return,
	does:        code{aBeing: (*Game).returnToHand, anAura: (*Game).returnToHand},
	altersBoard: true,
	text:        "return {target} to the hand",
	doc:         "Returns it to its controller's hand",
}, {
	name:        Boost,
	does:        code{aBeing: (*Game).boost},
	passive:     boosted,
	means:       ability.Deed{Modifies: ability.Bonus},
	altersBoard: true,
	stats:       vocabulary.Any,
	text:        "give {target} {stats}",
	doc:         "Changes `attack` and `health`; either may be negative. Attack stops at 0.",
}, {
	name:         Grant,
	does:         code{aBeing: (*Game).grant},
	passive:      granted,
	means:        ability.Deed{Modifies: ability.Grant},
	altersBoard:  true,
	takesKeyword: true,
	text:         "give {target} {keyword}",
	doc:          "Gives the `keyword`, which is one of a being's",
}, {
	name: Recall,
	does: code{aLaidBeing: (*Game).recall, aLaidCard: (*Game).recall},
	text: "bring {target} from your Afterlife to your hand",
	doc:  "Brings it to the hand",
}, {
	name: Revive,
	does: code{aLaidBeing: (*Game).revive},
	text: "bring {target} from your Afterlife to the board",
	doc:  "Brings it to the board",
}, {
	name:   Draw,
	does:   code{aPlayer: (*Game).drawCards},
	amount: vocabulary.Positive,
	text:   "{have them }draw {cards}",
	doc:    "Draws `amount` cards",
}, {
	name:   GainEnergy,
	does:   code{aPlayer: (*Game).giveEnergy},
	only:   []Target{Owner},
	amount: vocabulary.Positive,
	text:   "gain {amount} energy",
	doc:    "Gives `amount` of energy",
}, {
	name:   GainCheat,
	does:   code{aPlayer: (*Game).giveCheat},
	only:   []Target{Owner},
	amount: vocabulary.Positive,
	text:   "gain Cheat {amount}",
	doc:    "Gives `amount` of Cheat",
}, {
	name: Refresh,
	does: code{aPlayer: (*Game).refresh},
	only: []Target{Owner},
	text: "let your hero use its abilities again",
	doc:  "Gives the hero's abilities their use back",
}}, partDeeds...)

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

// A thing is what a target word names.
type thing uint8

const (
	nothing thing = iota
	aBeing
	anAura
	aLaidBeing // in the Afterlife
	aLaidCard  // of any kind, in the Afterlife
	aPlayer
	aBeingOrPlayer
	aPiledCard // of a hand, a deck or the Afterlife, without a choice
	things
)

type targetWord struct {
	name  Target
	thing thing
	sides vocabulary.Sides
	// A word means every such thing, unless it is the one that the controller
	// has chosen, or the card itself, whose thing depends on what and where it is.
	chosen, itself bool
	// fits, unless nil, narrows the beings that it means.
	fits func(s *player, c *permanent, source serial) bool
	text string
	// means has what else a script must know of it.
	means ability.Target
}

func (w targetWord) Word() Target { return w.name }

const ours, theirs, both = vocabulary.Own, vocabulary.Enemy, vocabulary.Both

var targetWords = append([]targetWord{
	{name: OwnBeings, thing: aBeing, sides: ours, text: "each of your beings",
		means: ability.Target{Many: "your beings"}},
	{name: OtherBeings, thing: aBeing, sides: ours, fits: isOther, text: "each of your other beings",
		means: ability.Target{Many: "your other beings", Anchor: ability.Self, Relation: ability.Apart}},
	{name: EnemyBeings, thing: aBeing, sides: theirs, text: "each enemy being",
		means: ability.Target{Many: "the enemy beings"}},
	{name: AllBeings, thing: aBeing, sides: both, text: "every being",
		means: ability.Target{Many: "the beings in play"}},
	{name: Heroic, thing: aBeing, sides: ours, fits: isHeroic, text: "your Heroic being",
		means: ability.Target{Many: "your Heroic beings", State: isHeroicBeing}},
	{name: AnyBeing, thing: aBeing, sides: both, chosen: true, text: "a being"},
	{name: OwnBeing, thing: aBeing, sides: ours, chosen: true, text: "one of your beings"},
	{name: EnemyBeing, thing: aBeing, sides: theirs, chosen: true, text: "an enemy being"},
	{name: EnemyAura, thing: anAura, sides: theirs, chosen: true, text: "an enemy aura"},
	{name: AfterlifeBeing, thing: aLaidBeing, sides: ours, chosen: true, text: "a being"},
	{name: AfterlifeCard, thing: aLaidCard, sides: ours, chosen: true, text: "a card"},
	{name: Self, sides: ours, itself: true, text: "this card"},
	{name: Owner, thing: aPlayer, sides: ours, text: "you"},
	{name: Opponent, thing: aPlayer, sides: theirs, text: "the opponent"},
	{name: BothPlayers, thing: aPlayer, sides: both, text: "both players",
		means: ability.Target{Many: "both players"}},
}, partTargets...)

// thingOn returns what the word names, at some moment of some kind of card.
func (w *targetWord) thingOn(kind Kind, when moment) thing {
	switch {
	case !w.itself:
		return w.thing
	case kind.isBeing() && when == whenDestroyed:
		return aLaidBeing
	case kind == AuraCard && when == whenDestroyed:
		return aLaidCard
	case kind.isBeing():
		return aBeing
	case kind == AuraCard:
		return anAura
	}
	return nothing
}

func (t thing) isLaid() bool { return t == aLaidBeing || t == aLaidCard }
