// Package combat holds the questions about an attack that every game answers, and
// what their answers have in common. A game's Arena takes a [Question] and returns
// its own Answer, which embeds this [Answer]; it also gives its combat [Table]s, and
// a [Grid] of any creatures.
package combat

import (
	"encoding/json"

	"github.com/duelrules/duelrules/core"
)

// A Question is one attack by North on South, or all the attacks of a turn.
//
// A creature is written as people type it: a card's name or its stats, and then any
// words, as in "1700/1000,+500,piercing". Each game's Arena lists its words. The attacker
// and the target may be whole rows, with | between the creatures and _ for an empty place.
type Question struct {
	Attacker string `json:"attacker"`
	// Target is empty for an attack on the player.
	Target string `json:"target"`
	// Beside are the defending player's other creatures.
	Beside []string `json:"-"`
	// Life is the defending player's Core, life or health.
	Life core.Optional `json:"-"`
	// OwnLife is the attacking player's. Without it they have enough.
	OwnLife core.Optional `json:"-"`
	// Turn is the turn's number. Without it, it is one on which no rule depends.
	Turn core.Optional `json:"-"`
	// TryOptions asks for [Answer.Alternatives], for which it is answered again under other options.
	TryOptions bool `json:"-"`
}

// A Truth is a yes or no that a hidden card or chance may leave open.
type Truth uint8

// The truths. In JSON they are false, true and null.
const (
	No Truth = iota
	Yes
	Unknown
)

// String returns "no", "yes" or "unknown".
func (t Truth) String() string { return t.pick("no", "yes", "unknown") }

// MarshalJSON implements json.Marshaler.
func (t Truth) MarshalJSON() ([]byte, error) { return []byte(t.pick("false", "true", "null")), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (t *Truth) UnmarshalJSON(data []byte) error {
	var truth *bool
	err := json.Unmarshal(data, &truth)
	switch {
	case truth == nil:
		*t = Unknown
	case *truth:
		*t = Yes
	default:
		*t = No
	}
	return err
}

func (t Truth) pick(no, yes, unknown string) string {
	switch t {
	case No:
		return no
	case Yes:
		return yes
	}
	return unknown
}

// A Result is what an attack does, with all that it sets off. A number that is left
// out depends on a hidden card or chance. Of rows, a side falls if any of its creatures does.
type Result struct {
	AttackerFalls       Truth         `json:"attacker_falls"`
	TargetFalls         Truth         `json:"target_falls"`
	AttackerOwnerDamage core.Optional `json:"attacker_owner_damage"`
	TargetOwnerDamage   core.Optional `json:"target_owner_damage"`
	// Lethal says whether the defending player loses: from the question's Life, or
	// else from the life with which the game starts, if it has such a number.
	Lethal Truth `json:"lethal"`
}

// An Answer is a question with its result, in words and in numbers.
type Answer struct {
	Question
	// Verdict is the result in one sentence.
	Verdict string `json:"verdict"`
	// Legal says whether the attack can be made. If not, the steps say why.
	Legal bool `json:"legal"`
	Result
	// Odds is the chance of lethal, where that depends on chance or on a set creature.
	Odds *float64 `json:"odds,omitempty"`
	Sampling
	// AttackerHealth and TargetHealth are what is left, where creatures have health.
	AttackerHealth core.Optional `json:"attacker_health,omitzero"`
	TargetHealth   core.Optional `json:"target_health,omitzero"`
	// Order is the best order of attacks of a row, where the attacker has a choice. It wins if any
	// does, or else wins most often, or else is sure to cost the defending player most; among such it loses
	// least. The defender makes their best choices.
	Order []Attack `json:"order,omitzero"`
	// BestFound says that the search for it ran out of its budget, so there may be a better one.
	BestFound bool `json:"best_found,omitempty"`
	// Rules are those that the answer rests on.
	Rules []core.RuleID `json:"rules"`
	// Alternatives are the readings of rulings under which it is legal, is lethal, or fells a side otherwise.
	Alternatives []Alternative `json:"alternatives,omitempty"`
	// Sample says that some of the numbers are a sample card's, and so not official.
	Sample bool   `json:"sample"`
	Steps  []Step `json:"steps"`
	// Remarks are sentences that follow the steps.
	Remarks []string `json:"remarks,omitempty"`
	// Brief is the result in a word or two, as a grid has it.
	Brief string `json:"-"`
}

// Common returns the answer itself. Through it, code for any game reaches the part
// that each game's own Answer embeds.
func (a Answer) Common() Answer { return a }

// An Attack is one of an order.
type Attack struct {
	// Attacker and Target are named as in the steps. Target is empty for the player.
	Attacker string `json:"attacker"`
	Target   string `json:"target,omitempty"`
	// Action is its text in a game, with the places as they are by then.
	Action string `json:"action"`
}

// A Step is one thing that happens, with its rule.
type Step struct {
	Text string      `json:"text"`
	Rule core.RuleID `json:"rule"`
}
