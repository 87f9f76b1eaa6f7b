// Package work measures what an action takes from the budget of a search.
package work

// stepsPerAction is about how many steps of effects take as long as a search needs for a plain action.
const stepsPerAction = 64

// Done returns the steps that effects have taken in a game, or 0 if it does not count them.
func Done(game any) int64 {
	if counting, counts := game.(interface{ Work() int64 }); counts {
		return counting.Work()
	}
	return 0
}

// CostSince returns what a game's last action takes from a search's budget, given the game's work
// before it. An action costs 1, and more if its effects took as long as further actions.
func CostSince(game any, before int64) int { return 1 + int((Done(game)-before)/stepsPerAction) }
