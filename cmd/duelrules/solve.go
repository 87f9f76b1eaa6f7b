package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve FILE",
		Short: "Say whether the player to act can win in this turn, and how",
		Long: `Say whether the player to act in a saved position or game can win in this turn,
with all their cards and abilities, whatever the opponent answers. Yes holds in
every case, and no in none. Otherwise it gives the line with the best odds, and
what beats it. It names the rulings that decide the answer. If the budget runs
out first, the answer is that it is not known. Each has exit status 0.

` + unknownHelp,
		Example: `  duelrules solve examples/positions/shardbound-lethal.json
  duelrules solve examples/positions/shardbound-trap.json --deck theirs.txt
  duelrules solve examples/positions/sharedboard.json --format json`,
		Args: oneFile,
	}
	flags := takesPool(cmd)
	decks := takesRanges(cmd)
	budget := solve.DefaultBudget
	cmd.Flags().Var(count{&budget, 1, math.MaxInt32}, "budget", "the most actions to try")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		question, err := flags.openQuestion(args[0], *decks)
		if err != nil {
			return err
		}
		result, err := question.Solve(cmd.Context(), solve.Config{Budget: budget, Rulings: true})
		if err != nil {
			return mistake.InFile(args[0], err)
		}
		if s := newSolution(question, result, budget); out.ForPeople() {
			s.narrate(out, question)
		} else {
			out.Result(s, s.table())
		}
		return nil
	})
}

// A solution is what "duelrules solve" prints.
type solution struct {
	Game    string      `json:"game"`
	Player  core.Player `json:"player"`
	Verdict string      `json:"verdict"`
	solve.Result[string]
	Budget int `json:"budget"`
	// Events are those of the line.
	Events []core.Event `json:"events"`
	Sample bool         `json:"sample"`
}

func newSolution(question anygame.Question, result solve.Result[string], budget int) *solution {
	s := &solution{
		Game:   question.Pool().Ruleset().Name(),
		Player: question.ToAct(),
		Result: result,
		Budget: budget,
		Events: []core.Event{},
		Sample: question.UsesSamples(),
	}
	for _, move := range s.Moves {
		s.Events = append(s.Events, move.Events...)
	}
	s.Verdict = s.verdict()
	return s
}

func (s *solution) verdict() string {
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
func (s *solution) isAnswered() bool {
	isOpponents := func(m solve.Move[string]) bool { return m.Player != s.Player }
	hasAnswer := func(b solve.Branch[string]) bool { return slices.ContainsFunc(b.Moves, isOpponents) }
	return slices.ContainsFunc(s.Branches, hasAnswer)
}

// table has a row for the line, and one for each branch.
func (s *solution) table() printer.Listing {
	table := printer.Listing{Header: []string{"wins", "after", "line", "rests_on", "verdict", "odds", "rulings"}}
	restsOn, rulings := strings.Join(s.RestsOn.Words(), "; "), rulesCell(s.Rulings)
	add := func(after any, line []string) {
		table.Add(truthCell(s.Wins), after, strings.Join(line, "; "), restsOn, s.Verdict, oddsCell(s.Odds), rulings)
	}
	add("", s.Line)
	for _, branch := range s.Branches {
		add(branch.After, branch.Line)
	}
	return table
}

func (s *solution) narrate(out *printer.Printer, question anygame.Question) {
	out.Lines(s.Verdict)
	out.Prose(s.caveats()...)
	if s.Wins == combat.No { // so that a default shows, such as turn 1 or no energy
		out.Prose("The position was read as:")
		out.Code(question.Board())
	}
	printMoves(out, s.Moves)
	for _, branch := range s.Branches {
		if s.Wins == combat.Yes && len(s.Branches) <= mostToldBranches {
			out.Prose(s.introduce(branch) + ":")
			printMoves(out, branch.Moves[branch.After:])
		} else {
			out.Prose(fmt.Sprintf("%s: %s.", s.introduce(branch), strings.Join(branch.Line[branch.After:], "; ")))
		}
	}
	if s.MoreBranches {
		out.Prose("There are more cases and answers. Type the position as it is by then, and solve it again.")
	}
	if s.NextTurn != nil {
		out.Prose(fmt.Sprintf("%v does win as the next turn begins:", s.Player))
		printMoves(out, s.NextTurnMoves)
	}
	if s.Sample {
		out.Lines(prose.SampleNotice)
	}
}

// mostToldBranches is the most that are each told with their events.
const mostToldBranches = 8

func (s *solution) caveats() (caveats []string) {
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
	add(s.Odds == nil, "There may still be a win. Raise --budget, give --deck, or leave out cards that cannot matter.")
	return caveats
}

func (s *solution) luckMet() string {
	var kinds []string
	for _, word := range s.RestsOn.Words() {
		kinds = append(kinds, "a "+word)
	}
	const format = "This rests on %s. It holds in every case that the position leaves open: nothing there stops it."
	return fmt.Sprintf(format, prose.And(kinds...))
}

// introduce says where a branch leaves the line, or another branch.
func (s *solution) introduce(branch solve.Branch[string]) string {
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

func printMoves(out *printer.Printer, moves []solve.Move[string]) {
	for _, m := range moves {
		out.Code(story.Narrate(anygame.Entry{Player: m.Player, Action: m.Action, Events: m.Events}))
	}
}

func oddsCell(odds *float64) string {
	if odds == nil {
		return ""
	}
	return fmt.Sprint(*odds)
}
