package referee

import (
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/changes"
)

// Facts fill the blanks of an event's sentence: {player}, {opponent}, {card},
// {other}, {n} and {m}.
type Facts struct {
	Player core.Player
	// At is the event's target. If it is left out of an event about a card, that is the
	// one place in play which the event changes.
	At          Place
	Card, Other cardset.ID
	N, M        int32
}

// A Place is a player, or a place of their zone of play. The zero value is neither.
type Place struct {
	side  uint8 // from 1
	place uint8 // from 1
}

// At returns a place of p's by its index, or p if that is negative.
func At(p core.Player, index int) Place { return Place{uint8(p) + 1, uint8(index + 1)} }

// AtPlayer returns a player as a place.
func AtPlayer(p core.Player) Place { return At(p, -1) }

// A Log is what a game needs only while someone listens.
type Log struct {
	Listener func(core.Event)
	// Zone is the key of a side's cards in play.
	Zone string
	// Tracker, unless nil, is asked for the changes of each event.
	Tracker Tracker
	// Brief events have only their kind, rule, player, card and amount, which is much faster.
	Brief bool

	noted  changes.Notes
	source core.Spot
	ending *core.Event // waits for the action's last change
}

// A Tracker is a game's memory of its state at the last event.
type Tracker interface {
	// NoteChanges notes what has changed since the last call.
	NoteChanges(l *changes.Notes)
}

// Listening reports whether events are wanted. Only a sentence that must be
// computed needs to ask.
func (r *Referee) Listening() bool { return r.Log != nil }

// Tell reports a public event. It follows the changes that it is about.
func (r *Referee) Tell(rule core.RuleID, kind, sentence string, facts Facts) {
	if r.Log != nil {
		r.emit(rule, kind, sentence, "", facts)
	}
}

// Confide reports an event whose details only facts.Player may know. The
// opponent hears masked; if that is empty, the event is public after all.
func (r *Referee) Confide(rule core.RuleID, kind, sentence, masked string, facts Facts) {
	if r.Log != nil {
		r.emit(rule, kind, sentence, masked, facts)
	}
}

// Whisper reports an event of which only facts.Player learns at all.
func (r *Referee) Whisper(rule core.RuleID, kind, sentence string, facts Facts) {
	if r.Log != nil {
		e := r.word(rule, kind, sentence, "", facts)
		e.Private = true
		r.send(e)
	}
}

// Credit makes a card the source of the events that follow. Its place is its player if it
// is not in play.
func (r *Referee) Credit(card cardset.ID, at Place) {
	if r.Log != nil {
		r.credit(card, at)
	}
}

func (r *Referee) credit(card cardset.ID, at Place) {
	r.Log.source = r.Log.spot(at)
	r.Log.source.Card = r.Names.Name(card)
}

// TellOf is Tell for one event whose source is another card than the one credited.
func (r *Referee) TellOf(card cardset.ID, at Place, rule core.RuleID, kind, sentence string, facts Facts) {
	credited := r.Log.source
	r.credit(card, at)
	r.emit(rule, kind, sentence, "", facts)
	r.Log.source = credited
}

// CreditNone leaves the events that follow without a source.
func (r *Referee) CreditNone() { r.Credit(cardset.None, Place{}) }

func (l *Log) spot(at Place) (spot core.Spot) {
	if at.side > 0 {
		spot.Side = changes.SideKey(core.Player(at.side - 1))
	}
	if at.place > 0 {
		spot.Zone = l.Zone
		spot.Place = int(at.place)
	}
	return spot
}

func (r *Referee) emit(rule core.RuleID, kind, sentence, masked string, facts Facts) {
	r.send(r.word(rule, kind, sentence, masked, facts))
}

func (r *Referee) word(rule core.RuleID, kind, sentence, masked string, facts Facts) core.Event {
	e := core.Event{Kind: kind, Rule: rule, Player: facts.Player, Card: r.Names.Name(facts.Card), Amount: int(facts.N)}
	if !r.Log.Brief {
		e.Text = r.fill(sentence, facts)
		e.Masked = r.fill(masked, facts)
		e.Source = r.Log.source
		e.Target = r.Log.spot(facts.At)
	}
	return e
}

// send adds the changes since the last event.
func (r *Referee) send(e core.Event) {
	l := r.Log
	l.noted.Names = r.Names
	if l.Tracker != nil {
		l.Tracker.NoteChanges(&l.noted)
	}
	if e.Target == (core.Spot{}) && e.Card != "" {
		e.Target = l.onlyPlaceChanged()
	}
	e.Changes = l.noted.Close()
	l.Listener(e)
}

func (l *Log) onlyPlaceChanged() (only core.Spot) {
	for _, c := range l.noted.Changes {
		spot := core.Spot{Side: c.Side, Zone: c.Zone, Place: c.Place}
		switch {
		case c.Zone != l.Zone:
		case only == core.Spot{}:
			only = spot
		case only != spot:
			return core.Spot{}
		}
	}
	return only
}

// tellEnding holds back the event of the game's end, so that it is its action's last.
func (r *Referee) tellEnding(kind, sentence string, facts Facts) {
	e := r.word(r.Outcome.Rule, kind, sentence, "", facts)
	r.Log.ending = &e
}

// Rest closes the log of an action, or of a game's start.
func (r *Referee) Rest() {
	if r.Log != nil {
		r.rest()
	}
}

func (r *Referee) rest() {
	l := r.Log
	l.source = core.Spot{}
	if ending := l.ending; ending != nil {
		l.ending = nil
		if !l.Brief {
			changes.Value(l.noted.Shared(), "outcome", core.Outcome{}, r.Outcome)
		}
		r.send(*ending)
	}
}

// fill makes one pass, so that braces in a card's name stay as they are.
func (r *Referee) fill(sentence string, facts Facts) string {
	if !strings.Contains(sentence, "{") {
		return sentence
	}
	var b strings.Builder
	b.Grow(len(sentence) + 40) // room for most names
	for sentence != "" {
		var text, blank string
		text, sentence, _ = strings.Cut(sentence, "{")
		blank, sentence, _ = strings.Cut(sentence, "}")
		b.WriteString(text)
		switch blank {
		case "player":
			b.WriteString(facts.Player.String())
		case "opponent":
			b.WriteString(facts.Player.Opponent().String())
		case "card":
			b.WriteString(r.Names.Name(facts.Card))
		case "other":
			b.WriteString(r.Names.Name(facts.Other))
		case "n":
			b.WriteString(strconv.Itoa(int(facts.N)))
		case "m":
			b.WriteString(strconv.Itoa(int(facts.M)))
		}
	}
	return b.String()
}
