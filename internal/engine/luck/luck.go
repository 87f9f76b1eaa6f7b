// Package luck finds what a line of actions rests on that its player cannot foresee.
package luck

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// An Action is any game's.
type Action interface {
	core.Action
	Card() string
}

// A Trial is a copy of a game on which to play a line.
type Trial[A Action] struct {
	Game    core.Game[A]
	Referee *referee.Referee
	// Searches says that an effect can read a card which no action names.
	Searches bool
	// MeetsHidden, unless nil, reports whether an event of the game has met a face-down card.
	MeetsHidden func(e core.Event) bool
}

// Play returns what a line rests on, for the player who must act first. It stops at an action
// that is illegal.
func (t Trial[A]) Play(line []A) (rests solve.Luck) {
	player := t.Game.ToAct()
	var drawn []string
	t.Referee.Log = &referee.Log{Brief: true, Listener: func(e core.Event) {
		switch {
		case e.Kind == ability.ChanceEvent:
			rests |= solve.Roll
		case e.Kind == "draw" && (e.Player == player || t.Searches):
			drawn = append(drawn, e.Card)
		case e.Kind == ability.SearchEvent, t.MeetsHidden != nil && t.MeetsHidden(e):
			rests |= solve.HiddenCard
		}
	}}
	for _, action := range line {
		if slices.Contains(drawn, action.Card()) {
			rests |= solve.Draw
		}
		if t.Game.Apply(t.Game.ToAct(), action) != nil {
			break
		}
	}
	if len(drawn) > 0 && (t.Searches || !t.Game.Outcome().Over()) {
		rests |= solve.Draw
	}
	return rests
}
