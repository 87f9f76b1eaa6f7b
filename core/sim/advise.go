package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/interval"
)

// DefaultAdviceEffort is about a second's work.
const DefaultAdviceEffort = 2_000_000

// An AdviceConfig bounds [Advise]. The zero value is ready for use.
type AdviceConfig struct {
	// Effort is about how many actions it plays; DefaultAdviceEffort if 0.
	Effort int
	Seed   uint64
	// Progress, unless nil, is told now and then how much of the effort has been spent.
	Progress func(done, total int)
}

// Advice says what to play.
type Advice[A any] struct {
	// Actions are the few best, the best first. Of several that come to the same turn it has one.
	Actions []Advised[A] `json:"actions"`
	// Reason says in a sentence why the first is first.
	Reason string `json:"reason"`
	// Rulings are those with another reading under which the first action's win, its line or its survival is otherwise.
	Rulings []core.RuleID `json:"rulings"`
	// Assumes has a sentence for each thing that was taken for granted, such as what a hidden card can be.
	Assumes []string `json:"assumes,omitempty"`
}

// An Advised action comes with what follows from it.
type Advised[A any] struct {
	Action A `json:"action"`
	// WinRate is the share of Games that the player won, each dealt at random and played on by [Greedy] on
	// both sides. Low and High bound its 95% interval. A sure win needs no games, and has 1 for all three.
	WinRate float64 `json:"win_rate"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Games   int     `json:"games"`
	// Sure says that it begins a win in this turn, whatever is hidden.
	Sure bool `json:"sure"`
	// Odds is the chance that it begins a win in this turn, if it is the solver's line and that is not sure.
	Odds float64 `json:"odds,omitempty"`
	// Rest are the player's further actions of this turn, as far as they do not depend on what is unknown.
	Rest []A `json:"rest"`
	// Survives says whether the player then gets through the opponent's next turn, if that has only the
	// cards that can be seen. It is unknown if that depends on chance or on a hidden card.
	Survives combat.Truth `json:"survives"`
}

const (
	mostAdvised = 4
	// Each is one part in so many of the effort. The games get the rest.
	solvingShare, rankingShare, threatShare = 10, 4, 400
	// An action gets a game for each gameShare of the effort at most, and few if another is a sure win.
	leastGames, gameShare, besideSureWin = 8, 500, 200
)

// An adviser answers one question.
type adviser[A core.Action] struct {
	playout[A]
	ctx      context.Context
	question *solve.Question[A]
	config   AdviceConfig
	dice     core.Chance
	// deals are a few games in which to foresee the rest of the turn.
	deals []solve.Game[A]
}

// Advise returns the best actions for a question's player, from only what that player can see. It takes a
// win in this turn from the solver, finds the likely actions as [SearchWith] does, and then plays each to
// the end of many games. The same seed gives the same advice, which may change between releases. It fails
// if the game is over, or the context ends.
func Advise[A core.Action](ctx context.Context, question *solve.Question[A], config AdviceConfig) (Advice[A], error) {
	if config.Effort < 0 {
		return Advice[A]{}, fmt.Errorf("the effort cannot be %d; give a number of actions", config.Effort)
	}
	config.Effort = cmp.Or(config.Effort, DefaultAdviceEffort)
	a := &adviser[A]{ctx: ctx, question: question.Seen(), config: config, dice: core.Chance(config.Seed)}
	a.player, a.halted = question.ToAct(), new(atomic.Bool)
	defer context.AfterFunc(ctx, func() { a.halted.Store(true) })()
	win, err := a.solve()
	if err != nil {
		return Advice[A]{}, err
	}
	for range foreseenDeals {
		dealt, err := a.question.Deal(a.dice.Uint64())
		if err != nil {
			return Advice[A]{}, err
		}
		a.deals = append(a.deals, dealt)
	}
	advised := a.rate(a.finalists(win))
	advice := Advice[A]{Actions: advised, Reason: reasonFor(advised, win), Assumes: a.question.Assumes()}
	advice.Rulings = a.rulingsFor(advised[0], win)
	return advice, ctx.Err()
}

// solve returns the solver's answer, with its rulings if it has a win.
func (a *adviser[A]) solve() (solve.Result[A], error) {
	config := solve.Config{Budget: max(winBudget, a.config.Effort/solvingShare)}
	result, err := a.question.Solve(a.ctx, config)
	if err == nil && len(result.Line) > 0 {
		config.Rulings = true
		result, err = a.question.Solve(a.ctx, config)
	}
	a.played += result.Played
	return result, err
}

func (a *adviser[A]) deal() (core.Game[A], error) {
	if a.config.Progress != nil {
		a.config.Progress(min(a.played, a.config.Effort), a.config.Effort)
	}
	return a.question.Deal(a.dice.Uint64())
}

// finalists returns the actions that are worth whole games, with the rest of their turns.
func (a *adviser[A]) finalists(win solve.Result[A]) (finalists []Advised[A]) {
	legal := a.question.Actions()
	if line := a.ownMoves(win.Moves); len(line) > 0 && slices.Contains(legal, line[0]) {
		first := Advised[A]{Action: line[0], Rest: line[1:], Sure: win.Wins == combat.Yes}
		if !first.Sure {
			first.Odds = *win.Odds
		}
		finalists = append(finalists, first)
	}
	candidates := a.distinct(a.shortlist(a.deals[0], legal))
	for _, c := range a.narrow(candidates, mostAdvised, a.played+a.config.Effort/rankingShare, a.deal, &a.dice) {
		isListed := slices.ContainsFunc(finalists, func(f Advised[A]) bool { return f.Action == c.action })
		if !isListed && len(finalists) < mostAdvised {
			rest := a.withoutIdle(c.action, a.restOfTurn(c.action))
			finalists = append(finalists, Advised[A]{Action: c.action, Rest: rest})
		}
	}
	return finalists
}

func (a *adviser[A]) ownMoves(moves []solve.Move[A]) (line []A) {
	for _, m := range moves {
		if m.Player == a.player {
			line = append(line, m.Action)
		}
	}
	return line
}

// rate plays some actions to the end of the same games, and puts the best first.
func (a *adviser[A]) rate(advised []Advised[A]) []Advised[A] {
	for i := range advised {
		advised[i].Survives = a.survives(advised[i], nil)
	}
	wins := make([]int, len(advised))
	most := a.config.Effort / gameShare
	if advised[0].Sure {
		most = min(most, besideSureWin)
	}
	games := 0
	for ; (games < leastGames || games < most && a.played < a.config.Effort) && !a.halted.Load(); games++ {
		dealt, err := a.deal()
		if err != nil {
			break
		}
		dice := core.Chance(a.dice.Uint64())
		for i, action := range advised {
			if !action.Sure && a.wins(dealt, action.line(), dice) {
				wins[i]++
			}
		}
		a.played += dealCost
	}
	for i := range advised {
		if v := &advised[i]; v.Sure {
			v.WinRate, v.Low, v.High = 1, 1, 1
		} else {
			v.Games = games
			v.WinRate, v.Low, v.High = interval.Of(games, wins[i], 0)
		}
	}
	slices.SortStableFunc(advised, func(x, y Advised[A]) int { return cmp.Compare(y.WinRate, x.WinRate) })
	return advised
}

func (v Advised[A]) line() []A { return append([]A{v.Action}, v.Rest...) }
