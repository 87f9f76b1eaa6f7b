package blame

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Reviewer knows where one game's rulings decide something, and where its written rules
// act without an event. It reads events as data, and never their sentences.
type Reviewer interface {
	// InPlay returns the key of a side's cards in play.
	InPlay() string
	Parts() Parts
	ReviewStep(s Step) Notes
	// Spares returns keys that neither the rules nor the cards of a step can change in it,
	// however the rulings are read. Neither engine has ended the game.
	Spares(s Step) []Key
	ReviewDispute(d Dispute) Notes
}

// A Move is a player's action.
type Move struct {
	Player core.Player
	Action string
}

func (m Move) String() string { return m.Player.String() + ": " + m.Action }

// Verb returns the first word of the action, in lower case.
func (m Move) Verb() string {
	verb, _, _ := strings.Cut(strings.TrimSpace(m.Action), " ")
	return strings.ToLower(verb)
}

// Has reports whether the action has some words.
func (m Move) Has(words string) bool {
	return strings.Contains(" "+spelling.Fold(m.Action)+" ", " "+words+" ")
}

// A Setup is what a game is played with.
type Setup struct {
	Cards   []undertest.Card
	Options json.RawMessage
}

// Begins reports whether the action begins with some words.
func (m Move) Begins(words string) bool {
	return strings.HasPrefix(spelling.Fold(m.Action)+" ", words+" ")
}

// Numbers returns the first two that stand as words in the action, or zeros.
func (m Move) Numbers() (first, second int) {
	var numbers []int
	for word := range strings.FieldsSeq(quoted().ReplaceAllString(m.Action, "")) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	return ItemAt(numbers, 1), ItemAt(numbers, 2)
}

var quoted = spelling.Pattern(`"(\\.|[^"])*"`)

// Named returns the card that a move names first, if any.
func (s Setup) Named(m Move) string {
	_, rest, _ := strings.Cut(spelling.Fold(m.Action), " ")
	return cmp.Or(s.nameAt(strings.TrimPrefix(rest, "shared ")), s.nameAt(rest))
}

// NamedFor returns the card that a move names after "for", if any.
func (s Setup) NamedFor(m Move) string {
	action := spelling.Fold(m.Action)
	if i := strings.LastIndex(action, " for "); i >= 0 {
		return s.nameAt(action[i+len(" for "):])
	}
	return ""
}

// nameAt returns the longest name with which a folded text begins.
func (s Setup) nameAt(text string) (name string) {
	isQuoted := strings.HasPrefix(text, `"`)
	for _, card := range s.Cards {
		if !isQuoted && !mayBegin(text, card.Name) {
			continue
		}
		spelt := card.Name
		if isQuoted {
			spelt = strconv.Quote(card.Name)
		}
		if len(card.Name) > len(name) && strings.HasPrefix(text+" ", spelling.Fold(spelt)+" ") {
			name = card.Name
		}
	}
	return name
}

// mayBegin is a quick test, by the first letter, that spares folding most names.
func mayBegin(folded, name string) bool {
	return folded != "" && (name[0] >= utf8.RuneSelf || folded[0]|0x20 == name[0]|0x20)
}

// CardOf returns a card in its game's own type, or the zero value.
func CardOf[Card any](s Setup, name string) (card Card) {
	if i := slices.IndexFunc(s.Cards, func(c undertest.Card) bool { return c.Name == name }); i >= 0 {
		card = s.Cards[i].Own.(Card)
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
func OptionsOf[Options any](s Setup) (options Options) {
	_ = json.Unmarshal(s.Options, &options) // our engine has accepted them
	return options
}

// A Step is what our engine did from one position to the next that can be compared: an
// action, and the choices that it asked for. That of loading a position has no moves.
type Step struct {
	Setup
	Moves []Move
	// The positions are of the game's own type. Theirs is After if it is not known.
	Before, After, Theirs any
	Events                Log
	// Imagine returns what our engine would do from another position.
	Imagine func(position any, moves ...Move) Log
}

// A Dispute is an action that one engine allows, and the other does not.
type Dispute struct {
	Setup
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

// MostEvents is more than one action has, unless its cards trigger each other without end.
// No rulebook says what ends that, and another engine may never return from it.
const MostEvents = 300

// Review returns the game's notes on a step, and a clue for each of its events.
func Review(game Reviewer, s Step) Notes {
	notes := game.ReviewStep(s)
	game.Parts().doubtStep(&notes, s)
	var spares []Key
	if !isOver(s.After) && !isOver(s.Theirs) {
		spares = game.Spares(s)
	}
	for _, doubts := range [][]Doubt{notes.Doubts, notes.Tests} {
		for i, d := range doubts {
			if !d.isNarrow() {
				doubts[i].Spares = spares
			}
		}
	}
	return notes.WithEvents(s.Events, game.InPlay())
}

func isOver(position any) bool {
	outcome, _ := jsonkey.Lookup(reflect.ValueOf(position), string(Outcome)) // every position has one
	return outcome.Interface().(core.Outcome).Over()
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
	game.Parts().doubtDispute(&notes, d)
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
