package wyrdstone

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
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
	Owner            Target = "owner"
	Opponent         Target = "opponent"
	BothMages        Target = "both"
	OwnCreatures     Target = "own-creatures"
	EnemyCreatures   Target = "enemy-creatures"
	AllCreatures     Target = "all-creatures"
	LeftmostAlly     Target = "leftmost-ally"
	LeftmostEnemy    Target = "leftmost-enemy"
	Self             Target = "self"
	Facing           Target = "facing"
	Neighbors        Target = "neighbors"
	Subject          Target = "subject" // of the trigger
	ChosenNeighbors  Target = "chosen-neighbors"
	ChosenFacing     Target = "chosen-facing"
	SubjectNeighbors Target = "subject-neighbors"
	Allies           Target = "allies" // the owner and their creatures
	Enemies          Target = "enemies"
	Affected         Target = "affected" // by the effect before
	TurnPlays        Target = "turn-plays"
	TurnArrivals     Target = "turn-arrivals"
	TurnDeaths       Target = "turn-deaths"
)

// The targets of Summon.
const (
	EmptyLane       Target = "empty-lane" // the leftmost
	OwnLane         Target = "own-lane"   // the one it died in
	EmptyLanes      Target = "empty-lanes"
	OtherEmptyLanes Target = "other-empty-lanes" // than its own
	EmptyNeighbors  Target = "empty-neighbors"
	EnemyEmptyLanes Target = "enemy-empty-lanes"
	ChosenLane      Target = "chosen-lane"  // once the chosen creature has left it
	SubjectLane     Target = "subject-lane" // likewise
)

type targetWord struct {
	ability.Target
	// stands, unless nil, says on which effects it may stand.
	stands func(Kind, Trigger) bool
}

func (w targetWord) Word() Target { return Target(w.Name) }

const ours, theirs, both = vocabulary.Own, vocabulary.Enemy, vocabulary.Both

func onPlayed(kind Kind, when Trigger) bool { return kind.isPlayed() || when == Replace }
func onCreature(kind Kind, _ Trigger) bool  { return kind.isCreature() }
func onLiving(kind Kind, when Trigger) bool { return kind.isCreature() && !onDeath(kind, when) }
func onDeath(_ Kind, when Trigger) bool     { return when == OnDeath || when == Slain }

var targetWords = []targetWord{
	{Target: ability.Target{
		Name:    string(OwnCreatures),
		Sorts:   ability.Creature,
		Sides:   ours,
		Text:    "each of your creatures",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:    string(EnemyCreatures),
		Sorts:   ability.Creature,
		Sides:   theirs,
		Text:    "each enemy creature",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:    string(AllCreatures),
		Sorts:   ability.Creature,
		Sides:   both,
		Text:    "every creature",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:     string(LeftmostAlly),
		Sorts:    ability.Creature,
		Sides:    ours,
		Leftmost: true,
		Text:     "your leftmost creature",
	}},
	{Target: ability.Target{
		Name:     string(LeftmostEnemy),
		Sorts:    ability.Creature,
		Sides:    theirs,
		Leftmost: true,
		Text:     "the leftmost enemy creature",
	}},
	{Target: ability.Target{
		Name:   string(AnyCreature),
		Sorts:  ability.Creature,
		Sides:  both,
		Chosen: true,
		Text:   "a creature",
	}, stands: onPlayed},
	{Target: ability.Target{
		Name:   string(OwnCreature),
		Sorts:  ability.Creature,
		Sides:  ours,
		Chosen: true,
		Text:   "one of your creatures",
	}, stands: onPlayed},
	{Target: ability.Target{
		Name:   string(EnemyCreature),
		Sorts:  ability.Creature,
		Sides:  theirs,
		Chosen: true,
		Text:   "an enemy creature",
	}, stands: onPlayed},
	{Target: ability.Target{
		Name:     string(Facing),
		Sorts:    ability.Creature,
		Sides:    theirs,
		Anchor:   ability.Self,
		Relation: ability.Facing,
		Text:     "the facing creature",
	}, stands: onCreature},
	{Target: ability.Target{
		Name:     string(Neighbors),
		Sorts:    ability.Creature,
		Sides:    ours,
		Anchor:   ability.Self,
		Relation: ability.Beside,
		Text:     "its neighbors",
		IsGroup:  true,
	}, stands: onCreature},
	{Target: ability.Target{
		Name:   string(Self),
		Sorts:  ability.Creature,
		Sides:  ours,
		Anchor: ability.Self,
		Text:   "this creature",
	}, stands: onLiving},
	{Target: ability.Target{Name: string(Owner), Sorts: ability.Player, Sides: ours, Text: "you"}},
	{Target: ability.Target{Name: string(Opponent), Sorts: ability.Player, Sides: theirs, Text: "the opponent"}},
	{Target: ability.Target{Name: string(BothMages), Sorts: ability.Player, Sides: both, Text: "both mages", IsGroup: true}},
	{Target: ability.Target{
		Name:     string(EmptyLane),
		Sorts:    ability.Vacancy,
		Sides:    ours,
		Leftmost: true,
		Text:     "your leftmost empty lane",
	}},
	{Target: ability.Target{
		Name:     string(OwnLane),
		Sorts:    ability.Vacancy,
		Sides:    ours,
		Anchor:   ability.Self,
		Relation: ability.Under,
		Text:     "its lane",
	}, stands: onDeath},
	{Target: ability.Target{
		Name:   string(Subject),
		Sorts:  anyone,
		Sides:  both,
		Anchor: ability.Subject,
		Text:   "the subject of the trigger",
	}},
	{Target: ability.Target{
		Name:     string(ChosenNeighbors),
		Sorts:    ability.Creature,
		Sides:    both,
		Anchor:   ability.Choice,
		Relation: ability.Beside,
		Text:     "the chosen target's neighbors",
		IsGroup:  true,
	}, stands: onPlayed},
	{Target: ability.Target{
		Name:    string(EmptyLanes),
		Sorts:   ability.Vacancy,
		Sides:   ours,
		Text:    "each of your empty lanes",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:     string(OtherEmptyLanes),
		Sorts:    ability.Vacancy,
		Sides:    ours,
		Anchor:   ability.Self,
		Relation: ability.Apart,
		Text:     "each of your other empty lanes",
		IsGroup:  true,
	}, stands: onCreature},
	{Target: ability.Target{
		Name:     string(EmptyNeighbors),
		Sorts:    ability.Vacancy,
		Sides:    ours,
		Anchor:   ability.Self,
		Relation: ability.Beside,
		Text:     "each empty lane beside it",
		IsGroup:  true,
	}, stands: onCreature},
	{Target: ability.Target{
		Name:    string(EnemyEmptyLanes),
		Sorts:   ability.Vacancy,
		Sides:   theirs,
		Text:    "each of the opponent's empty lanes",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:     string(ChosenLane),
		Sorts:    ability.Vacancy,
		Sides:    both,
		Anchor:   ability.Choice,
		Relation: ability.Under,
		Text:     "the chosen creature's lane",
	}, stands: onPlayed},
	{Target: ability.Target{
		Name:     string(SubjectLane),
		Sorts:    ability.Vacancy,
		Sides:    both,
		Anchor:   ability.Subject,
		Relation: ability.Under,
		Text:     "that creature's lane",
	}},
	{Target: ability.Target{
		Name:     string(ChosenFacing),
		Sorts:    ability.Creature,
		Sides:    both,
		Anchor:   ability.Choice,
		Relation: ability.Facing,
		Text:     "the creature that faces the chosen one",
	}, stands: onPlayed},
	{Target: ability.SubjectNeighbors},
	{Target: ability.Target{
		Name:    string(Allies),
		Sorts:   anyone,
		Sides:   ours,
		Text:    "you and each of your creatures",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:    string(Enemies),
		Sorts:   anyone,
		Sides:   theirs,
		Text:    "the opponent and each enemy creature",
		IsGroup: true,
	}},
	{Target: ability.AllAffected},
	{Target: ability.PlayedThisTurn},
	{Target: ability.ArrivedThisTurn},
	{Target: ability.DiedThisTurn},
}
