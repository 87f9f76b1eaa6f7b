package solve

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/interval"
	"github.com/duelrules/duelrules/internal/engine/unknown"
)

// A sample is an estimate of the odds, from turns that were played out in random cases.
type sample[A core.Action] struct {
	turns           int
	odds, low, high float64
	// moves are those of the commonest win.
	moves []Move[A]
	// turnsWith and winsWith count those in which each card has turned up.
	turnsWith, winsWith map[unknown.Fact]int
}

// A sampler plays such turns. Its player picks each action by a small search of what they can see, whose
// own samples have nothing to do with the turn's. So the estimate is that of a real way to play.
type sampler[A core.Action] struct {
	*solver[A]
	dice  core.Chance
	plans map[fingerprint.Print]*plan[A]
	// facts are those of the current turn.
	facts map[unknown.Fact]bool
}

const (
	mostTurns = 4000
	// The first search has a share of the budget and more samples. Each later one is small.
	firstShare, firstSamples  = 4, 48
	laterBudget, laterSamples = 2000, 6
)

// A playing is where a sampled turn stands.
type playing[A core.Action] struct {
	game  Game[A]
	moves []Move[A]
	// plan, unless nil, still fits the game.
	plan *plan[A]
	// hasSecret says that a card has been learned which the player may not have seen.
	hasSecret bool
}

func (s *solver[A]) sampleOdds() *sample[A] {
	p := sampler[A]{solver: s, plans: map[fingerprint.Print]*plan[A]{}}
	result, wins := &sample[A]{turnsWith: map[unknown.Fact]int{}, winsWith: map[unknown.Fact]int{}}, 0
	counts, most := map[string]int{}, 0
	for ; result.turns < mostTurns && s.left() > 0 && s.ctx.Err() == nil; result.turns++ {
		p.facts = map[unknown.Fact]bool{}
		moves, isWon := p.play(playing[A]{game: s.root}, nil)
		for fact := range p.facts {
			result.turnsWith[fact]++
			if isWon {
				result.winsWith[fact]++
			}
		}
		if !isWon {
			continue
		}
		wins++
		line := fmt.Sprint(actionsOf(moves))
		if counts[line]++; counts[line] > most {
			result.moves, most = moves, counts[line]
		}
	}
	result.odds, result.low, result.high = interval.Of(result.turns, wins, 0)
	if wins == 0 {
		result.low = 0
	}
	return result
}

// play plays an action in a random case, and then the rest of the turn.
func (p *sampler[A]) play(at playing[A], action *A) (moves []Move[A], isWon bool) {
	m := Move[A]{Player: core.Onlooker}
	if action != nil {
		m.Player, m.Action = at.game.ToAct(), *action
	}
	at.game = clone(at.game, nil)
	p.how.Probes, p.how.Dice = false, &p.dice
	p.how.Rewind()
	standing := p.playOn(at.game, action)
	p.how.Dice = nil
	m.Picks = p.how.Picks()
	at.moves = append(slices.Clone(at.moves), m)
	for _, fact := range p.how.Facts {
		p.learned[fact.Side], p.facts[fact] = true, true
		at.hasSecret = at.hasSecret || fact.Zone == unknown.Deck || fact.Side != p.how.Player
	}
	if p.how.Branches {
		at.plan = nil
	}
	switch {
	case standing != open || len(at.moves) == longestLine:
		return at.moves, standing == won
	case at.game.ToAct() == p.player:
		return p.choose(at)
	}
	return p.answer(at)
}

func (p *sampler[A]) choose(at playing[A]) (moves []Move[A], isWon bool) {
	best := at.plan
	if best == nil {
		best = p.planFor(at)
	}
	if best == nil {
		return nil, false
	}
	at.plan = nil
	if len(best.next) == 1 {
		at.plan = best.next[0]
	}
	return p.play(at, &best.action)
}

// answer wins only if every answer does.
func (p *sampler[A]) answer(at playing[A]) (moves []Move[A], isWon bool) {
	at.plan = nil
	for _, action := range at.game.Actions(nil) {
		if moves, isWon = p.play(at, &action); !isWon {
			break
		}
	}
	return moves, isWon
}

func (p *sampler[A]) planFor(at playing[A]) *plan[A] {
	seen := at.game
	if at.hasSecret {
		seen = clone(at.game, nil)
		p.hooks.Table(seen).Hide(p.how.Player)
	}
	id := p.identify(seen)
	if known, isKnown := p.plans[id]; isKnown {
		return known
	}
	o := newOddsSearch(p.tree)
	o.dice, o.samples = &p.dice, laterSamples
	budget := laterBudget
	if len(p.plans) == 0 {
		o.samples, budget = firstSamples, p.left()/firstShare
	}
	p.plans[id] = nil
	if best, _ := o.best(seen, p.played+budget); best != nil && len(best.next) == 1 {
		p.plans[id] = best.next[0] // which follows the look at the player's cards
	}
	return p.plans[id]
}

func (s *solver[A]) writeSample(from *sample[A], result *Result[A]) {
	result.Moves = from.moves
	result.Sampling = combat.Sampling{Samples: from.turns, Low: &from.low, High: &from.high}
	const telling = 5 // wins that a card's turns should have had, were it like the others
	var losing []unknown.Fact
	for fact, turns := range from.turnsWith {
		if from.winsWith[fact] == 0 && float64(turns)*from.odds >= telling {
			losing = append(losing, fact)
		}
	}
	result.Condition = "only with luck"
	if len(losing) > 0 {
		result.Condition += ", and in no sample where " + s.wording().any(losing)
	}
}
