package ability

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Language is what the parts can say in one game.
type Language struct {
	// Creature, Player and Fixture are the game's nouns. The first is also a kind of card.
	Creature, Player, Fixture string
	// Playable is the noun for a card that can be played, if that is not "card".
	Playable string
	// Life is the word for what damage takes.
	Life string
	// Zone is the key of a side's cards in play.
	Zone string
	// TrapZone, unless empty, is the key of those in the places from FirstTrap on.
	TrapZone  string
	FirstTrap int
	// Kinds are those of AllKinds that a pile can have, and Held those that an effect can add to a hand.
	AllKinds, Kinds, CreatureKinds, Held []parts.Word
	// Keywords have the flag 1 shifted by their index.
	Keywords []parts.Word
	// Elements are free text if nil, and meaningless if empty.
	Elements []parts.Word
	// Targets are those that a count can be of.
	Targets []Target
	Stats   []Stat
	States  []State
	// Destinations are the words of "to".
	Destinations []Destination
	// Lacks has the keys of the parts that the game does without.
	Lacks []string
	// PositionKeys are those of a position that only the parts and their words bring about.
	PositionKeys []string
	// HasLanes says that a creature keeps its place, and has its neighbors by that.
	HasLanes bool
	// Asks says that any effect can stop for a choice, of its target too. A card that has begun then goes on
	// though it leaves play, and what has left is read as printed.
	Asks  bool
	Rules Rules
}

// Rules are the rulings that the interpreter's own events cite.
type Rules struct{ Chance, Damage, Lasting, Trigger, Shuffle, Room, Asking, Looking, Moving, Attachments core.RuleID }

// Moments are a set of the times at which effects happen.
type Moments uint32

// The moments. "Any" is of another card's doing; the rest of that kind are of the card's own.
const (
	Played Moments = 1 << iota
	Activated
	Passive
	Setup
	TurnStart
	TurnEnd
	EnemyTurnStart
	EnemyTurnEnd
	EnergyChange

	Summoned
	Died
	Left
	Discarded
	Damaged
	DealtDamage
	Killed
	Attacking
	Attacked
	Fought
	TurnedToAttack
	TurnedToDefense
	Equipped
	Detached

	AllyDied
	EnemyDied
	AnySummoned
	AnyPlayed
	AnyDamaged
	AnyHealed
	AnyDiscarded
	AnyPlaying
)

// Has reports whether the sets have a moment in common.
func (m Moments) Has(some Moments) bool { return m&some != 0 }

// A Trigger is what a "when" word means.
type Trigger struct {
	Name, Text, Doc string
	Moments         Moments
	// Subject is what its event can be about, if anything.
	Subject Sorts
	// HasAmount says that the event has a number, and OfDamage that this is damage.
	HasAmount, OfDamage bool
	// OfItself keeps it to creatures.
	OfItself bool
	// Event and Sentence, unless empty, announce it in place of a plain "trigger".
	Event, Sentence string
}

// Modifiers are a set of what deeds do for as long as they are in force.
type Modifiers uint32

// The modifiers.
const (
	Bonus   Modifiers = 1 << iota // to attack and health; once compiled, to attack
	Base                          // in place of the printed attack
	Grant                         // of a keyword
	Prevent                       // this and the next four are of damage
	Cap
	Amplify
	Expose
	Redirect
	Cost
	Bar
	Attach
	Control
	Stun
	Skip
	Ward // against being chosen
	Aim  // of a creature's strikes
	healthBonus
	// tally marks the note of how often an effect has happened in this turn.
	tally
	// readsPlay marks a change of stats that can depend on any card in play.
	readsPlay
	// These are the stages in which a creature is worked out. Among the modifiers of a passive
	// effect, one marks a change that can come or go while no card does.
	HealthStage
	AttackStage
	KeywordStage

	allStages = HealthStage | AttackStage | KeywordStage
	ofDamage  = Prevent | Cap | Amplify | Expose | Redirect
	ofStats   = Bonus | healthBonus | Base | Grant
)

// Has reports whether the sets have a modifier in common.
func (m Modifiers) Has(some Modifiers) bool { return m&some != 0 }

// CanBePassive reports whether a card can have it while in play.
func (m Modifiers) CanBePassive() bool { return m.Has(ofStats | ofDamage | Cost | Bar | Ward | Aim) }

// A Deed is what a "do" word means.
type Deed struct {
	Name, Text, Doc string
	// Standing, unless empty, is its text as a passive effect, and OnPlayer that for a player.
	Standing, OnPlayer string
	Amount             vocabulary.Number
	Modifies           Modifiers
	// On is what it can be in force on, where the game has no code for it.
	On Sorts
	// Brings says that it takes "card" or "tagged", and Sets that an amount of 0 does something.
	Brings, Sets bool
	// ToHand says that it brings a card to a hand, and not a creature into play.
	ToHand bool
	// OfCreatures keeps it to the creatures among a pile's cards.
	OfCreatures bool
	// Rolls says that its code uses chance.
	Rolls bool
	// Needs, unless 0, is a state without which it would not change a creature.
	Needs States
	// Route says where it moves or copies a card, if it does.
	Route Route
	// Reaches is what the interpreter can do it to, without code of the game's. Task says what it then does.
	Reaches Sorts
	task    task
	// Custom, unless nil, is a program's own code for it.
	Custom func(*Call)
}

// A task is a deed that the interpreter does itself.
type task uint8

const (
	choosing task = iota + 1
	looking
	showing
	striking
	detaching
	losing
)

// Reaching returns one of this package's deeds for a game in which it can be done to some sorts of thing.
func (d Deed) Reaching(sorts Sorts) Deed {
	d.Reaches = sorts
	return d
}

// ActsOn returns the sorts of thing that it can act on, given those for which the game has code.
func (d *Deed) ActsOn(coded Sorts) Sorts { return d.On | d.Reaches | coded }

// hasCode reports whether the game does it, unless it is to last a stated time.
func (d *Deed) hasCode() bool { return d.On == 0 }

// InForceOn returns one of this package's deeds for a game in which it can be on some sorts of thing.
func (d Deed) InForceOn(sorts Sorts) Deed {
	d.On = sorts
	return d
}

// An Anchor is the thing that a target word counts from.
type Anchor uint8

// The anchors.
const (
	Self Anchor = iota + 1
	Choice
	Subject
	Each
	Affected // all that the effect before has reached
)

// A Relation is how a thing stands to an anchor.
type Relation uint8

// The relations.
const (
	Itself Relation = iota
	Beside
	Facing
	Under // its lane
	Apart // any but itself
)

// A Target is what a "target" word means.
type Target struct {
	Name, Text string
	// Noun, unless empty, is what one of its things is called. Where is its pile, or what its cards have done.
	Noun, Where string
	// IsGroup says that it can name more than one thing.
	IsGroup  bool
	Sorts    Sorts
	Sides    vocabulary.Sides
	Pile     Pile
	Chosen   bool
	Anchor   Anchor
	Relation Relation
	// State is one that each of its things has.
	State    States
	Leftmost bool
	// Choosable, unless nil, narrows the cards of a side's pile by a rule of the game's.
	Choosable func(b Board, side core.Player) zones.Indexes
}

// Word implements vocabulary.Row.
func (t Target) Word() parts.Word { return parts.Word(t.Name) }

func (t *Target) isAnchor() bool { return t.Anchor != 0 && t.Relation == Itself }

// A Slot is where a thing has one of its numbers.
type Slot uint8

// The slots of all games. A game numbers its own from OwnSlots.
const (
	Attack Slot = iota
	Health
	Wounds
	PrintedAttack
	Price
	Attachments
	OwnSlots
	slots = OwnSlots + 6
)

// Numbers are those of a thing, by slot.
type Numbers [slots]int32

// A Stat is a number that a count or a filter can read.
type Stat struct {
	Name parts.Word
	// OfPlayer, unless empty, is its Text for a player.
	Text, OfPlayer string
	// Noun, unless empty, is one of the things that it counts of its owner's.
	Noun string
	Slot Slot
	Of   Sorts
}

// Word implements vocabulary.Row.
func (s Stat) Word() parts.Word { return s.Name }

// States are a set of the things that can be true of a creature, numbered by its game.
type States uint16

// A State is a word that a filter can ask for: a flag, or else a relation to an anchor.
type State struct {
	Name parts.Word
	// Text follows "that is". Adjective and Opposite, unless empty, go before a noun that is so, or is not.
	Text, Adjective, Opposite string
	Flag                      States
	// isPlain marks the state that is read of the card as printed.
	isPlain  bool
	Anchor   Anchor
	Relation Relation
}

// Word implements vocabulary.Row.
func (s State) Word() parts.Word { return s.Name }

// A Card is a game's card, in the terms of this package.
type Card struct {
	Name, Kind, Element string
	// IsFixture says that it stays in play, and is no creature.
	IsCreature, IsFixture bool
	Tags                  []parts.Word
	// Numbers and Keywords are as printed.
	Numbers  Numbers
	Keywords Keywords
	Effects  []Effect
}

// An Effect is one of a card's effects, with its words looked up.
type Effect struct {
	*parts.Parts
	When   *Trigger
	Do     *Deed
	Target *Target
	// ActsOn is all that the deed can act on, by the game's code or by being in force.
	ActsOn Sorts
	// Amount is also the attack of a bonus.
	Amount, Health int
	Keyword        Keywords
	// Brings is the name under "card".
	Brings string
	// Blanks fill the texts of its words, but for those that a part changes.
	Blanks func() vocabulary.Blanks
	// Own is the game's own form of it, which comes back in each [Act].
	Own any
}

// The targets of a count that are no game's.
var (
	theChosen = &Target{Sorts: Creature | Player | Loose, Sides: vocabulary.Both, Anchor: Choice}
	eachOne   = &Target{Sorts: Creature | Player | Loose, Sides: vocabulary.Both, Anchor: Each}
)

func (l *Language) target(name parts.Word) *Target {
	switch name {
	case ofChosen:
		return theChosen
	case ofEach:
		return eachOne
	}
	return vocabulary.Find(l.Targets, name)
}

func (l *Language) stat(name parts.Word) *Stat   { return vocabulary.Find(l.Stats, name) }
func (l *Language) state(name parts.Word) *State { return vocabulary.Find(l.States, name) }

// AsWords returns some of a game's own words as those of the parts.
func AsWords[W ~string](own ...W) []parts.Word {
	words := make([]parts.Word, len(own))
	for i, word := range own {
		words[i] = parts.Word(word)
	}
	return words
}

// TargetsOf returns the targets of a game's rows.
func TargetsOf[Row any](rows []Row, target func(Row) Target) (targets []Target) {
	for _, row := range rows {
		targets = append(targets, target(row))
	}
	return targets
}

// Flags returns some keywords as a set, given all of their game's.
func Flags[W comparable](all []W, keywords ...W) (flags Keywords) {
	for _, keyword := range keywords {
		if i := slices.Index(all, keyword); i >= 0 {
			flags |= 1 << i
		}
	}
	return flags
}
