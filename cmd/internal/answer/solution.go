package answer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Solution is the JSON of "duelrules solve".
type Solution struct {
	Game    string      `json:"game"`
	Player  core.Player `json:"player"`
	Verdict string      `json:"verdict"`
	solve.Result[string]
	Budget int `json:"budget"`
	// Events are those of the line.
	Events []core.Event `json:"events"`
	Sample bool         `json:"sample"`
}

// Solve answers a question, with the rulings that decide it.
func Solve(ctx context.Context, question anygame.Question, config solve.Config) (*Solution, error) {
	config.Budget = cmp.Or(config.Budget, solve.DefaultBudget)
	config.Rulings = true
	result, err := question.Solve(ctx, config)
	if err != nil {
		return nil, err
	}
	s := &Solution{
		Game:   question.Pool().Ruleset().Name(),
		Player: question.ToAct(),
		Result: result,
		Budget: config.Budget,
		Events: []core.Event{},
		Sample: question.UsesSamples(),
	}
	for _, move := range s.Moves {
		s.Events = append(s.Events, move.Events...)
	}
	s.Verdict = s.verdict()
	return s, nil
}

func (s *Solution) verdict() string {
	switch {
	case s.Wins == combat.No:
		return fmt.Sprintf("No: %v cannot force a win in this turn.", s.Player)
	case s.Wins == combat.Yes:
		answers := prose.If(s.isAnswered(), fmt.Sprintf(", whatever %v answers", s.Player.Opponent()))
		return fmt.Sprintf("Yes: %v wins in this turn, in %s%s.", s.Player, prose.Count(len(s.Line), "action"), answers)
	case s.Odds != nil:
		return fmt.Sprintf("Maybe: %v wins %s; the odds are %s.", s.Player, s.Condition, s.TellOdds(*s.Odds))
	case s.NeedsLuck:
		const format = "Unknown: %v has no win without luck. None was found with it, but not every case could be tried."
		return fmt.Sprintf(format, s.Player)
	}
	return fmt.Sprintf("Unknown: the budget of %s ran out before the search was done.", prose.Count(s.Budget, "action"))
}

// isAnswered reports whether the opponent has a say in one of the lines.
func (s *Solution) isAnswered() bool {
	isOpponents := func(m solve.Move[string]) bool { return m.Player != s.Player }
	hasAnswer := func(b solve.Branch[string]) bool { return slices.ContainsFunc(b.Moves, isOpponents) }
	return slices.ContainsFunc(s.Branches, hasAnswer)
}

// Caveats returns a sentence for each thing that the verdict rests on or leaves open.
func (s *Solution) Caveats() (caveats []string) {
	add := func(isDue bool, caveat string) {
		if isDue {
			caveats = append(caveats, caveat)
		}
	}
	add(len(s.Rulings) > 0, story.RestsOn(s.Rulings))
	for _, other := range s.Alternatives {
		caveats = append(caveats, other.Text)
	}
	add(len(s.Unchecked) > 0, "The budget did not reach to check the other readings of "+prose.List(s.Unchecked)+".")
	caveats = append(caveats, s.Assumes...)
	add(s.Wins == combat.Yes && s.RestsOn != 0, s.luckMet())
	add(s.Wins == combat.Yes && !s.Shortest, "The budget ran out before this line was shown to be the shortest.")
	add(s.BestFound, "Not every line was tried in every case, so there may be a better one.")
	return caveats
}

func (s *Solution) luckMet() string {
	var kinds []string
	for _, word := range s.RestsOn.Words() {
		kinds = append(kinds, "a "+word)
	}
	const format = "This rests on %s. It holds in every case that the position leaves open: nothing there stops it."
	return fmt.Sprintf(format, prose.And(kinds...))
}

// Introduce says where a branch leaves the line, or another branch.
func (s *Solution) Introduce(branch solve.Branch[string]) string {
	before := branch.Line[:branch.After]
	when := fmt.Sprintf("after action %d", branch.After)
	if !slices.Equal(before, s.Line[:min(branch.After, len(s.Line))]) {
		when = fmt.Sprintf("after %q", strings.Join(before, "; "))
	}
	switch next := branch.Moves[branch.After]; {
	case next.Player != s.Player:
		given := prose.If(branch.Given != "", " ("+branch.Given+")")
		return fmt.Sprintf("If %v answers %q %s%s", next.Player, next.Action, when, given)
	case branch.Given != "":
		return fmt.Sprintf("If %s%s", branch.Given, prose.If(branch.After > 0, ", "+when))
	}
	return "If it goes otherwise " + when
}
