package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A Table plays the scripts of one game in progress.
type Table struct {
	*Book
	board   Board
	ref     *referee.Referee
	lasting []lasting // oldest first
	// Queue is for a game's triggers that wait.
	Queue   []Use
	running bool
	by      Dealer // of the effect that is happening
}

// NewTable returns the table of a game.
func (b *Book) NewTable(board Board, ref *referee.Referee) *Table {
	return &Table{Book: b, board: board, ref: ref}
}

// CloneInto returns a copy of the table for a copy of its game. It reuses dst, unless that is nil.
// The copy of no table is none.
func (t *Table) CloneInto(dst *Table, board Board, ref *referee.Referee) *Table {
	if t == nil {
		return nil
	}
	if dst == nil {
		dst = new(Table)
	}
	*dst = Table{
		Book:    t.Book,
		board:   board,
		ref:     ref,
		lasting: append(dst.lasting[:0], t.lasting...),
		Queue:   append(dst.Queue[:0], t.Queue...),
	}
	return dst
}

// IsIdle reports whether nothing lasts or waits.
func (t *Table) IsIdle() bool { return len(t.lasting)+len(t.Queue) == 0 }

// things yields all of a side: its player, and then what is in each place.
func (t *Table) things(side core.Player, yield func(Ref) bool) bool {
	if !yield(PlayerRef(side)) {
		return false
	}
	for place := range t.board.Places(side) {
		if r := t.board.At(side, place); r.Sort != 0 && !yield(r) {
			return false
		}
	}
	return true
}

// everything yields the things of the acting side, and then the other's.
func (t *Table) everything(yield func(Ref) bool) {
	first := t.board.Active()
	_ = t.things(first, yield) && t.things(first.Opponent(), yield)
}

// Find returns a thing as it is now. A card that has left play stays as it was, and is not found.
func (t *Table) Find(r Ref) (now Ref, found bool) {
	if r.Serial == 0 {
		return r, r.Sort.Has(Player | Vacancy | Loose)
	}
	if int(r.Place) < t.board.Places(r.Side) {
		if now := t.board.At(r.Side, int(r.Place)); now.is(r) {
			return now, true
		}
	}
	for other := range t.everything {
		if other.is(r) {
			return other, true
		}
	}
	return r, false
}

// look reads a thing. A face-down card shows only its states.
func (t *Table) look(r Ref, sight Sight) Thing {
	now, found := t.Find(r)
	thing := t.pages[now.Card].printed
	switch {
	case found && now.Sort.Has(Creature|Player|Fixture):
		thing = t.board.Look(now, thing, sight)
	case r.remembered:
		copy(thing.Numbers[:], r.last[:])
	}
	if now.Hidden {
		return Thing{States: thing.States}
	}
	return thing
}

// Remember returns a creature that can still be read as it is now, once it has left play.
func (t *Table) Remember(r Ref) Ref {
	now, found := t.Find(r)
	if !found || now.Sort != Creature || t.Asks {
		return now
	}
	thing := t.look(now, Whole)
	copy(now.last[:], thing.Numbers[:])
	now.remembered = true
	return now
}

// facts returns those of an event about a thing. A face-down card is not named.
func facts(r Ref) referee.Facts {
	about := referee.Facts{Player: r.Side, At: r.at()}
	if !r.Hidden {
		about.Card = r.Card
	}
	return about
}

// mention returns the blanks by which an event's sentence names a thing.
func mention(r Ref) string {
	switch {
	case r.Sort == Player:
		return "{player}"
	case r.Hidden:
		return "{player}'s set creature"
	}
	return "{player}'s {card}"
}

// Roll has chance pick a number from 0 to n-1, and tells that it has, but not which.
func (t *Table) Roll(owner core.Player, n int) int {
	if n == 1 {
		return 0
	}
	t.ref.Tell(t.Rules.Chance, ChanceEvent, chancePicks, referee.Facts{Player: owner, N: int32(n)})
	return t.ref.Chance.IntN(n)
}

// rollAmong is Roll for one of several things. Of cards in a hand or a deck only their holder
// is told, as their number says how many of the hidden cards fit.
func (t *Table) rollAmong(owner core.Player, refs []Ref) int {
	if !refs[0].Pile.isHidden() {
		return t.Roll(owner, len(refs))
	}
	t.ref.Whisper(t.Rules.Chance, ChanceEvent, chancePicks, referee.Facts{Player: refs[0].Side, N: int32(len(refs))})
	return t.ref.Chance.IntN(len(refs))
}

const chancePicks = "Chance picks one of {n}"

// ChanceEvent is the kind of event that tells that chance decides what follows.
const ChanceEvent = "chance"
