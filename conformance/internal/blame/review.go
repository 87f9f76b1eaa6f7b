package blame

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Reviewer knows where one game's rulings decide something, and where its written rules
// act without an event. It reads events as data, and never their sentences.
type Reviewer interface {
	// InPlay returns the key of a side's cards in play.
	InPlay() string
	Parts() Parts
	ReviewStep(s Step) Notes
	ReviewDispute(d Dispute) Notes
}

// A Move is a player's action.
type Move struct {
	Player core.Player
	Action string
}

// Verb returns the first word of the action, in lower case.
func (m Move) Verb() string {
	verb, _, _ := strings.Cut(spelling.Fold(m.Action), " ")
	return verb
}

// Has reports whether the action has some words.
func (m Move) Has(words string) bool {
	return strings.Contains(" "+spelling.Fold(m.Action)+" ", " "+words+" ")
}

// Table is what a game is played with.
type Table struct {
	Cards   []undertest.Card
	Options json.RawMessage
}

// Named returns the card that a move names first, if any.
func (t Table) Named(m Move) (name string) {
	_, rest, _ := strings.Cut(spelling.Fold(m.Action), " ")
	for _, prefix := range []string{"", "shared "} {
		for _, card := range t.Cards {
			plain := strings.HasPrefix(rest+" ", prefix+spelling.Fold(card.Name)+" ")
			quoted := strings.HasPrefix(rest, prefix+spelling.Fold(strconv.Quote(card.Name)))
			if (plain || quoted) && len(card.Name) > len(name) {
				name = card.Name
			}
		}
	}
	return name
}

// CardOf returns a card in its game's own type, or the zero value.
func CardOf[Card any](t Table, name string) (card Card) {
	if i := slices.IndexFunc(t.Cards, func(c undertest.Card) bool { return c.Name == name }); i >= 0 {
		card = t.Cards[i].Own.(Card)
	}
	return card
}

// ItemAt returns the entry of a list that has a number, from 1, or the zero value.
func ItemAt[T any](list []T, place int) (item T) {
	if place >= 1 && place <= len(list) {
		item = list[place-1]
	}
	return item
}

// OptionsOf returns the options in a game's own type.
func OptionsOf[Options any](t Table) (options Options) {
	_ = json.Unmarshal(t.Options, &options) // our engine has accepted them
	return options
}

// A Step is what our engine did from one position to the next that can be compared: an
// action, and the choices that it asked for. That of loading a position has no moves.
type Step struct {
	Table
	Moves []Move
	// The positions are of the game's own type. Theirs is After if it is not known.
	Before, After, Theirs any
	Events                Log
	// Imagine returns what our engine would do from another position.
	Imagine func(position any, moves ...Move) Log
}

// A Dispute is an action that one engine allows, and the other does not.
type Dispute struct {
	Table
	Move
	// At is the position, of the game's own type.
	At any
	// Refusal is ours, or nil if it is the other engine that objects.
	Refusal *core.Refusal
}

// RefusedBy reports whether our engine has refused the action by one of some rules.
func (d Dispute) RefusedBy(rules ...core.RuleID) bool {
	return d.Refusal != nil && slices.Contains(rules, d.Refusal.Rule)
}

// Review returns the game's notes on a step, and a clue for each of its events.
func Review(game Reviewer, s Step) Notes {
	notes := game.ReviewStep(s)
	var told []string
	for _, e := range s.Events {
		told = append(told, e.Card, e.Source.Card)
	}
	game.Parts().doubt(&notes, s.Table, s.Before, told)
	return notes.WithEvents(s.Events, game.InPlay())
}

// WithEvents returns the notes, and a clue for each of some events.
func (n Notes) WithEvents(events Log, inPlay string) Notes {
	var changed []Key // by an event, and by the rulings' events that follow from it
	for _, e := range slices.Backward(events) {
		own := e.keys(inPlay)
		changed = append(changed, own...)
		n.Act(e.Rule)
		switch {
		case e.Rule.IsRuling() && len(own) > 0:
			n.Suspect(e.Rule, e.Kind, own...)
		case !e.Rule.IsRuling() && len(changed) > 0:
			n.Suspect(e.Rule, e.Kind, changed...)
			changed = nil
		}
	}
	return n
}

// refusal is the case of the clue that our engine refuses an action by a rule.
const refusal = "refused"

// ReviewDispute returns the game's notes on a dispute, and the rule of our refusal.
func ReviewDispute(game Reviewer, d Dispute) Notes {
	notes := game.ReviewDispute(d)
	game.Parts().doubt(&notes, d.Table, d.At, []string{d.Named(d.Move)})
	if d.Refusal == nil {
		return notes
	}
	notes.Refuse(d.Refusal.Rule, Extra(d.Verb()), Reply)
	isNoted := slices.ContainsFunc(notes.Doubts, func(doubt Doubt) bool { return doubt.Ruling == d.Refusal.Rule })
	if d.Refusal.Rule.IsRuling() && !isNoted {
		notes.Doubt(string(d.Refusal.Rule))
	}
	return notes
}
