package ability

import (
	"cmp"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// One move between any two zones, and the copy. The interpreter works out where a card goes and who sees
// it, and keeps the piles; the game adds its own rules on tokens and room.

// A Zone is where a card can be moved.
type Zone uint8

// The zones. A card that goes to DeckZone is shuffled in.
const (
	HandZone Zone = iota + 1
	DeckZone
	TopZone
	BottomZone
	DiscardZone
	GoneZone
	PlayZone
)

var pileOf = [...]Pile{
	HandZone: Hand, DeckZone: Deck, TopZone: Deck, BottomZone: Deck, DiscardZone: Discards, GoneZone: Gone, PlayZone: 0,
}

// A Destination is what a "to" word means.
type Destination struct {
	Name parts.Word
	Zone Zone
	Text string
}

// Word implements vocabulary.Row.
func (d Destination) Word() parts.Word { return d.Name }

// Doc says where it puts a card, for a manual.
func (d Destination) Doc() string { return vocabulary.Blanks{"whose": "a side's"}.Fill(d.Text) }

// A Route is what a deed says of a move.
type Route struct {
	// IsGiven says that the effect names the zone under "to". Otherwise it is Zone.
	IsGiven         bool
	Zone            Zone
	Copies, IsShown bool
	// Rule, Event and Sentence tell a move whose zone the deed gives. Without a Rule it cites its effect's.
	Rule            core.RuleID
	Event, Sentence string
}

// A route is a Route with an effect's keys filled in.
type route struct {
	Route
	// whose is the side of the zone, or 0 for that of the card's own.
	whose vocabulary.Sides
}

func (r *route) leadsTo(zone Zone) bool { return r != nil && r.Zone == zone }

func (r *route) adds() bool { return r != nil && r.Zone != PlayZone && (r.Copies || r.whose != 0) }

// routeOf returns nil for an effect that moves no card to a zone.
func (l *Language) routeOf(e *Effect) *route {
	r := &route{Route: e.Do.Route, whose: sideWords[e.Whose]}
	if r.IsGiven {
		to := vocabulary.Find(l.Destinations, e.To)
		r.Zone, r.IsShown = to.Zone, e.Shown
		r.Rule, r.Event = l.Rules.Moving, e.Do.Name
		r.Sentence = cmp.Or(prose.If(r.Copies, "A copy of {card} goes "), "{card} goes ") + to.Text
	}
	if r.Zone == 0 {
		return nil
	}
	if e.Whose == "" && (r.Copies || r.Zone == PlayZone) {
		r.whose = vocabulary.Own
	}
	return r
}

// A Move is one card on its way.
type Move struct {
	*Route
	// Card is in play, or in a pile. Only one that is copied can be anywhere else.
	Card Ref
	// Owner is whose card it is, and Side whose zone it goes to.
	Owner, Side core.Player
	Rule        core.RuleID
	// Seats see which card it is.
	Seats zones.Seats
	// place is the card's in a deck, and among are those that it may have had, to one who did not see it.
	place int
	among zones.Indexes
}

// IsFromPlay reports whether the card leaves play.
func (m *Move) IsFromPlay() bool { return !m.Copies && m.Card.Sort() != Loose }

// Source returns the pile that the card leaves, or 0.
func (m *Move) Source() Pile {
	if m.Copies {
		return 0
	}
	return m.Card.Pile()
}

// move moves or copies a thing, and returns 1 if that is there to be affected.
func (in *Interpreter) move(u *Use, e *effect, r Ref) (affected int) {
	r, isThere := in.movable(e, r)
	if !isThere || in.ref.Over() {
		return 0
	}
	m := Move{Route: &e.route.Route, Owner: r.Side(), Rule: cmp.Or(e.route.Rule, u.Rule)}
	if r.Serial() != 0 {
		m.Owner = in.board.Owner(r)
	}
	m.Side = e.route.sideFor(u.Owner, m.Owner)
	places := in.placesOf(u, e, r)
	if m.IsGiven { // a stand-in could not go just anywhere
		if r, isThere = in.learned(r, places); !isThere {
			return 0
		}
	}
	m.Card = r
	if r.Pile() == Deck && !in.findInDeck(&m, e, places) {
		return 0
	}
	m.Seats = in.watching(u, e, &m)
	in.credit(u)
	in.countWork()
	now := in.board.Move(m)
	in.finishMove(u, e, &m, now)
	return zones.OneIf(now != Nothing || !m.IsGiven)
}

// movable returns a thing as a move finds it. A card that has left play is looked for among the discards.
func (in *Interpreter) movable(e *effect, r Ref) (_ Ref, isThere bool) {
	r, found := in.Find(r)
	switch {
	case !r.Sort().Has(Creature | Fixture | Loose), !found && (r.IsFaceDown() || !e.route.IsGiven):
		return r, false
	case e.route.Zone == PlayZone && (r.Sort() == Fixture || !r.IsFaceDown() && !in.script(r.Card()).isCreature):
		return r, false
	case !e.route.IsGiven && !e.deed.Reaches.Has(r.Sort()):
		return r, false
	case found && (r.Sort() != Loose || r.Pile() != 0):
		return r, e.route.Copies || !r.Pile().isHistory()
	case e.route.Copies:
		return CardRef(r.Side(), 0, r.Card()), true
	}
	return CardRef(r.Side(), Discards, r.Card()), !in.scripts.HasLanes
}

func (r *route) sideFor(effectOwner, cardOwner core.Player) core.Player {
	switch r.whose {
	case vocabulary.Own:
		return effectOwner
	case vocabulary.Enemy:
		return effectOwner.Opponent()
	}
	return cardOwner
}

func (in *Interpreter) findInDeck(m *Move, e *effect, places zones.Indexes) (found bool) {
	m.place = in.topmost(m.Card, places)
	if m.place < 0 {
		return false
	}
	m.among = zones.Indexes(0).With(m.place)
	if e.selects() || e.form == ofResults {
		m.among = places
	}
	return true
}

// watching returns the seats that see which card moves.
func (in *Interpreter) watching(u *Use, e *effect, m *Move) (seats zones.Seats) {
	r := m.Card
	isHidden := r.IsFaceDown() || r.Pile().isHidden()
	if !isHidden || m.IsShown || !pileOf[m.Zone].isHidden() || r.Pile() == SideDeck || e.form == ofResults {
		return zones.Everyone
	}
	if m.Zone == HandZone {
		seats |= zones.SeatOf(m.Side)
	}
	if e.picks > 0 && r.Sort() == Loose {
		seats |= zones.SeatOf(e.pickerFor(u.Owner))
	}
	switch {
	case r.IsFaceDown():
		seats |= in.Seeing(r)
	case r.Pile() == Hand:
		seats |= zones.SeatOf(r.Side())
	case e.random+e.picks == 0:
		seats |= in.board.Memory(r.Side()).Knowing(m.among)
	}
	return seats
}

// finishMove follows the game's part of a move, after which the card is now, or is nothing.
func (in *Interpreter) finishMove(u *Use, e *effect, m *Move, now Ref) {
	if now == Nothing {
		return
	}
	if e.window != (window{}) && !m.Copies {
		u.top--
		u.above += uint8(zones.OneIf(m.Zone == TopZone && m.Side == m.Card.Side()))
	}
	if m.Zone == DeckZone && now.Pile() == Deck && !in.ref.Over() {
		in.Shuffle(m.Side)
		in.tellShuffle(m.Side)
	}
	if m.Seats == zones.Everyone {
		in.noteResult(u.recording, now, 0)
	}
}

// Holds reports whether the card of a move is still where it was.
func (in *Interpreter) Holds(m *Move) bool {
	return m.Source() == 0 || in.board.Pile(m.Card.Side(), m.Source()).Has(m.Card.Card())
}

// TakeOut takes the card of a move from its pile, if it leaves one. A copy only shows where its card is.
func (in *Interpreter) TakeOut(m *Move) {
	if m.Copies {
		in.noteCopied(m)
		return
	}
	if m.Source() == 0 {
		return
	}
	side, card := m.Card.Side(), m.Card.Card()
	pile, memory := in.board.Pile(side, m.Source()), in.board.Memory(side)
	if m.Source() == Deck {
		keeping := memory.Knowing(m.among) & m.Seats
		memory.ForgetDeck(m.among, zones.Everyone&^keeping)
		memory.TakeFromDeck(m.place)
		pile.RemoveAt(m.place)
		return
	}
	pile.Remove(card)
	if m.Source() == Hand {
		memory.Lose(side, card, m.Seats)
	}
}

func (in *Interpreter) noteCopied(m *Move) {
	switch r := m.Card; {
	case r.IsFaceDown():
		in.seeSet(r, m.Seats)
	case r.Pile() == Hand:
		in.board.Memory(r.Side()).See(r.Side(), r.Card(), 1, m.Seats)
	case r.Pile() == Deck && m.among == zones.Indexes(0).With(m.place):
		in.board.Memory(r.Side()).SeeDeck(m.among, m.Seats)
	}
}

// PutIn puts the card of a move in its pile, and returns it there. It aborts the game if the pile is full.
func (in *Interpreter) PutIn(m *Move) Ref {
	card, to := m.Card.Card(), pileOf[m.Zone]
	pile, memory := in.board.Pile(m.Side, to), in.board.Memory(m.Side)
	if !in.HasRoom(m.Side, pile) {
		return Nothing
	}
	seats := m.Seats
	if in.scripts.names.IsStandIn(card) {
		seats = 0
	}
	if m.Zone == BottomZone {
		pile.PushUnder(card)
	} else {
		pile.Push(card)
	}
	switch m.Zone {
	case HandZone:
		memory.Gain(m.Side, card, seats)
	case TopZone:
		memory.SeeDeck(zones.Indexes(0).With(pile.Len()-1), seats)
	case BottomZone:
		memory.PutUnderDeck(seats)
	}
	return CardRef(m.Side, to, card)
}

// HasRoom reports whether a pile of p's can take another card, and aborts the game if not.
func (in *Interpreter) HasRoom(p core.Player, pile *zones.Pile) bool {
	if pile.Len() < zones.PileCapacity {
		return true
	}
	in.ref.Abort(p, zones.PileCapacity, "cards in a pile")
	return false
}

// TellMove tells a move, and names its card only to one who sees it.
func (in *Interpreter) TellMove(m *Move) {
	if !in.ref.Listening() {
		return
	}
	about := referee.Facts{Player: m.Side, Card: m.Card.Card()}
	whose := "{player}'s"
	if !m.Seats.Has(m.Side) && m.Seats != 0 {
		about.Player, whose = m.Side.Opponent(), "{opponent}'s"
	}
	sentence := strings.ReplaceAll(m.Sentence, "{whose}", whose)
	unnamed := "a card"
	if m.Card.IsFaceDown() && m.Card.Sort() == Creature {
		unnamed = "a set " + in.scripts.Creature
	}
	masked := prose.Capital(strings.ReplaceAll(sentence, "{card}", unnamed))
	switch m.Seats {
	case zones.Everyone:
		in.ref.Tell(m.Rule, m.Event, sentence, about)
	case 0:
		in.ref.Tell(m.Rule, m.Event, masked, referee.Facts{Player: m.Side})
	default:
		in.ref.Confide(m.Rule, m.Event, sentence, masked, about)
	}
}
