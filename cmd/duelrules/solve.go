package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/cmd/internal/story"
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
		solved, err := answer.Solve(cmd.Context(), question, solve.Config{Budget: budget})
		if err != nil {
			return mistake.InFile(args[0], err)
		}
		if s := (solution{solved}); out.ForPeople() {
			s.narrate(out, question)
		} else {
			out.Result(solved, s.table())
		}
		return nil
	})
}

// A solution prints one.
type solution struct{ *answer.Solution }

// table has a row for the line, and one for each branch.
func (s solution) table() printer.Listing {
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

func (s solution) narrate(out *printer.Printer, question anygame.Question) {
	out.Lines(s.Verdict)
	caveats := s.Caveats()
	if s.Odds == nil {
		caveats = append(caveats, "There may still be a win. Raise --budget, give --deck, or leave out cards that cannot matter.")
	}
	out.Prose(caveats...)
	if s.Wins == combat.No { // so that a default shows, such as turn 1 or no energy
		out.Prose("The position was read as:")
		out.Code(question.Board())
	}
	printMoves(out, s.Moves)
	for _, branch := range s.Branches {
		if s.Wins == combat.Yes && len(s.Branches) <= mostToldBranches {
			out.Prose(s.Introduce(branch) + ":")
			printMoves(out, branch.Moves[branch.After:])
		} else {
			out.Prose(fmt.Sprintf("%s: %s.", s.Introduce(branch), strings.Join(branch.Line[branch.After:], "; ")))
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
