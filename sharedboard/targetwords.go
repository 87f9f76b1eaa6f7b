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
	Self             Target = "self"
	OwnBeings        Target = "own-beings"
	OtherBeings      Target = "other-beings" // its own, but for itself
	EnemyBeings      Target = "enemy-beings"
	AllBeings        Target = "all-beings"
	Heroic           Target = "heroic" // BOARD-R9
	Owner            Target = "owner"
	Opponent         Target = "opponent"
	BothPlayers      Target = "both"
	Allies           Target = "allies" // the controller and their beings
	Enemies          Target = "enemies"
	Everyone         Target = "everyone"
	Subject          Target = "subject" // of the trigger
	Neighbors        Target = "neighbors"
	ChosenNeighbors  Target = "chosen-neighbors"
	OwnHand          Target = "own-hand"
	EnemyHand        Target = "enemy-hand"
	OwnDeck          Target = "own-deck"
	EnemyDeck        Target = "enemy-deck"
	OwnAfterlife     Target = "own-afterlife"
	EnemyAfterlife   Target = "enemy-afterlife"
	OwnGone          Target = "own-gone"
	EnemyGone        Target = "enemy-gone"
	OwnAuras         Target = "own-auras"
	EnemyAuras       Target = "enemy-auras"
	SubjectNeighbors Target = "subject-neighbors"
	Affected         Target = "affected" // by the effect before
	TurnPlays        Target = "turn-plays"
	TurnArrivals     Target = "turn-arrivals"
	TurnDeaths       Target = "turn-deaths"
)

const ours, theirs, both = vocabulary.Own, vocabulary.Enemy, vocabulary.Both

var targetWords = []ability.Target{
	{
		Name:    string(OwnBeings),
		Sorts:   ability.Creature,
		Sides:   ours,
		Text:    "each of your beings",
		IsGroup: true,
	},
	{
		Name:     string(OtherBeings),
		Sorts:    ability.Creature,
		Sides:    ours,
		Anchor:   ability.Self,
		Relation: ability.Apart,
		Text:     "each of your other beings",
		IsGroup:  true,
	},
	{
		Name:    string(EnemyBeings),
		Sorts:   ability.Creature,
		Sides:   theirs,
		Text:    "each enemy being",
		IsGroup: true,
	},
	{
		Name:    string(AllBeings),
		Sorts:   ability.Creature,
		Sides:   both,
		Text:    "every being",
		IsGroup: true,
	},
	{
		Name:    string(Heroic),
		Sorts:   ability.Creature,
		Sides:   ours,
		State:   isHeroicBeing,
		Text:    "your Heroic being",
		Noun:    "Heroic being",
		IsGroup: true,
	},
	{
		Name:   string(AnyBeing),
		Sorts:  ability.Creature,
		Sides:  both,
		Chosen: true,
		Text:   "a being",
	},
	{
		Name:   string(OwnBeing),
		Sorts:  ability.Creature,
		Sides:  ours,
		Chosen: true,
		Text:   "one of your beings",
	},
	{
		Name:   string(EnemyBeing),
		Sorts:  ability.Creature,
		Sides:  theirs,
		Chosen: true,
		Text:   "an enemy being",
	},
	{
		Name:   string(EnemyAura),
		Sorts:  ability.Fixture,
		Sides:  theirs,
		Chosen: true,
		Text:   "an enemy aura",
	},
	{
		Name:   string(AfterlifeBeing),
		Sorts:  ability.Loose | ability.Creature,
		Sides:  ours,
		Chosen: true,
		Pile:   ability.Discards,
		Text:   "a being of your Afterlife",
		Noun:   "being",
		Where:  "your Afterlife",
	},
	{
		Name:   string(AfterlifeCard),
		Sorts:  ability.Loose,
		Sides:  ours,
		Chosen: true,
		Pile:   ability.Discards,
		Text:   "a card of your Afterlife",
		Where:  "your Afterlife",
	},
	{Name: string(Self), Sorts: ability.Creature, Sides: ours, Anchor: ability.Self, Text: "this card"},
	{Name: string(Owner), Sorts: ability.Player, Sides: ours, Text: "you"},
	{Name: string(Opponent), Sorts: ability.Player, Sides: theirs, Text: "the opponent"},
	{
		Name:    string(BothPlayers),
		Sorts:   ability.Player,
		Sides:   both,
		Text:    "both players",
		IsGroup: true,
	},
	{
		Name:   string(BeingOrPlayer),
		Sorts:  anyone,
		Sides:  both,
		Chosen: true,
		Text:   "a being or player",
	},
	{
		Name:    string(Allies),
		Sorts:   anyone,
		Sides:   ours,
		Text:    "you and each of your beings",
		IsGroup: true,
	},
	{
		Name:    string(Enemies),
		Sorts:   anyone,
		Sides:   theirs,
		Text:    "the opponent and each enemy being",
		IsGroup: true,
	},
	{
		Name:    string(Everyone),
		Sorts:   anyone,
		Sides:   both,
		Text:    "every being and player",
		IsGroup: true,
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
		IsGroup:  true,
	},
	{
		Name:     string(ChosenNeighbors),
		Sorts:    ability.Creature,
		Sides:    both,
		Anchor:   ability.Choice,
		Relation: ability.Beside,
		Text:     "the chosen target's neighbors",
		IsGroup:  true,
	},
	ability.OwnHand,
	ability.EnemyHand,
	ability.OwnDeck,
	ability.EnemyDeck,
	ability.PileTarget(string(OwnAfterlife), ability.Discards, ours, "your Afterlife"),
	ability.PileTarget(string(EnemyAfterlife), ability.Discards, theirs, "the opponent's Afterlife"),
	ability.OwnGone,
	ability.EnemyGone,
	{Name: string(OwnAuras), Sorts: ability.Fixture, Sides: ours, Text: "each of your auras", IsGroup: true},
	{Name: string(EnemyAuras), Sorts: ability.Fixture, Sides: theirs, Text: "each enemy aura", IsGroup: true},
	ability.SubjectNeighbors,
	ability.AllAffected,
	ability.PlayedThisTurn,
	ability.ArrivedThisTurn,
	ability.DiedThisTurn,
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
