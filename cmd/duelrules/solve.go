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
with all their cards and abilities, whatever the opponent answers. It prints the
shortest line, and what to do if a trap springs. If the budget runs out first,
the answer is that it is not known. Each of these has exit status 0.

It judges the position as written, hidden cards included, and says when the win
rests on a draw, a roll or a hidden card. A stat line such as "1700/1000" will
do for a card's name. See docs/questions.md.`,
		Example: `  duelrules solve examples/positions/shardbound-lethal.json
  duelrules solve examples/positions/sharedboard.json --format json`,
		Args: oneFile,
	}
	flags := takesPool(cmd)
	budget := solve.DefaultBudget
	cmd.Flags().Var(count{&budget, 1, math.MaxInt32}, "budget", "the most actions to try")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		record, err := flags.openRecord(args[0])
		if err != nil {
			return err
		}
		s, err := solveRecord(cmd, record, budget)
		if err != nil {
			return mistake.InFile(args[0], err)
		}
		if out.ForPeople() {
			return s.narrate(out)
		}
		out.Result(s, s.table())
		return nil
	})
}

// oneFile knows the habit of other commands, which take a game first.
func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) == 2 && slices.Contains(gameNames(), strings.ToLower(args[0])) {
		return fmt.Errorf("the file names its game, so leave out %s; usage: duelrules %s", args[0], cmd.Use)
	}
	return between(1, 1)(cmd, args)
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

	state anygame.State
	log   []anygame.Entry
}

func solveRecord(cmd *cobra.Command, record anygame.Record, budget int) (s solution, err error) {
	s = solution{
		Game:   record.Pool().Ruleset().Name(),
		Player: record.State().ToAct(),
		Budget: budget,
		Events: []core.Event{},
		Sample: record.UsesSamples(),
		state:  record.State(),
	}
	if s.Result, err = s.state.Solve(cmd.Context(), solve.Config{Budget: budget}); err != nil {
		return s, err
	}
	s.log, err = s.state.Try(s.Line)
	for _, entry := range s.log {
		s.Events = append(s.Events, entry.Events...)
	}
	s.Verdict = s.verdict()
	return s, err
}

func (s *solution) verdict() string {
	switch s.Wins {
	case combat.No:
		return fmt.Sprintf("No: %v cannot force a win in this turn.", s.Player)
	case combat.Unknown:
		budget := prose.Count(s.Budget, "action")
		return fmt.Sprintf("Unknown: the budget of %s ran out before the search was done.", budget)
	}
	answers := prose.If(len(s.Branches) > 0, fmt.Sprintf(", whatever %v answers", s.Player.Opponent()))
	return fmt.Sprintf("Yes: %v wins in this turn, in %s%s.", s.Player, prose.Count(len(s.Line), "action"), answers)
}

// table has a row for the line, and one for each branch.
func (s *solution) table() printer.Listing {
	table := printer.Listing{Header: []string{"wins", "after", "line", "rests_on", "verdict"}}
	restsOn := strings.Join(s.RestsOn.Words(), "; ")
	table.Add(truthCell(s.Wins), "", strings.Join(s.Line, "; "), restsOn, s.Verdict)
	for _, branch := range s.Branches {
		table.Add(truthCell(s.Wins), branch.After, strings.Join(branch.Line, "; "), restsOn, s.Verdict)
	}
	return table
}

func (s *solution) narrate(out *printer.Printer) error {
	out.Lines(s.Verdict)
	out.Prose(s.caveats()...)
	if s.Wins == combat.No { // so that a default shows, such as turn 1 or no energy
		out.Prose("The position was read as:")
		out.Code(s.state.FullBoard())
	}
	printLog(out, s.log)
	for _, branch := range s.Branches {
		log, err := s.state.Try(branch.Line)
		if err != nil {
			return err
		}
		out.Prose(s.introduce(branch))
		printLog(out, log[branch.After:])
	}
	if s.MoreBranches {
		const format = "%v has more answers, which lose too. Add the actions so far to the file, and solve it again."
		out.Prose(fmt.Sprintf(format, s.Player.Opponent()))
	}
	if s.NextTurn != nil {
		log, err := s.state.Try(s.NextTurn)
		if err != nil {
			return err
		}
		out.Prose(fmt.Sprintf("As it is written, %v does win as the next turn begins. (Any deck that a position "+
			"leaves out is empty.)", s.Player))
		printLog(out, log)
	}
	if s.Sample {
		out.Lines(prose.SampleNotice)
	}
	return nil
}

func (s *solution) caveats() (caveats []string) {
	if s.RestsOn != 0 {
		var kinds []string
		for _, word := range s.RestsOn.Words() {
			kinds = append(kinds, "a "+word)
		}
		const format = "This rests on %s. It holds for the position as written, " +
			"and at the table %v could not be sure of it."
		caveats = append(caveats, fmt.Sprintf(format, prose.And(kinds...), s.Player))
	}
	if s.Wins == combat.Yes && !s.Shortest {
		caveats = append(caveats, "The budget ran out before this line was shown to be the shortest.")
	}
	if s.Wins == combat.Unknown {
		caveats = append(caveats, "There may still be a win. Raise --budget, or leave out cards that cannot matter.")
	}
	return caveats
}

// introduce says where a branch leaves the line, or another branch.
func (s *solution) introduce(branch solve.Branch[string]) string {
	before := branch.Line[:branch.After]
	when := fmt.Sprintf("after action %d", branch.After)
	if !slices.Equal(before, s.Line[:min(branch.After, len(s.Line))]) {
		when = fmt.Sprintf("after %q", strings.Join(before, "; "))
	}
	return fmt.Sprintf("If %v answers %q %s:", s.Player.Opponent(), branch.Line[branch.After], when)
}

func printLog(out *printer.Printer, log []anygame.Entry) {
	for _, entry := range log {
		out.Code(story.Narrate(entry))
	}
}
