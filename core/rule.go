package core

import (
	"fmt"
	"strings"
)

// A RuleID is the permanent name of a written rule ("SHARD-4.2") or of a
// ruling ("SHARD-R3").
type RuleID string

// IsRuling reports whether the ID names this project's answer to a gap in the
// rulebook, as opposed to a rule that the publisher wrote.
func (id RuleID) IsRuling() bool { return strings.Contains(string(id), "-R") }

// A Rule is one entry of a game's catalogue.
type Rule struct {
	ID      RuleID `json:"id"`
	Section string `json:"section"`
	Text    string `json:"text"`
	// SearchWords are what players call its subject, in this game or in others. They only
	// help a search to find it, and state nothing.
	SearchWords string `json:"-"`
	// Reason says why a ruling was made. Written rules have none.
	Reason string `json:"reason,omitempty"`
	// Options are the switches that pick a ruling's alternatives.
	Options []Option `json:"options,omitempty"`
}

// An Option describes one field of a game's Options.
type Option struct {
	// Name is its JSON key, which is also its name on the command line.
	Name string `json:"name"`
	// Default is its value, as JSON, when it is not given.
	Default string `json:"default"`
	// Text says what it does and which values it takes.
	Text string `json:"text"`
	// Alternatives are other values, as JSON: the ends of its range, or of the
	// part of it over which the written rules are checked.
	Alternatives []string `json:"-"`
}

// A Refusal is the error for something that the rules forbid: an action, a
// position or a deck.
type Refusal struct {
	Rule RuleID `json:"rule,omitempty"`
	// Reason is a sentence for a player. It names no hidden card.
	Reason string `json:"reason"`
}

// Error returns the reason and the rule.
func (r *Refusal) Error() string {
	if r.Rule == "" {
		return r.Reason
	}
	return fmt.Sprintf("%s (%s)", r.Reason, r.Rule)
}
