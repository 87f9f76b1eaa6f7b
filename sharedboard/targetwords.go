package sharedboard

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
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
	BeingOrPlayer  Target = "being-or-player"
)

// The targets that need no choice.
const (
	Self            Target = "self"
	OwnBeings       Target = "own-beings"
	OtherBeings     Target = "other-beings" // its own, but for itself
	EnemyBeings     Target = "enemy-beings"
	AllBeings       Target = "all-beings"
	Heroic          Target = "heroic" // BOARD-R9
	Owner           Target = "owner"
	Opponent        Target = "opponent"
	BothPlayers     Target = "both"
	Allies          Target = "allies" // the controller and their beings
	Enemies         Target = "enemies"
	Everyone        Target = "everyone"
	Subject         Target = "subject" // of the trigger
	Neighbors       Target = "neighbors"
	ChosenNeighbors Target = "chosen-neighbors"
	OwnHand         Target = "own-hand"
	EnemyHand       Target = "enemy-hand"
	OwnDeck         Target = "own-deck"
	EnemyDeck       Target = "enemy-deck"
	OwnAfterlife    Target = "own-afterlife"
)

const ours, theirs, both = vocabulary.Own, vocabulary.Enemy, vocabulary.Both

var targetWords = []ability.Target{
	{
		Name:  string(OwnBeings),
		Sorts: ability.Creature,
		Sides: ours,
		Text:  "each of your beings",
		Many:  "your beings",
	},
	{
		Name:     string(OtherBeings),
		Sorts:    ability.Creature,
		Sides:    ours,
		Anchor:   ability.Self,
		Relation: ability.Apart,
		Text:     "each of your other beings",
		Many:     "your other beings",
	},
	{
		Name:  string(EnemyBeings),
		Sorts: ability.Creature,
		Sides: theirs,
		Text:  "each enemy being",
		Many:  "the enemy beings",
	},
	{
		Name:  string(AllBeings),
		Sorts: ability.Creature,
		Sides: both,
		Text:  "every being",
		Many:  "the beings in play",
	},
	{
		Name:  string(Heroic),
		Sorts: ability.Creature,
		Sides: ours,
		State: isHeroicBeing,
		Text:  "your Heroic being",
		Many:  "your Heroic beings",
	},
	{
		Name:   string(AnyBeing),
		Sorts:  ability.Creature,
		Sides:  both,
		Chosen: true,
		Text:   "a being",
		Again:  "that card",
	},
	{
		Name:   string(OwnBeing),
		Sorts:  ability.Creature,
		Sides:  ours,
		Chosen: true,
		Text:   "one of your beings",
		Again:  "that card",
	},
	{
		Name:   string(EnemyBeing),
		Sorts:  ability.Creature,
		Sides:  theirs,
		Chosen: true,
		Text:   "an enemy being",
		Again:  "that card",
	},
	{
		Name:   string(EnemyAura),
		Sorts:  ability.Fixture,
		Sides:  theirs,
		Chosen: true,
		Text:   "an enemy aura",
		Again:  "that card",
	},
	{
		Name:   string(AfterlifeBeing),
		Sorts:  ability.Loose | ability.Creature,
		Sides:  ours,
		Chosen: true,
		Pile:   ability.Discards,
		Text:   "a being",
		Again:  "that card",
	},
	{
		Name:   string(AfterlifeCard),
		Sorts:  ability.Loose,
		Sides:  ours,
		Chosen: true,
		Pile:   ability.Discards,
		Text:   "a card",
		Again:  "that card",
	},
	{Name: string(Self), Sorts: ability.Creature, Sides: ours, Anchor: ability.Self, Text: "this card"},
	{Name: string(Owner), Sorts: ability.Player, Sides: ours, Text: "you"},
	{Name: string(Opponent), Sorts: ability.Player, Sides: theirs, Text: "the opponent"},
	{
		Name:  string(BothPlayers),
		Sorts: ability.Player,
		Sides: both,
		Text:  "both players",
		Many:  "both players",
	},
	{
		Name:   string(BeingOrPlayer),
		Sorts:  anyone,
		Sides:  both,
		Chosen: true,
		Text:   "a being or player",
		Again:  "that target",
	},
	{
		Name:  string(Allies),
		Sorts: anyone,
		Sides: ours,
		Text:  "you and each of your beings",
		Many:  "you and your beings",
	},
	{
		Name:  string(Enemies),
		Sorts: anyone,
		Sides: theirs,
		Text:  "the opponent and each enemy being",
		Many:  "the opponent and the enemy beings",
	},
	{
		Name:  string(Everyone),
		Sorts: anyone,
		Sides: both,
		Text:  "every being and player",
		Many:  "all beings and players",
	},
	{
		Name:   string(Subject),
		Sorts:  anyone,
		Sides:  both,
		Anchor: ability.Subject,
		Text:   "the subject of the trigger",
	},
	{
		Name:     string(Neighbors),
		Sorts:    ability.Creature,
		Sides:    both,
		Anchor:   ability.Self,
		Relation: ability.Beside,
		Text:     "its neighbors",
		Many:     "its neighbors",
	},
	{
		Name:     string(ChosenNeighbors),
		Sorts:    ability.Creature,
		Sides:    both,
		Anchor:   ability.Choice,
		Relation: ability.Beside,
		Text:     "the chosen target's neighbors",
		Many:     "its neighbors",
	},
	ability.OwnHand,
	ability.EnemyHand,
	ability.OwnDeck,
	ability.EnemyDeck,
	ability.PileTarget(string(OwnAfterlife), ability.Discards, ours, "your Afterlife"),
}

// targetOn returns what a word means in an effect of some kind of card. Self is the card itself,
// which is in the Afterlife once it is destroyed, and is nothing on a spell or a hero.
func targetOn(word *ability.Target, kind Kind, when Trigger) *ability.Target {
	if Target(word.Name) != Self {
		return word
	}
	self := *word
	switch {
	case kind == AuraCard:
		self.Sorts = ability.Fixture
	case !kind.isBeing():
		self.Sorts = 0
	}
	if when == OnDestroyed {
		self.Sorts = self.Sorts&ability.Creature | ability.Loose
		self.Pile = ability.Discards
	}
	return &self
}

func findTarget(name Target) *ability.Target { return vocabulary.Find(targetWords, parts.Word(name)) }
