package shardbound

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

// Place returns the place, from 1, of the Binder's own creature that flips,
// switches, attacks or is activated, or of the trap that springs. For any other action it is 0.
func (a Action) Place() int {
	if a.verb == flip || a.verb == switchPosition || a.verb == attack || a.verb == spring || a.verb == activate {
		return int(a.place) + 1
	}
	return 0
}

// Target returns what the action attacks, is cast on, chooses or picks. Its Zone
// is "field" or "traps".
func (a Action) Target() core.Target {
	place := int(a.target.place) + 1
	switch a.target.zone {
	case ownField:
		return core.Target{Zone: "field", Place: place}
	case enemyField:
		return core.Target{Enemy: true, Zone: "field", Place: place}
	case enemyTraps:
		return core.Target{Enemy: true, Zone: "traps", Place: place}
	case ownTraps:
		return core.Target{Zone: "traps", Place: place}
	case byName, enemyByName:
		return core.Target{Enemy: a.target.zone == enemyByName, Card: a.names.Name(a.target.card)}
	}
	return core.Target{Enemy: a.verb == attack}
}

// Sacrifices returns the places, from 1 and in rising order, of the creatures that
// a summon or set gives up.
func (a Action) Sacrifices() (places []int) {
	for _, place := range a.sacrifices.List() {
		places = append(places, int(place)+1)
	}
	return places
}

// InDefense reports whether the action summons in face-up defense (SHARD-R4).
func (a Action) InDefense() bool { return a.verb == summonInDefense }
