package main

import (
	"fmt"
	"slices"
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
  wyrdstone    ATTACK/HEALTH; stunned, first, +2, wounds=3
  sharedboard  ATTACK/HEALTH; guard, aerial, burrow, fever, surfaced, +2/+1,
               wounds=3

The other keywords of a game's page, such as twice, are words too. A whole row
has | between its creatures, and _ for an empty place.`

func combatCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "combat GAME ATTACKER [TARGET]",
		Short: "Say what an attack or a whole board does, and by which rules",
		Long: `Say what one attack does: a verdict in one line, then the steps with their
rules. North attacks South. With no target, the attack is on the player.
Without --life, lethal means from the starting 8000 Core or 60 health; in
Sharedboard, where life is the hero's, it is then never said.

Given rows, it says whether there is lethal, or else the most damage, and gives
the order of attacks that loses least. Wyrdstone's order is fixed. There, --turn
plays on to the end with both mages passing, and needs no attacker.

Lethal holds in every case and against the defender's best choices. Where chance
or a set creature decides, it gives the odds. It says if an option reverses it.

` + creatureHelp,
		Example: `  duelrules combat shardbound 1700/1000,+500,piercing 1200/2001,defense
  duelrules combat shardbound 1700 facedown
  duelrules combat shardbound "Ember Hound" --life 1500
  duelrules combat shardbound "1700 | 2000,piercing" "1200 | 900/1500,def"
  duelrules combat wyrdstone --turn 52 --own-life 40 --life 55
  duelrules combat wyrdstone "4/10 | _ | Keeper of the Heights" "3/4 | 2/9"
  duelrules combat sharedboard 3/2 --beside 1/4,guard`,
	}
	q := combat.Question{TryOptions: true}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if _, hasTurn := q.Turn.Get(); hasTurn {
			return between(1, 3)(cmd, args)
		}
		return between(2, 3)(cmd, args)
	}
	cmd.Flags().StringArrayVar(&q.Beside, "beside", nil, "add another enemy `CREATURE`")
	cmd.Flags().Var(number{&q.Life}, "life", "the defending player's Core, life or health")
	cmd.Flags().Var(number{&q.OwnLife}, "own-life", "the attacking player's")
	cmd.Flags().Var(number{&q.Turn}, "turn", "the number of the turn")
	flags := takesGame(cmd)
	return reports(cmd, func(out *printer.Printer, args []string) error {
		pool, err := flags.open(args[0])
		if err != nil {
			return err
		}
		sides := slices.Concat(args[1:], []string{"", ""})
		q.Attacker = sides[0]
		q.Target = sides[1]
		answer, err := pool.Arena().Ask(q)
		if path, cause := mistake.Split(err); len(path) == 1 && cmd.Flags().Lookup(fmt.Sprint(path[0])) != nil {
			return mistake.At(cause, fmt.Sprint("--", path[0]))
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
		out.Result(answer, answerTable(a))
		return
	}
	steps := printer.Listing{Header: []string{"Step", "Rule"}, Widths: []int{54}}
	for _, step := range a.Steps {
		steps.Add(step.Text, marked(step.Rule))
	}
	out.Lines(a.Verdict)
	if len(steps.Rows) > 0 {
		out.Table(steps)
	}
	remarks := slices.Clone(a.Remarks)
	for _, other := range a.Alternatives {
		remarks = append(remarks, other.Text)
	}
	out.Prose(remarks...)
}

// marked returns an ID for people, who must know if it is a ruling's.
func marked(id core.RuleID) string { return string(id) + prose.If(id.IsRuling(), " (ruling)") }

var answerColumns = []string{
	"attacker", "target", "legal", "attacker_falls", "target_falls", "attacker_owner_damage", "target_owner_damage",
	"lethal", "attacker_health", "target_health", "rules", "sample", "verdict",
}

// answerTable has one more column for an order of attacks, and one for odds.
func answerTable(a combat.Answer) printer.Listing {
	header, row := slices.Clone(answerColumns), answerRow(a)
	if a.Order != nil {
		var actions []string
		for _, attack := range a.Order {
			actions = append(actions, attack.Action)
		}
		header, row = append(header, "order"), append(row, strings.Join(actions, "; "))
	}
	if a.Odds != nil {
		header, row = append(header, "odds"), append(row, oddsCell(a.Odds))
	}
	return printer.Listing{Header: header, Rows: [][]string{row}}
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
