package ourgame

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// eachOrder puts the hidden cards in their places in every order, and at last as they were.
func eachOrder(places []*string, visit func()) {
	if len(places) < 2 {
		visit()
		return
	}
	for _, other := range places {
		*places[0], *other = *other, *places[0]
		eachOrder(places[1:], visit)
		*places[0], *other = *other, *places[0]
	}
}

// An enumeration tries every way to play, for a player who knows only their view.
type enumeration[A core.Action, Position, View any, G Game[A, Position, View]] struct {
	load           func(Position) (G, error)
	player, active core.Player
	turn           int
	// left are the actions that it may still play. A shuffle, which it cannot count, spends them.
	left int
}

func (e *enumeration[A, Position, View, G]) odds(at *Position, sides [2]HalfSeen) (odds float64, isCounted bool) {
	var worlds []G
	eachOrder(sides[core.North].Hidden, func() {
		eachOrder(sides[core.South].Hidden, func() {
			if g, err := e.load(*at); err == nil { // as a spell cannot be set
				worlds = append(worlds, g)
			}
		})
	})
	if len(worlds) == 0 || worlds[0].Outcome().Over() {
		return 0, false
	}
	e.player, e.active, e.turn = worlds[0].ToAct(), activeIn(worlds[0]), worlds[0].Turn()
	for _, wins := range e.ways(worlds) {
		sum := 0.0
		for _, win := range wins {
			sum += win
		}
		odds = max(odds, sum/float64(len(worlds)))
	}
	return odds, e.left >= 0
}

func activeIn(g any) core.Player { return g.(interface{ Active() core.Player }).Active() }

// An outcome is where one action in one game leads by one roll: to a win, or to a game among those that
// give the same view.
type outcome struct {
	world, action int
	chance        float64
	isWon         bool
	view          string
	place         int
}

// ways returns, for each way to play some games that give the same view, its chance of a win in each.
func (e *enumeration[A, Position, View, G]) ways(worlds []G) (all [][]float64) {
	if worlds[0].ToAct() != e.player {
		return e.waysThrough(worlds, func(g G) []A { return g.Actions(nil) })
	}
	for _, action := range worlds[0].Actions(nil) {
		if e.left >= 0 && action.String() != "extend" {
			all = append(all, e.waysThrough(worlds, func(G) []A { return []A{action} })...)
		}
	}
	return withoutWorse(all)
}

// waysThrough has the opponent pick the worst of the actions in each game.
func (e *enumeration[A, Position, View, G]) waysThrough(worlds []G, actionsOf func(G) []A) (all [][]float64) {
	var outcomes []outcome
	next := map[string][]G{}
	for i, g := range worlds {
		for j, action := range actionsOf(g) {
			e.eachRoll(g, action, func(after G, chance float64) {
				o := outcome{world: i, action: j, chance: chance}
				winner, hasWinner := after.Outcome().Winner()
				isSameTurn := after.Turn() == e.turn && activeIn(after) == e.active
				if o.isWon = hasWinner && winner == e.player && isSameTurn; isSameTurn && !after.Outcome().Over() {
					o.view = string(strictjson.Encode(after.View(e.player)))
					o.place = len(next[o.view])
					next[o.view] = append(next[o.view], after)
				}
				outcomes = append(outcomes, o)
			})
		}
	}
	plays := []map[string][]float64{{}}
	for view, games := range next {
		var longer []map[string][]float64
		for _, wins := range e.ways(games) {
			for _, play := range plays {
				longer = append(longer, maps.Clone(play))
				longer[len(longer)-1][view] = wins
			}
		}
		if e.left -= len(longer) - 1; e.left < 0 {
			return nil
		}
		plays = longer
	}
	for _, play := range plays {
		all = append(all, worstOf(len(worlds), outcomes, play))
	}
	return withoutWorse(all)
}

func worstOf(worlds int, outcomes []outcome, play map[string][]float64) []float64 {
	byAction := map[[2]int]float64{}
	for _, o := range outcomes {
		win := 0.0
		if o.isWon {
			win = 1
		} else if o.view != "" {
			win = play[o.view][o.place]
		}
		byAction[[...]int{o.world, o.action}] += o.chance * win
	}
	wins := slices.Repeat([]float64{1}, worlds)
	for key, win := range byAction {
		wins[key[0]] = min(wins[key[0]], win)
	}
	return wins
}

// withoutWorse drops each way that another is as good as in every game.
func withoutWorse(all [][]float64) (kept [][]float64) {
	isAsGood := func(a, b []float64) bool { return slices.EqualFunc(a, b, func(a, b float64) bool { return a >= b }) }
	for _, wins := range all {
		if !slices.ContainsFunc(kept, func(other []float64) bool { return isAsGood(other, wins) }) {
			kept = append(slices.DeleteFunc(kept, func(other []float64) bool { return isAsGood(wins, other) }), wins)
		}
	}
	return kept
}

// eachRoll plays an action with seed after seed, until it has met every way in which its rolls can go.
func (e *enumeration[A, Position, View, G]) eachRoll(g G, action A, visit func(after G, chance float64)) {
	met, covered := map[string]bool{}, 0.0
	for seed := core.Chance(1); covered < 1-1e-9 && e.left >= 0; seed++ {
		e.left--
		after, dice, chance := g.CloneInto(nil).(G), seed, 1.0
		isRolled := false
		var rolls strings.Builder
		listen := func(event core.Event) {
			switch isLate := after.Turn() != e.turn || activeIn(after) != e.active; {
			case event.Kind == "shuffle" && !isLate:
				e.left = -1
			case event.Kind == "chance" && !isLate:
				isRolled = true
				chance /= float64(event.Amount)
				fmt.Fprint(&rolls, dice.IntN(event.Amount), " ")
			}
		}
		after.Listen(listen)
		_ = after.Apply(g.ToAct(), Must(after.ParseAction(action.String()))) // it is listed
		if isRolled {                                                        // and so must be played again, from this seed
			at := g.Position()
			setChance(&at, seed)
			after, dice, chance = Must(e.load(at)), seed, 1
			rolls.Reset()
			after.Listen(listen)
			_ = after.Apply(g.ToAct(), Must(after.ParseAction(action.String())))
		}
		if !met[rolls.String()] {
			met[rolls.String()] = true
			covered += chance
			visit(after, chance)
		}
	}
}
