package sim

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
)

// DefaultEffort is that of [Search].
const DefaultEffort = 25_000

// winBudget is the solver's, whatever the effort.
const winBudget = 10_000

// Search is the bot that is [SearchWith] at [DefaultEffort]. Its choices for a
// seed may change between releases.
func Search[A core.Action, View any](d *Decision[A, View]) A { return SearchWith(d, DefaultEffort) }

// SearchWith takes any win in this turn that rests on no hidden card or chance, and that
// [solve.Turn] finds within 10,000 actions. Otherwise it is a Monte Carlo search. It tries each
// likely action in games dealt from the player's view, plays a few turns of those as [Greedy]
// would, and drops the worse half of the actions until one is left. Effort is about how many
// actions it plays for that, of which one that sets off many effects counts as several.
//
// A game without an Evaluate method is played to its end at random. If no game can be dealt, it
// chooses at random.
func SearchWith[A core.Action, View any](d *Decision[A, View], effort int) A {
	if len(d.Actions) == 1 {
		return d.Actions[0]
	}
	dealt, err := d.Deal()
	if err != nil {
		return Random(d)
	}
	if action, wins := d.sureWin(dealt); wins {
		return action
	}
	p := playout[A]{player: d.Player}
	p.halted = d.halted
	return p.narrow(p.shortlist(dealt, d.Actions), 1, effort, d.Deal, d.Chance)[0].action
}

// narrow drops the worse half of some candidates until at most so many are left, the best first. It
// plays until about an effort is reached.
func (p *playout[A]) narrow(
	candidates []candidate[A], most, effort int, deal func() (core.Game[A], error), chance *core.Chance,
) []candidate[A] {
	if len(candidates) == 1 {
		return candidates
	}
	for rounds := max(1, bits.Len(uint((len(candidates)-1)/most))); rounds > 0; rounds-- {
		for budget, first := p.played+(effort-p.played)/rounds, true; first || p.played < budget; first = false {
			dealt, err := deal()
			if err != nil || p.halted.Load() {
				return candidates
			}
			// Every action meets the same cards and the same dice, so that luck cancels out.
			dice := core.Chance(chance.Uint64())
			for i := range candidates {
				if p.played > effort+overrun {
					return candidates
				}
				candidates[i].score += p.score(dealt, candidates[i].action, dice)
			}
			p.played += dealCost
		}
		slices.SortStableFunc(candidates, func(a, b candidate[A]) int { return cmp.Compare(b.score, a.score) })
		candidates = candidates[:max(min(most, len(candidates)), (len(candidates)+1)/2)]
	}
	return candidates
}

const (
	dealCost = 20 // about the number of actions that take as long as a deal
	// overrun is how far past its effort a search goes to try every candidate once.
	overrun = 10 * maxWork
)

// sureWin returns the action that begins a sure win in a dealt game.
func (d *Decision[A, View]) sureWin(dealt core.Game[A]) (action A, wins bool) {
	game, isSolvable := dealt.(solve.Game[A])
	if !isSolvable {
		return action, false
	}
	result, err := solve.Turn(d.ctx, game, solve.Config{Budget: winBudget, Sure: true})
	if err != nil || result.Wins != combat.Yes {
		return action, false
	}
	// The dealt game may have another set of cards, in which only an action's text is the same.
	i := slices.IndexFunc(d.Actions, func(own A) bool { return own.String() == result.Line[0].String() })
	if i < 0 {
		return action, false
	}
	return d.Actions[i], true
}

type candidate[A any] struct {
	action A
	score  int64
}

// shortlist returns the actions that are worth a search, the greedy choice first.
func (p *playout[A]) shortlist(dealt core.Game[A], legal []A) (candidates []candidate[A]) {
	const most, mostOfOneCard = 16, 2
	add := func(action A) {
		if !slices.Contains(candidates, candidate[A]{action: action}) {
			candidates = append(candidates, candidate[A]{action: action})
		}
	}
	g, isJudged := dealt.(judged[A])
	if !isJudged {
		for _, action := range legal {
			add(action)
		}
		return candidates
	}
	add(p.best(g, legal, new(core.Chance)))
	slices.SortStableFunc(p.tried, bestFirst)
	ofCard := map[int]int{}
	taken := map[bool]int{} // of those that end the turn, and of the others
	for _, t := range p.tried {
		if ofCard[t.first] < mostOfOneCard && taken[t.endsTurn] < most {
			ofCard[t.first]++
			taken[t.endsTurn]++
			add(legal[t.index])
		}
	}
	return candidates
}
