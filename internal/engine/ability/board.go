package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// A Board is a game in progress, as its interpreter reads and changes it. The game also tells
// the interpreter of each card that enters or leaves a place: see inplay.go.
type Board interface {
	// Active returns whose turn it is.
	Active() core.Player
	// Pile returns one of a side's, and Memory what is known of the hidden ones. Only a game that has
	// words for piles is asked.
	Pile(side core.Player, pile Pile) *zones.Pile
	Memory(side core.Player) *zones.Memory
	// Table returns the game as package unknown reads it.
	Table() unknown.Table

	// Stat returns a number of a player, or the attack, health or wounds of a creature in play.
	// At the sight Bare, an attack may be below 0.
	Stat(r Ref, slot Slot, sight Sight) int32
	// Keywords returns those of a creature in play.
	Keywords(r Ref, sight Sight) Keywords
	// UsedUp returns the keywords that such a creature has had its one use of.
	UsedUp(r Ref) Keywords
	// States returns those of a player or a card in play.
	States(r Ref) States
	// Owner returns whose card one in play is.
	Owner(r Ref) core.Player
	// Learn comes before a set card is seen, in the game of a question.
	Learn(r Ref)

	// Do does a deed by the game's own code. The act is good until the next begins.
	Do(a *Act)
	// Move moves or copies a card by the game's rules on its zones. It returns what the card then is, or nothing.
	Move(m Move) Ref
	// Strike has a creature strike a creature or a player, outside an attack.
	Strike(by, victim Ref)
	// EndBuffs ends the game's own timed changes of a creature's attack, which is about to be set.
	EndBuffs(r Ref)
	// Harm deals damage that has been worked out, and returns how much was taken.
	Harm(victim Ref, amount int32, rule core.RuleID) int32
	// Settle follows each effect. It checks for deaths, and for a winner.
	Settle()
	// Spend follows a use that is marked Spent.
	Spend(owner core.Player, card cardset.ID, self Ref)
}

// Keywords are a set of a game's.
type Keywords uint16

// Has reports whether the sets have a keyword in common.
func (k Keywords) Has(some Keywords) bool { return k&some != 0 }

// A Sight is how much of the passive effects a reading takes in. A passive effect sees less
// than it changes, so that none depends on itself.
type Sight uint8

// The sights.
const (
	Whole      Sight = iota
	WithStats        // of the passive effects, only those on health and attack
	WithHealth       // only those on health
	Bare             // none of them
)

// An Act is one effect on one of the things that it reaches.
type Act struct {
	// Own is that of the [Effect].
	Own  any
	Rule core.RuleID
	By   Dealer
	On   Ref
	// Amount and Health have their count worked out.
	Amount, Health int32
	Brings         cardset.ID
	// Ends says that the effect has lasted its time, and is to be undone.
	Ends bool
	// Record is for [Interpreter.Made].
	Record Record
}

// A Dealer is the card behind an effect or an attack. The zero value is no card, as for a poison.
type Dealer struct {
	Card  cardset.ID
	Owner core.Player
	// Given says that the effect is attached, and so no longer a spell's.
	Given bool
	// Serial is that of a card in play.
	Serial uint32
}

// Code is what a deed does to each sort of thing, in a game G whose form of an act is A.
type Code[G, A any] struct{ Creature, Player, Fixture, Vacancy, Loose func(G, A) }

// For returns the code for one sort, or nil.
func (c *Code[G, A]) For(sort Sorts) func(G, A) {
	switch sort {
	case Creature:
		return c.Creature
	case Player:
		return c.Player
	case Fixture:
		return c.Fixture
	case Vacancy:
		return c.Vacancy
	}
	return c.Loose
}

// Sorts returns those for which there is code.
func (c *Code[G, A]) Sorts() (sorts Sorts) {
	for sort := Creature; sort <= Loose; sort <<= 1 {
		if c.For(sort) != nil {
			sorts |= sort
		}
	}
	return sorts
}
