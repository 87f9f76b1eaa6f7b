package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/prose"
)

const creatureHelp = `A creature is a card's name or its stats, then any words, separated by commas
or spaces, in any letter case:

  shardbound   POWER/GUARD, or POWER where Guard plays no part;
               attack, defense, facedown, piercing, crushing, +500, -300
  wyrdstone    ATTACK/HEALTH; stunned, first; or whole rows, with | between
               lanes and _ for an empty one
  sharedboard  ATTACK/HEALTH; guard, aerial, burrow, fever

The other keywords of a game's page, such as twice, are words too.`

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
	flags := takesGame(cmd)
	return reports(cmd, func(out *printer.Printer, args []string) error {
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		q.Attacker = args[1]
		q.Target = strings.Join(args[2:], "")
		answer, err := pool.Arena().Ask(q)
		if path, cause := mistake.Split(err); len(path) == 1 && path[0] == "life" {
			return mistake.At(cause, "--life")
		}
		if err == nil {
			printAnswer(out, answer)
		}
		return err
	})
}

func printAnswer(out *printer.Printer, answer anygame.Answer) {
	a := answer.Common()
	if !out.ForPeople() {
		out.Result(answer, printer.Table{Header: answerColumns, Rows: [][]string{answerRow(a)}})
		return
	}
	steps := printer.Table{Header: []string{"Step", "Rule"}, Widths: []int{54}}
	for _, step := range a.Steps {
		steps.Add(step.Text, marked(step.Rule))
	}
	out.Lines(a.Verdict)
	out.Table(steps)
	out.Prose(a.Remarks...)
}

// marked returns an ID for people, who must know if it is a ruling's.
func marked(id core.RuleID) string { return string(id) + prose.If(id.IsRuling(), " (ruling)") }

var answerColumns = []string{
	"attacker", "target", "legal", "attacker_falls", "target_falls", "attacker_owner_damage", "target_owner_damage",
	"lethal", "attacker_health", "target_health", "rules", "sample", "verdict",
}

// answerRow returns an answer as cells. What is unknown or does not apply is empty.
func answerRow(a combat.Answer) []string {
	return []string{
		a.Attacker,
		a.Target,
		strconv.FormatBool(a.Legal),
		truthCell(a.AttackerFalls),
		truthCell(a.TargetFalls),
		numberCell(a.AttackerOwnerDamage),
		numberCell(a.TargetOwnerDamage),
		truthCell(a.Lethal),
		numberCell(a.AttackerHealth),
		numberCell(a.TargetHealth),
		rulesCell(a.Rules),
		strconv.FormatBool(a.Sample),
		a.Verdict,
	}
}

func truthCell(t combat.Truth) string {
	return prose.If(t != combat.Unknown, strconv.FormatBool(t == combat.Yes))
}

func numberCell(number core.Optional) string {
	n, given := number.Get()
	return prose.If(given, strconv.Itoa(n))
}

func rulesCell(ids []core.RuleID) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = string(id)
	}
	return strings.Join(words, " ")
}
