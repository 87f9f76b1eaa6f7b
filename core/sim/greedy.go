package sim

import (
	"slices"

	"github.com/duelrules/duelrules/core"
)

// Greedy is the bot that looks one action ahead, in a game dealt from its view, and judges
// each result by the game's Evaluate method. It goes on with its turn for as long as an action
// improves on where it stands. Of a long list, it tries every target only for the cards that
// promise most. In a game without that method, or if no game can be dealt, it chooses at
// random. Its choices for a seed may change between releases.
func Greedy[A core.Action, View any](d *Decision[A, View]) A {
	if len(d.Actions) == 1 {
		return d.Actions[0]
	}
	guess := d.guessGame()
	if guess == nil {
		return Random(d)
	}
	d.glance.halted = d.halted
	action := d.glance.best(guess, d.Actions, d.Chance)
	if guess.Apply(d.Player, action) != nil {
		d.guess = nil
	}
	return action
}

// A judged game is one that the bots can judge. Each game's *Game is one.
type judged[A core.Action] interface {
	core.Game[A]
	Active() core.Player
	// Evaluate returns how far a player is ahead, from what they can see.
	Evaluate(p core.Player) int
}

// guessGame returns a game that is dealt from the view, or nil. Dealing takes most of a greedy
// choice's time, so the last guess serves for as long as the player sees nothing against it.
func (d *Decision[A, View]) guessGame() judged[A] {
	actual, isJudged := d.game.(judged[A])
	if !isJudged {
		return nil
	}
	if last := d.guess; last != nil && last.ToAct() == d.Player && d.guesser == d.Player {
		d.glance.legal = last.Actions(d.glance.legal[:0])
		if last.Evaluate(d.Player) == actual.Evaluate(d.Player) && slices.Equal(d.glance.legal, d.Actions) {
			return last
		}
	}
	dealt, _ := d.Deal() // nil if it fails
	d.guess, _ = dealt.(judged[A])
	d.guesser = d.Player
	return d.guess
}
