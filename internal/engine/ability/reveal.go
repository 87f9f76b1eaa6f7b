package ability

import (
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Letting a player see hidden cards.

// reveal lets the owner of an effect, or everyone, see the hidden cards among some things, and returns
// their number.
func (in *Interpreter) reveal(u *Use, e *effect, refs []Ref) (revealed int) {
	seats := zones.Everyone
	if e.deed.task == looking {
		seats = zones.SeatOf(u.Owner)
	}
	if e.target.Pile == Deck {
		side := e.pileSide(u.Owner)
		return in.revealDeck(u, side, e.places(u, in.board.Pile(side, Deck).Len()), seats)
	}
	return in.revealEach(u, e, refs, seats)
}

// revealEach is reveal for set cards and those of a hand. It rewrites the list.
func (in *Interpreter) revealEach(u *Use, e *effect, refs []Ref, seats zones.Seats) (revealed int) {
	for i, r := range refs {
		r, found := in.Find(r)
		if !found || !r.IsFaceDown() && r.Pile() != Hand {
			continue
		}
		r, isKnown := in.learned(r, in.placesOf(u, e, r))
		if !isKnown {
			continue
		}
		refs[i] = r
		if r.IsFaceDown() {
			in.seeSet(r, seats)
		} else {
			in.board.Memory(r.Side()).See(r.Side(), r.Card(), countOf(refs[:i+1], r), seats)
		}
		in.noteSeen(u, r, seats)
		revealed++
	}
	return revealed
}

func countOf(refs []Ref, r Ref) (count int) {
	for _, other := range refs {
		count += zones.OneIf(other == r)
	}
	return count
}

func (in *Interpreter) revealDeck(u *Use, side core.Player, places zones.Indexes, seats zones.Seats) (revealed int) {
	deck := in.board.Pile(side, Deck).Cards()
	for ; places != 0; places = places.Without(places.Highest()) {
		i := places.Highest()
		if in.ref.Unknown.CanLearn() && !in.learnIn(side, Deck, &deck[i]) {
			continue
		}
		in.board.Memory(side).SeeDeck(zones.Indexes(0).With(i), seats)
		in.noteSeen(u, CardRef(side, Deck, deck[i]), seats)
		revealed++
	}
	return revealed
}

// noteSeen tells of a card that has been seen. A later effect can name one of a pile only if everyone has.
func (in *Interpreter) noteSeen(u *Use, r Ref, seats zones.Seats) {
	if seats == zones.Everyone || r.IsFaceDown() {
		in.noteResult(u.recording, r, 0)
	}
	if in.ref.Listening() {
		in.tellSeen(r, seats)
	}
}

func (in *Interpreter) tellSeen(r Ref, seats zones.Seats) {
	where := map[Pile]string{Hand: " in {whose} hand", Deck: " in {whose} deck", 0: ", set on {whose} side"}[r.Pile()]
	about, whose := referee.Facts{Player: r.Side(), Card: r.Card()}, "{player}'s"
	if !seats.Has(r.Side()) {
		about.Player, whose = r.Side().Opponent(), "{opponent}'s"
	}
	where = strings.ReplaceAll(where, "{whose}", whose)
	switch rule := in.scripts.Rules.Looking; {
	case seats == zones.Everyone:
		in.ref.Tell(rule, "show", "Everyone sees {card}"+where, about)
	case r.IsFaceDown():
		in.ref.Confide(rule, LookEvent, "{player} sees {card}"+where, "{player} sees a card"+where, about)
	default:
		in.ref.Whisper(rule, LookEvent, "{player} sees {card}"+where, about)
	}
}

// LookEvent is the kind of event that tells that one player sees a hidden card.
const LookEvent = "look"

// offer lets the player who is asked to pick see the hand, or the top of the deck, that they pick from.
func (in *Interpreter) offer(u *Use) {
	e := in.first(u)
	if !e.window.isOfTop() && e.target.Pile != Hand || in.Question(u) != Pick {
		return
	}
	picker, side := e.pickerFor(u.Owner), e.pileSide(u.Owner)
	memory, cards := in.board.Memory(side), in.board.Pile(side, e.target.Pile).Cards()
	if e.target.Pile == Deck {
		in.revealDeck(u, side, e.places(u, len(cards))&^memory.Deck(picker), zones.SeatOf(picker))
		return
	}
	if known := len(memory.Shown.Cards()) + len(memory.Seen.Cards()); picker != side && known < len(cards) {
		var room pileRoom
		for i, card := range cards {
			room[i] = CardRef(side, Hand, card)
		}
		in.revealEach(u, e, room[:len(cards)], zones.SeatOf(picker))
	}
}

// Resume follows the loading of the queue. It reports whether the first use has a question.
func (in *Interpreter) Resume() bool {
	u := &in.Waiting()[0]
	if in.Question(u) == NoQuestion {
		return false
	}
	in.offer(u)
	return true
}

func (in *Interpreter) seeSet(r Ref, seats zones.Seats) {
	if seats.Has(r.Side().Opponent()) {
		in.seen |= only(r.index())
	}
	if seats == zones.Everyone {
		in.shown |= only(r.index())
	}
}

// Seeing returns the seats that know a set card.
func (in *Interpreter) Seeing(r Ref) zones.Seats {
	switch {
	case in.shown.has(r.index()):
		return zones.Everyone
	case in.seen.has(r.index()):
		return zones.SeatOf(core.North) | zones.SeatOf(core.South)
	}
	return zones.SeatOf(r.Side())
}

// LoadSeen notes that a viewer knows each set card of a side that their view has named.
func (in *Interpreter) LoadSeen(viewer, side core.Player) {
	for index := range ((in.creatures | in.fixtures) & sideOf(side)).all {
		if r := in.things[index]; r.IsFaceDown() && !in.scripts.names.IsStandIn(r.Card()) {
			in.seeSet(r, seatsWith(viewer))
		}
	}
}

// seatsWith returns those who surely know what a viewer knows.
func seatsWith(viewer core.Player) zones.Seats {
	if viewer >= core.Onlooker {
		return zones.Everyone
	}
	return zones.SeatOf(viewer)
}
