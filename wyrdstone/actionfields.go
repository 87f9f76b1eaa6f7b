package wyrdstone

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// The parts of an action, so that no caller need read its text.

// Verb returns the word with which the action's text begins, such as "cast".
func (a Action) Verb() string { return verbs[a.verb] }

// Card returns the name of the card that the action's text names first, or "".
func (a Action) Card() string {
	if a.card != cardset.None {
		return a.names.Name(a.card)
	}
	return ""
}

// Place returns the lane, from 1, into which a creature is summoned. For any other
// action it is 0.
func (a Action) Place() int {
	if a.verb == summon {
		return int(a.lane) + 1
	}
	return 0
}

// Target returns the creature that a spell or rune is aimed at. Its Zone is "lanes".
func (a Action) Target() core.Target {
	if a.zone == nowhere {
		return core.Target{}
	}
	return core.Target{Enemy: a.zone == enemyLane, Zone: "lanes", Place: int(a.lane) + 1}
}

// Seconds returns the time that "wait" lets pass. For any other action it is 0.
func (a Action) Seconds() int { return int(a.seconds) }
