package anygame

import "github.com/duelrules/duelrules/core"

// DrawOdds are the exact chances of having drawn a card of a deck. They count the draws that the
// rules give, and none that a card gives.
type DrawOdds struct {
	Card string `json:"card"`
	// Copies is how many of the cards that can be drawn are that card, and Of how many those are.
	Copies int `json:"copies"`
	Of     int `json:"of"`
	// Turns has each of a player's first ten turns.
	Turns []TurnOdds `json:"turns"`
	// Notes say what else a player should know, such as that the card is at hand from the start.
	Notes []string `json:"notes"`
	// Rules are those that the figures follow from.
	Rules []core.RuleID `json:"rules"`
}

// TurnOdds are the chances, from 0 to 1, of having at least one copy after the draw of a turn.
type TurnOdds struct {
	// Turn counts the player's own turns.
	Turn   int     `json:"turn"`
	First  float64 `json:"first"`
	Second float64 `json:"second"`
	// These are for a player who replaces the whole of an opening hand that has no copy. They are nil
	// in a game that has no mulligan.
	FirstWithMulligan  *float64 `json:"first_with_mulligan,omitempty"`
	SecondWithMulligan *float64 `json:"second_with_mulligan,omitempty"`
}
