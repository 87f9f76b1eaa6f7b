package core

import "fmt"

// An Event is one step of a game. A listener hears it as the referee does, hidden cards
// included. What one seat may know comes from [ListenAs] and [Events.BySeat].
type Event struct {
	// Kind is a word for what happened, such as "draw" or "damage". Each game's
	// page in docs/ lists its own.
	Kind string `json:"kind"`
	Rule RuleID `json:"rule"`
	// Player is who acted, or whose card or life was affected.
	Player Player `json:"player"`
	// Card is the name of the card concerned, if any.
	Card string `json:"card,omitempty"`
	// Amount is the damage, energy or other number that the event is about, if any.
	Amount int `json:"amount,omitempty"`
	// Text is a sentence without its full stop. Its wording may change.
	Text string `json:"text"`
	// Masked is set if only Player may know Card, Amount and Text. It is the
	// sentence that the opponent gets instead.
	Masked string `json:"masked,omitempty"`
	// Private says that only Player learns of the event at all, as the number of such
	// events would tell of a hidden choice.
	Private bool `json:"private,omitempty"`

	// Source is the card whose attack or effect this is, where it was when it acted.
	// There is none if a rule or a player's own action is the cause.
	Source Spot `json:"source,omitzero"`
	// Target is the card in play, or the player, that the event is about or aimed at.
	// It has no Card.
	Target Spot `json:"target,omitzero"`
	// Changes are what the event has changed.
	Changes []Change `json:"changes,omitempty"`
}

// A Spot is a player, or a card of theirs. The zero value is neither.
type Spot struct {
	// Side is "north" or "south".
	Side string `json:"side,omitempty"`
	// Zone is the key of that side which holds a card in play, such as "field", and
	// Place its number there, from 1.
	Zone  string `json:"zone,omitempty"`
	Place int    `json:"place,omitempty"`
	Card  string `json:"card,omitempty"`
}

// String returns the sentence and its rule.
func (e Event) String() string { return fmt.Sprintf("%s (%s)", e.Text, e.Rule) }
