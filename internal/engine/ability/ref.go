package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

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
	SideDeck // such as a Fusion Deck
	Gone     // the cards that have left the game
	// These are no zones, but lists of what has happened in this turn: see history.go.
	TurnPlays
	TurnArrivals
	TurnDeaths
)

func (p Pile) isHidden() bool { return p == Hand || p == Deck || p == SideDeck }

func (p Pile) isHistory() bool { return p >= TurnPlays }

// A Ref names a thing. Nothing is its zero value. It is one word, as the rules pass it everywhere:
// from the lowest byte, its index with the flags below, its sort, its card (two) and its serial (four).
// For a loose card, the pile stands for the place.
type Ref uint64

// Nothing is no thing.
const Nothing Ref = 0

func refOf(sort Sorts, index uint8, card cardset.ID, serial uint32) Ref {
	return Ref(index) | Ref(sort)<<8 | Ref(card)<<16 | Ref(serial)<<32
}

// Each side has 16 indexes: its player's, and then one for each place.
const (
	perSide = 16
	indexes = 2 * perSide
)

const (
	faceDown Ref = indexes << iota
	silenced
)

// indexOf returns that of a side's place, or of its player for the place -1.
func indexOf(side core.Player, place int) uint8 {
	return (uint8(side)*perSide + uint8(place+1)) % indexes
}

// PlayerRef returns a player as a thing.
func PlayerRef(p core.Player) Ref { return Ref(Player)<<8 | Ref(p%2)*perSide }

// PlaceRef returns a card in a place of p's.
func PlaceRef(sort Sorts, p core.Player, place int, card cardset.ID, serial uint32) Ref {
	return refOf(sort, indexOf(p, place), card, serial)
}

// CardRef returns a card of p's that is not in play. Its pile is 0 if it is in none.
func CardRef(p core.Player, pile Pile, card cardset.ID) Ref {
	return refOf(Loose, indexOf(p, int(pile)-1), card, 0)
}

// FaceDown returns a card in play as one that is hidden.
func (r Ref) FaceDown() Ref { return r | faceDown }

// Silenced returns a card in play as one that has lost its abilities.
func (r Ref) Silenced() Ref { return r | silenced }

// Sort returns the one that it is of, or 0 for nothing.
func (r Ref) Sort() Sorts { return Sorts(r >> 8) }

// Card returns its card, or None.
func (r Ref) Card() cardset.ID { return cardset.ID(r >> 16) }

// Serial tells a card in play from any other, wherever it goes. Any other thing has 0.
func (r Ref) Serial() uint32 { return uint32(r >> 32) }

// Side returns whose thing it is.
func (r Ref) Side() core.Player { return core.Player(r.index() / perSide) }

// Place returns that of a card in play or an empty lane, and -1 for a player.
func (r Ref) Place() int { return int(r%perSide) - 1 }

// Pile returns that of a loose card, and otherwise 0.
func (r Ref) Pile() Pile {
	if r.Sort() != Loose {
		return 0
	}
	return Pile(r % perSide)
}

// IsFaceDown reports whether it is a hidden card in play.
func (r Ref) IsFaceDown() bool { return r&faceDown != 0 }

func (r Ref) hasAbilities() bool { return r&(faceDown|silenced) == 0 }

func (r Ref) index() uint8 { return uint8(r) % indexes }

// is reports whether two refs name the same player, or the same card in play.
func (r Ref) is(other Ref) bool {
	if r.Sort() == Player {
		return r == other
	}
	return r.Serial() != 0 && r.Serial() == other.Serial()
}

// AsDealer returns a card in play as the one behind an attack.
func (r Ref) AsDealer() Dealer { return Dealer{Card: r.Card(), Owner: r.Side(), Serial: r.Serial()} }
