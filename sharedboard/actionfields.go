package sharedboard

import (
	"cmp"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// The parts of an action, so that no caller need read its text.

// Verb returns the words with which the action's text begins, such as "attack"
// or "end turn".
func (a Action) Verb() string { return verbs[a.verb] }

// Card returns the name of the card that the action's text names first, or "".
func (a Action) Card() string {
	if card := cmp.Or(a.card, a.target.card); card != cardset.None {
		return a.names.Name(card)
	}
	return ""
}

// Place returns the place, from 1, of the player's own card that attacks or is
// activated. For the hero, and for any other action, it is 0.
func (a Action) Place() int {
	if a.verb == attack || a.verb == activate && a.place != heroPlace {
		return int(a.place) + 1
	}
	return 0
}

// Target returns what the action attacks or is aimed at. Its Zone is "board" or, for a
// player who is chosen as a target, "hero".
func (a Action) Target() core.Target {
	switch a.target.zone {
	case ownBoard, enemyBoard:
		if a.target.place == heroPlace {
			return core.Target{Enemy: a.target.zone == enemyBoard, Zone: "hero"}
		}
		return core.Target{Enemy: a.target.zone == enemyBoard, Zone: "board", Place: int(a.target.place) + 1}
	case byName:
		return core.Target{Card: a.names.Name(a.target.card)}
	}
	return core.Target{Enemy: a.verb == attack}
}

// Ability returns the number, from 1, of the ability that is activated. For any
// other action it is 0.
func (a Action) Ability() int {
	if a.verb == activate {
		return int(a.ability()) + 1
	}
	return 0
}

// Mode returns the number, from 1, of the mode in which a card is played. For a card without
// modes, and for any other action, it is 0.
func (a Action) Mode() int {
	if a.verb == play || a.verb == playShared {
		return int(a.number)
	}
	return 0
}

// Seconds returns the time that "wait" lets pass. For any other action it is 0.
func (a Action) Seconds() int {
	if a.verb == wait {
		return int(a.number)
	}
	return 0
}
