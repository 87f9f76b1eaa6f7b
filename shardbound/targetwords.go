package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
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
	Subject        Target = "subject" // of the effect's When
	OwnTraps       Target = "own-traps"
	EnemyTraps     Target = "enemy-traps"
	AllTraps       Target = "all-traps"
	OwnHand        Target = "own-hand"
	EnemyHand      Target = "enemy-hand"
	OwnDeck        Target = "own-deck"
	EnemyDeck      Target = "enemy-deck"
	OwnDustCards   Target = "own-dust"
	EnemyDustCards Target = "enemy-dust"
	AllDustCards   Target = "either-dust"
	OwnFusionDeck  Target = "own-fusion-deck"
	OwnGone        Target = "own-gone"
	EnemyGone      Target = "enemy-gone"
	Affected       Target = "affected" // by the effect before
	TurnPlays      Target = "turn-plays"
	TurnArrivals   Target = "turn-arrivals"
	TurnDeaths     Target = "turn-deaths"
)

type targetWord struct {
	ability.Target
	// on, unless nil, has the kinds of card on which it may stand.
	on []Kind
}

func (w targetWord) Word() Target { return Target(w.Name) }

const ours, theirs, both = vocabulary.Own, vocabulary.Enemy, vocabulary.Both

var targetWords = []targetWord{
	{Target: ability.Target{
		Name:   string(AnyCreature),
		Sorts:  ability.Creature,
		Sides:  both,
		Chosen: true,
		Text:   "a creature",
	}},
	{Target: ability.Target{
		Name:   string(OwnCreature),
		Sorts:  ability.Creature,
		Sides:  ours,
		Chosen: true,
		Text:   "one of your creatures",
	}},
	{Target: ability.Target{
		Name:   string(EnemyCreature),
		Sorts:  ability.Creature,
		Sides:  theirs,
		Chosen: true,
		Text:   "an enemy creature",
	}},
	{Target: ability.Target{
		Name:   string(EnemyDefender),
		Sorts:  ability.Creature,
		Sides:  theirs,
		Chosen: true,
		State:  inDefense,
		Text:   "an enemy defender",
		Noun:   "defender",
	}},
	{Target: ability.Target{
		Name:   string(OwnFusion),
		Sorts:  ability.Creature,
		Sides:  ours,
		Chosen: true,
		State:  isFused,
		Text:   "one of your Fusion creatures",
		Noun:   "Fusion creature",
	}},
	{Target: ability.Target{
		Name:    string(AllCreatures),
		Sorts:   ability.Creature,
		Sides:   both,
		Text:    "every creature",
		IsGroup: true,
	}},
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
		Name:    string(EnemyDefenders),
		Sorts:   ability.Creature,
		Sides:   theirs,
		State:   inDefense,
		Text:    "each enemy defender",
		Noun:    "defender",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:    string(EnemyAttackers),
		Sorts:   ability.Creature,
		Sides:   theirs,
		State:   inAttack,
		Text:    "each enemy in attack position",
		Noun:    "attack-position creature",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:   string(Self),
		Sorts:  ability.Creature,
		Sides:  ours,
		Anchor: ability.Self,
		Text:   "this creature",
	}, on: creatureKinds},
	{Target: ability.Target{
		Name:   string(Intruder),
		Sorts:  ability.Creature,
		Sides:  theirs,
		Anchor: ability.Subject,
		Text:   "that enemy",
	}, on: []Kind{TrapCard}},
	{Target: ability.Target{
		Name:   string(EnemyTrap),
		Sorts:  ability.Fixture,
		Sides:  theirs,
		Chosen: true,
		Text:   "a set enemy trap",
	}},
	{Target: ability.Target{Name: string(Owner), Sorts: ability.Player, Sides: ours, Text: "you"}},
	{Target: ability.Target{Name: string(Opponent), Sorts: ability.Player, Sides: theirs, Text: "the opponent"}},
	{Target: ability.Target{
		Name:    string(BothBinders),
		Sorts:   ability.Player,
		Sides:   both,
		Text:    "both Binders",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:      string(Strongest),
		Sorts:     ability.Loose,
		Sides:     ours,
		Chosen:    true,
		Pile:      ability.Discards,
		Choosable: revivable,
		Text:      "the strongest creature in your Dust",
	}},
	{Target: ability.Target{
		Name:      string(HandOrField),
		Sorts:     ability.Loose,
		Sides:     ours,
		Chosen:    true,
		Pile:      ability.SideDeck,
		Choosable: fusibleFrom(HandOrField),
		Text:      "your hand or field",
	}},
	{Target: ability.Target{
		Name:      string(OwnDust),
		Sorts:     ability.Loose,
		Sides:     ours,
		Chosen:    true,
		Pile:      ability.SideDeck,
		Choosable: fusibleFrom(OwnDust),
		Text:      "your Dust",
	}},
	{Target: ability.Target{
		Name:   string(Subject),
		Sorts:  anyone,
		Sides:  both,
		Anchor: ability.Subject,
		Text:   "the subject of the trigger",
	}},
	{Target: ability.Target{
		Name:    string(OwnTraps),
		Sorts:   ability.Fixture,
		Sides:   ours,
		Text:    "each of your set traps",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:    string(EnemyTraps),
		Sorts:   ability.Fixture,
		Sides:   theirs,
		Text:    "each set enemy trap",
		IsGroup: true,
	}},
	{Target: ability.Target{
		Name:    string(AllTraps),
		Sorts:   ability.Fixture,
		Sides:   both,
		Text:    "every set trap",
		IsGroup: true,
	}},
	{Target: ability.OwnHand},
	{Target: ability.EnemyHand},
	{Target: ability.OwnDeck},
	{Target: ability.EnemyDeck},
	{Target: ability.PileTarget(string(OwnDustCards), ability.Discards, ours, "your Dust")},
	{Target: ability.PileTarget(string(EnemyDustCards), ability.Discards, theirs, "the opponent's Dust")},
	{Target: ability.PileTarget(string(AllDustCards), ability.Discards, both, "either Dust")},
	{Target: ability.PileTarget(string(OwnFusionDeck), ability.SideDeck, ours, "your Fusion Deck")},
	{Target: ability.OwnGone},
	{Target: ability.EnemyGone},
	{Target: ability.AllAffected},
	{Target: ability.PlayedThisTurn},
	{Target: ability.ArrivedThisTurn},
	{Target: ability.HistoryTarget(string(TurnDeaths), ability.TurnDeaths, "that went from the field to the Dust this turn")},
}
