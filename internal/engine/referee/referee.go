// Package referee does the part of running a game that no rulebook changes:
// the verdict on an action, the log, the outcome and the engine's limits.
package referee

import (
	"errors"
	"fmt"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Referee is the state that every game has.
type Referee struct {
	Names *cardset.Index
	// Log is nil unless someone listens.
	Log *Log
	// Limits is the game's ruling on conceding and on passing a limit.
	Limits  core.RuleID
	Outcome core.Outcome
	Chance  core.Chance
	// DeckLeftOut says of each side that its typed position gave no deck. Only a question reads it.
	DeckLeftOut [2]bool
	// Unknown is zero but in the game of a question.
	Unknown  unknown.State
	Actions  int32 // applied so far
	triggers int32 // run since the last action
	// Work counts the steps that effects have taken, for the budgets of searches. It is in no position.
	Work int64
}

// Over reports whether the game has ended.
func (r *Referee) Over() bool { return r.Outcome.Over() }

// Admit checks what holds for every action: the game goes on, and the player
// is one of its two.
func (r *Referee) Admit(p core.Player) Verdict {
	switch {
	case r.Over():
		return Forbid(r.Outcome.Rule, "the game is over")
	case p > core.South:
		return Forbid(r.Limits, "only North and South play")
	}
	return Allow()
}

// Lose ends the game in the opponent's favour, unless it has ended already.
// Why completes a sentence about the loser, such as "concedes".
func (r *Referee) Lose(loser core.Player, rule core.RuleID, why string) {
	result := core.NorthWins
	if loser == core.North {
		result = core.SouthWins
	}
	if r.end(result, rule) {
		r.tellEnding("win", "{opponent} "+why+": {player} wins", Facts{Player: loser.Opponent()})
	}
}

// Draw ends the game as a draw in p's turn, unless it has ended already.
func (r *Referee) Draw(p core.Player, rule core.RuleID, why string) {
	if r.end(core.Draw, rule) {
		r.tellEnding("drawn", why+": the game is drawn", Facts{Player: p})
	}
}

// Abort ends the game in p's turn for passing the limit of most things.
func (r *Referee) Abort(p core.Player, most int32, things string) {
	if r.end(core.Aborted, r.Limits) {
		r.tellEnding("abort", "The limit of {n} "+things+" is passed: the game is aborted", Facts{Player: p, N: most})
	}
}

// end reports whether it ended the game and someone is listening.
func (r *Referee) end(result core.Result, rule core.RuleID) bool {
	if r.Over() {
		return false
	}
	r.Outcome = core.Outcome{Result: result, Rule: rule}
	return r.Listening()
}

// Concede makes p lose by their own choice.
func (r *Referee) Concede(p core.Player) { r.Lose(p, r.Limits, "concedes") }

// CountAction counts an action that p has just finished, and closes its log.
func (r *Referee) CountAction(p core.Player) {
	r.triggers = 0
	r.CheckLength(p)
	r.Actions++
	r.Rest()
}

// CheckLength aborts the game if p's action, which has yet to be counted, passes the limit.
func (r *Referee) CheckLength(p core.Player) {
	if r.Actions >= limit.Actions {
		r.Abort(p, limit.Actions, "actions in a game")
	}
}

// CountTrigger counts a trigger of p's, and reports whether it may run.
func (r *Referee) CountTrigger(p core.Player) bool {
	r.triggers++
	if r.triggers > limit.Triggers {
		r.Abort(p, limit.Triggers, "triggers from one action")
	}
	return !r.Over()
}

// Resume checks and takes over the parts of a position that are the referee's.
func (r *Referee) Resume(active core.Player, outcome core.Outcome, chance core.Chance, actions int) error {
	var badPlayer, badResult error
	if active > core.South {
		badPlayer = fmt.Errorf("unknown player %d", active)
	}
	if outcome.Over() {
		_, badResult = outcome.Result.MarshalText()
	} else if outcome.Rule != "" {
		badResult = fmt.Errorf("an unfinished game was not ended by %s", spelling.Quote(string(outcome.Rule)))
	}
	most := limit.Actions
	if outcome.Over() {
		most++ // the one that passed the limit
	}
	r.Outcome = outcome
	r.Chance = chance
	r.Actions = int32(actions)
	return mistake.First(
		mistake.At(badPlayer, "active"),
		mistake.At(badResult, "outcome"),
		mistake.Range("actions", actions, 0, most),
	)
}

// Reuse returns dst if it is a *Game that can be overwritten, or else a new one.
func Reuse[Game any](dst any) *Game {
	if game, _ := dst.(*Game); game != nil {
		return game
	}
	return new(Game)
}

// Judge ends the game in p's turn, in which a player is out: by the rule for one, or as
// a draw by the rule for both. State says how, such as "out of life".
func (r *Referee) Judge(p core.Player, northOut, southOut bool, one, both core.RuleID, state string) {
	if !r.Listening() {
		state = "" // so that no sentence is built
	}
	switch {
	case northOut && southOut:
		r.Draw(p, both, "Both players are "+state)
	case northOut:
		r.Lose(core.North, one, "is "+state)
	case southOut:
		r.Lose(core.South, one, "is "+state)
	}
}

// Sides returns a player and then the opponent.
func Sides(first core.Player) [2]core.Player { return [...]core.Player{first, first.Opponent()} }

// ErrNoGame is the error of a game that is a zero value.
var ErrNoGame = errors.New("the game is a zero value; get one from Load or Matchup.Start")
