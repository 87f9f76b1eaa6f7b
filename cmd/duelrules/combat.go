package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/report"
)

const creatureHelp = `A creature is a card's name or its stats, then any words, separated by commas
or spaces, in any letter case:

  shardbound   POWER/GUARD, or POWER where Guard plays no part;
               attack, defense, facedown, piercing, crushing, +500, -300
  wyrdstone    ATTACK/HEALTH; stunned, first; or whole rows, with | between
               lanes and _ for an empty one
  sharedboard  ATTACK/HEALTH; guard, aerial, burrow, fever`

func combatCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "combat GAME ATTACKER [TARGET]",
		Short: "Say what one attack does, and by which rules",
		Long: `Say what one attack does: a verdict in one line, then the steps with their
rules. North attacks South. With no target, the attack is on the player.
Without --life, lethal means from the starting 8000 Core or 60 health; in
Sharedboard, where life is the hero's, it is then never said.

` + creatureHelp,
		Example: `  duelrules combat shardbound 1700/1000,+500,piercing 1200/2001,defense
  duelrules combat shardbound 1700 facedown
  duelrules combat shardbound "Ember Hound" --life 1500
  duelrules combat wyrdstone "4/10 | _ | Keeper of the Heights" "3/4 | 2/9"
  duelrules combat sharedboard 3/2 --beside 1/4,guard`,
		Args: between(2, 3),
	}
	var q combat.Question
	cmd.Flags().StringArrayVar(&q.Beside, "beside", nil, "add another enemy `CREATURE`")
	cmd.Flags().Var(number{&q.Life}, "life", "the defending player's Core, life or health")
	open := takesCards(cmd)
	return reports(cmd, func(out *report.Printer, args []string) error {
		pool, err := open(args[0])
		if err != nil {
			return err
		}
		q.Attacker, q.Target = args[1], strings.Join(args[2:], "")
		answer, err := pool.Arena.Ask(q)
		if err == nil {
			printAnswer(out, answer)
		}
		return err
	})
}

func printAnswer(out *report.Printer, a combat.Answer) {
	if !out.ForPeople() {
		out.Result(a, report.Table{Header: combat.Columns(), Rows: [][]string{a.Row()}})
		return
	}
	steps := report.Table{Header: []string{"Step", "Rule"}, Widths: []int{54}}
	for _, step := range a.Steps {
		steps.Rows = append(steps.Rows, []string{step.Text, combat.Rule(step.Rule)})
	}
	out.Lines(a.Verdict)
	out.Table(steps)
	out.Prose(a.Remarks...)
}
