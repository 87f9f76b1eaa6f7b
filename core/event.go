package core

import "fmt"

// An Event is one step of a game, as the referee sees it. Pass it through
// [Event.For] before showing it to a player.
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
}

// For returns the event as one player may see it.
func (e Event) For(viewer Player) Event {
	if e.Masked != "" && viewer != e.Player {
		e.Card = ""
		e.Amount = 0
		e.Text = e.Masked
	}
	e.Masked = ""
	return e
}

// String returns the sentence and its rule.
func (e Event) String() string { return fmt.Sprintf("%s (%s)", e.Text, e.Rule) }
