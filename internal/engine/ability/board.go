package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A Board is a game in progress, as its table reads and changes it.
type Board interface {
	// Active returns whose turn it is.
	Active() core.Player
	// Places returns how many a side has, and At what is in one: the zero Ref for nothing.
	Places(side core.Player) int
	At(side core.Player, place int) Ref
	// Equipment returns the cards whose abilities a player has, such as a hero.
	Equipment(side core.Player) []cardset.ID
	// Pile returns a pile's own cards, with its top last.
	Pile(side core.Player, pile Pile) []cardset.ID
	// Look returns what a player or a card in play is now, given what is printed on it.
	Look(r Ref, printed Thing, sight Sight) Thing

	// Do does a deed by the game's own code.
	Do(a Act)
	// Harm deals damage that has been worked out, and returns how much was taken.
	Harm(victim Ref, amount int32, rule core.RuleID) int32
	// Settle follows each effect. It checks for deaths, and for a winner.
	Settle()
	// Wait keeps a trigger until its turn has come to be performed.
	Wait(u Use)
	// Done follows each use of the table's queue.
	Done(u Use)
}

// Sorts are a set of the sorts of thing that an effect can reach.
type Sorts uint8

// The sorts.
const (
	Creature Sorts = 1 << iota
	Player
	Fixture // any other card in play, such as an aura or a trap
	Vacancy // an empty lane
	Loose   // a card that is not in play
)

// Has reports whether the sets have a sort in common.
func (s Sorts) Has(some Sorts) bool { return s&some != 0 }

// A Pile is a zone of cards that are not in play.
type Pile uint8

// The piles.
const (
	Hand Pile = iota + 1
	Deck
	Discards // whatever the game calls it
)

func (p Pile) isHidden() bool { return p == Hand || p == Deck }

// A Ref names a thing. The zero value is nothing.
type Ref struct {
	Sort Sorts
	Side core.Player
	// Place is that of a card in play, and Lane the one by which it has neighbors.
	Place, Lane int8
	// Pile is that of a loose card, if it is in one.
	Pile Pile
	// Hidden says that it is face-down, and Mute that it has lost its abilities.
	Hidden, Mute bool
	Card         cardset.ID
	// Serial tells a card in play from any other, wherever it goes.
	Serial uint32
	// last is its attack and health when it was last seen, if it has been remembered.
	last       [Health + 1]int32
	remembered bool
}

// PlayerRef returns a player as a thing.
func PlayerRef(p core.Player) Ref { return Ref{Sort: Player, Side: p} }

// CardRef returns a card of p's that is not in play.
func CardRef(p core.Player, card cardset.ID) Ref { return Ref{Sort: Loose, Side: p, Card: card} }

// is reports whether two refs name the same player, or the same card in play.
func (r Ref) is(other Ref) bool {
	if r.Sort == Player {
		return other.Sort == Player && r.Side == other.Side
	}
	return r.Serial != 0 && r.Serial == other.Serial
}

// at returns a thing as an event's place. One that has none is its player.
func (r Ref) at() referee.Place {
	if r.Sort.Has(Creature | Fixture | Vacancy) {
		return referee.At(r.Side, int(r.Place))
	}
	return referee.AtPlayer(r.Side)
}

// Keywords are a set of a game's.
type Keywords uint16

// A Thing is what can be read of a creature, a player or a card.
type Thing struct {
	Numbers [slots]int32
	// Deficit is how far below 0 its attack would be without its floor.
	Deficit  int32
	States   States
	Keywords Keywords
}

// A Sight is how much of the passive effects a look takes in. A passive effect sees less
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
	// Own is that of the effect's draft.
	Own  any
	Rule core.RuleID
	By   Dealer
	On   Ref
	// Amount and Health have their count worked out.
	Amount, Health int32
	Brings         cardset.ID
	// Ends says that the effect has lasted its time, and is to be undone.
	Ends bool
}

// AsDealer returns a card in play as the one behind an attack.
func (r Ref) AsDealer() Dealer { return Dealer{Card: r.Card, Owner: r.Side, Serial: r.Serial} }

// A Dealer is the card behind an effect or an attack. The zero value is no card, as for a poison.
type Dealer struct {
	Card  cardset.ID
	Owner core.Player
	// Given says that the effect is attached, and so no longer a spell's.
	Given bool
	// Serial is that of a card in play.
	Serial uint32
}
