package core

import (
	"fmt"

	"github.com/duelrules/duelrules/internal/read/enum"
)

// A Result says how a game stands.
type Result uint8

// The results. An aborted game passed one of the engine's limits: it has no
// winner and is no draw.
const (
	Unfinished Result = iota
	NorthWins
	SouthWins
	Draw
	Aborted
)

var resultNames = enum.New[Result]("result", "unfinished", "north-wins", "south-wins", "draw", "aborted")

// String returns the result's word in JSON, such as "north-wins".
func (r Result) String() string { return resultNames.String(r) }

// MarshalText implements encoding.TextMarshaler.
func (r Result) MarshalText() ([]byte, error) { return resultNames.Marshal(r) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Result) UnmarshalText(text []byte) error { return resultNames.Unmarshal(r, text) }

// An Outcome is a game's result with the rule that ended it. The zero value is
// that of an unfinished game.
type Outcome struct {
	Result Result `json:"result"`
	Rule   RuleID `json:"rule,omitempty"`
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Unfinished }

// Winner returns the winner, if there is one.
func (o Outcome) Winner() (winner Player, ok bool) {
	if o.Result == SouthWins {
		return South, true
	}
	return North, o.Result == NorthWins
}

// String returns a sentence such as "North wins".
func (o Outcome) String() string {
	if winner, ok := o.Winner(); ok {
		return fmt.Sprintf("%v wins", winner)
	}
	if o.Result == Draw {
		return "the game is drawn"
	}
	return fmt.Sprintf("the game is %v", o.Result)
}
