// Package games lists the games of the command and the page, and opens a user's saved ones.
package games

import (
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// All are the games, in the order in which they are shown.
var All = []anygame.Ruleset{
	shardbound.Ruleset(),
	wyrdstone.Ruleset(),
	sharedboard.Ruleset(),
}

// NewPool returns the game that has a name, with a request's cards and options.
func NewPool(name string, request anygame.Request) (anygame.Pool, error) {
	ruleset, err := anygame.Find(All, name)
	if err != nil {
		return nil, err
	}
	return ruleset.NewPool(request)
}
