package sim

import (
	"cmp"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/duelrules/duelrules/core"
)

const defaultEffort = 5000

// Search is the bot that is [SearchWith] at an effort of 5000. Its choices for a
// seed may change between releases.
func Search[A core.Action, View any](d *Decision[A, View]) A { return SearchWith(d, defaultEffort) }

// SearchWith is a Monte Carlo search. It tries each action in games dealt from
// the player's view, plays those out at random, and drops the worse half of the
// actions until one is left. Effort is about how many actions it plays for one
// decision. If no game can be dealt it chooses at random.
func SearchWith[A core.Action, View any](d *Decision[A, View], effort int) A {
	type candidate struct {
		action A
		score  int
	}
	candidates := make([]candidate, len(d.Actions))
	for i, action := range d.Actions {
		candidates[i].action = action
	}
	p := playout[A]{player: d.Player, halted: d.halted}
	for rounds := bits.Len(uint(len(candidates) - 1)); rounds > 0; rounds-- {
		for budget, first := p.actions+(effort-p.actions)/rounds, true; first || p.actions < budget; first = false {
			dealt, err := d.Deal()
			if err != nil || d.halted.Load() {
				return Random(d)
			}
			// Every action meets the same cards and the same dice, so that luck cancels out.
			dice := core.Chance(d.Chance.Uint64())
			for i := range candidates {
				candidates[i].score += p.score(dealt, candidates[i].action, dice)
			}
			p.actions += dealCost
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0].action
}

const (
	dealCost   = 100  // about the number of actions that take as long as a deal
	maxPlayout = 2000 // actions, for cards with which a game need not end
	winScore   = 100
)

// A playout plays games out at random, in memory that it reuses.
type playout[A core.Action] struct {
	player  core.Player
	game    core.Game[A]
	legal   []A
	actions int
	halted  *atomic.Bool
}

// score prefers a win to a loss, a quick win to a slow one, and a slow loss to a quick one.
func (p *playout[A]) score(from core.Game[A], action A, dice core.Chance) int {
	p.game = from.CloneInto(p.game)
	for end := p.actions + maxPlayout; p.actions < end && !p.halted.Load(); {
		p.actions++
		if p.game.Apply(p.game.ToAct(), action) != nil || p.game.Outcome().Over() {
			break
		}
		p.legal = p.game.Actions(p.legal[:0])
		action = p.legal[dice.IntN(len(p.legal))]
	}
	worth := max(1, winScore-(p.game.Turn()-from.Turn()))
	switch winner, won := p.game.Outcome().Winner(); {
	case !won:
		return 0
	case winner == p.player:
		return worth
	}
	return -worth
}
