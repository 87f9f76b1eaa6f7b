// Package cardset numbers a game's cards, and finds them by name.
package cardset

import (
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// An ID numbers a card within its set, from 1.
type ID uint16

// None is the ID of no card, as in an empty place.
const None ID = 0

// StandInName is how a position gives a card that is not known.
const StandInName = "?"

// standIns is how many IDs follow those of the cards, for package unknown.
const standIns = 5

// An Index finds cards by name, as a spelling.Roll does.
type Index struct {
	names []string // by ID
	// firstStandIn follows the last card.
	firstStandIn ID
	roll         spelling.Roll
	// exact spares the folding of a name that is spelt as the card's.
	exact map[string]ID
	// samples is how many of the cards are the game's samples. They come last.
	samples int
	// refused are the bad cards, and mistakes their errors.
	refused  map[ID]bool
	mistakes mistake.List
}

func newIndex(size int) *Index {
	return &Index{
		names:   make([]string, 1, 1+size+standIns),
		exact:   make(map[string]ID, size),
		refused: map[ID]bool{},
	}
}

// add numbers the next card, and returns what is wrong with its name.
func (x *Index) add(name string) error {
	name = spelling.Tidy(name)
	id := ID(len(x.names))
	x.names = append(x.names, name)
	err := checkName(name)
	if _, taken := x.roll.Spelt(name); taken && err == nil {
		err = fmt.Errorf("two cards are named %q", name)
	}
	if err != nil {
		x.roll.Skip()
		return mistake.At(err, "name")
	}
	x.roll.Add(name)
	x.exact[name] = id
	return nil
}

// addStandIns follows the last card.
func (x *Index) addStandIns() {
	x.firstStandIn = ID(len(x.names))
	for range standIns {
		x.names = append(x.names, StandInName)
	}
}

// Refuse notes, of a set that is being made, the mistake of a card. Nil is none.
func (x *Index) Refuse(id ID, err error) {
	if err != nil {
		x.refused[id] = true
		x.mistakes.Add(int(id), mistake.Of(x.names[id], mistake.At(err, int(id)-1)))
	}
}

// IsSound reports whether a card has not been refused, and checks are still being made.
func (x *Index) IsSound(id ID) bool { return !x.refused[id] && !x.mistakes.Full() }

// Err returns the mistakes of all the bad cards. Each has its card's name, and a path that starts at its index.
func (x *Index) Err() error { return x.mistakes.Err() }

// StandIn returns one of the IDs that stand in for an unknown card. No name finds it.
func (x *Index) StandIn(class uint8) ID { return x.firstStandIn + ID(class) }

// IsStandIn reports whether an ID is one of those.
func (x *Index) IsStandIn(id ID) bool { return id >= x.firstStandIn }

// Size returns the number of IDs, with None and the stand-ins.
func (x *Index) Size() int { return len(x.names) }

// ErrStandIn is the error for a stand-in where none can be.
var ErrStandIn = errors.New(`"?" is a card that is not known. Only solve, advise and play take one, ` +
	`and only in a hand, a deck or a place of a card that is set`)

func checkName(name string) error {
	if name == "" {
		return errors.New("a card needs a name")
	}
	return fieldcheck.Label(name)
}

// Name returns a card's name, and "" for None.
func (x *Index) Name(id ID) string { return x.names[id] }

// Names returns the names of some cards, and nil for none.
func (x *Index) Names(ids []ID) []string {
	if len(ids) == 0 {
		return nil
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = x.names[id]
	}
	return names
}

// Sorted is Names in the order of the names, which is the same in every set.
func (x *Index) Sorted(ids []ID) []string {
	names := x.Names(ids)
	slices.Sort(names)
	return names
}

// Find returns the ID of a name, or None.
func (x *Index) Find(name string) ID {
	if id, isExact := x.exact[name]; isExact {
		return id
	}
	if i, found := x.roll.Find(name); found {
		return ID(i + 1)
	}
	return None
}

// Translate returns the IDs that some cards of another set have in this one.
func (x *Index) Translate(ids []ID, from *Index) []ID {
	ids = slices.Clone(ids)
	for i, id := range ids {
		ids[i] = x.Find(from.Name(id))
	}
	return ids
}

// Lookup is Find with an error that suggests the nearest name.
func (x *Index) Lookup(name string) (ID, error) {
	if id := x.Find(name); id != None {
		return id, nil
	}
	if name == "" {
		return None, errors.New("a card's name is missing")
	}
	if spelling.Tidy(name) == StandInName {
		return None, ErrStandIn
	}
	return None, UnknownCard{mistake.Unknown("card", name, x.AllNames()), name}
}

// An UnknownCard is the error for a name that no card has.
type UnknownCard struct {
	error
	Name string
}

// MissingCard returns the name, for the command, which knows no engine's types.
func (u UnknownCard) MissingCard() string { return u.Name }

// A Copies is a card with the number of times that it appears in a list.
type Copies struct {
	Card  ID
	Count int
}

// Tally counts the copies of each card, in order of first appearance.
func Tally(ids []ID) []Copies {
	var tally []Copies
	at := map[ID]int{}
	for _, id := range ids {
		if _, seen := at[id]; !seen {
			at[id] = len(tally)
			tally = append(tally, Copies{Card: id})
		}
		tally[at[id]].Count++
	}
	return tally
}

// Count returns how often each known card is named.
func (x *Index) Count(names []string) map[ID]int {
	counts := map[ID]int{}
	for _, name := range names {
		counts[x.Find(name)]++
	}
	return counts
}

// AllNames returns every name, in order. The list must not be changed.
func (x *Index) AllNames() []string { return x.names[1:x.firstStandIn:x.firstStandIn] }

// IsSample reports whether a card is one of the game's samples, which no user's card has replaced.
func (x *Index) IsSample(id ID) bool {
	return id < x.firstStandIn && int(x.firstStandIn-id) <= x.samples
}

// MarkSamples notes, of a set that is being made, that all its cards are samples.
func (x *Index) MarkSamples() { x.samples = len(x.AllNames()) }

// KeepSamples notes, of a set that is being made from an older one and some cards
// added in front, that the rest are samples if they were.
func (x *Index) KeepSamples(older *Index, added int) {
	for _, name := range x.AllNames()[added:] {
		if older.IsSample(older.Find(name)) {
			x.samples++
		}
	}
}

// AllIDs returns every card's ID, in order.
func (x *Index) AllIDs() []ID {
	ids := make([]ID, len(x.AllNames()))
	for i := range ids {
		ids[i] = ID(i + 1)
	}
	return ids
}
