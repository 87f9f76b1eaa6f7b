package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/board"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/session"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func resolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resolve FILE [ACTION...]",
		Short: "Play actions from a saved position or game, and narrate them",
		Long: `Play a file's actions and then those given, narrating each event with its rule.
Then draw the board and list the legal actions. An action is for the player who
must act, unless another is in front, as in "south: concede".

An illegal action gives its rule and exit status 1, and nothing is saved.
See docs/files.md, and the positions in examples/positions.`,
		Example: `  duelrules resolve examples/positions/shardbound.json "attack 1 at 1" decline
  duelrules resolve examples/positions/wyrdstone-turn-69.json pass pass
  duelrules resolve game.json "end turn" --save game.json --as south`,
		Args: between(1, 1<<30),
	}
	request := takesRequest(cmd)
	save := cmd.Flags().String("save", "", "write the game, with these actions, to `FILE`")
	var viewer seat
	cmd.Flags().Var(&viewer, "as", "show only what this player sees: north or south")
	return reports(cmd, func(out *report.Printer, args []string) error {
		s, err := session.Open(args[0], *request)
		var illegal session.IllegalMove
		if errors.As(err, &illegal) && viewer.player != nil && *viewer.player != illegal.Player {
			return failure{fmt.Errorf("%s: one of %v's actions is illegal; without --as you see which", args[0], illegal.Player)}
		}
		for i := 1; i < len(args) && err == nil; i++ {
			if err = s.Apply(args[i]); err != nil {
				err = fmt.Errorf("action %d: %w", i, err)
			}
		}
		if errors.As(err, &illegal) {
			printRefusal(out, illegal)
			return failure{err}
		}
		if err == nil && *save != "" {
			err = s.Save(*save)
		}
		if err == nil {
			printSession(out, s, viewer.player)
		}
		return err
	})
}

// printRefusal gives a program the rule that people read in the message.
func printRefusal(out *report.Printer, illegal session.IllegalMove) {
	if !out.ForPeople() {
		out.Result(map[string]any{"action": illegal.Move, "refused": illegal.Refusal}, report.Table{
			Header: []string{"kind", "rule", "player", "text"}, Rows: [][]string{{"refused", string(illegal.Rule), illegal.Player.String(), illegal.Reason}},
		})
	}
}

type resolved struct {
	Game     string          `json:"game"`
	Events   []core.Event    `json:"events"`
	Position json.RawMessage `json:"position,omitempty"`
	View     json.RawMessage `json:"view,omitempty"`
	Outcome  core.Outcome    `json:"outcome"`
	ToAct    core.Player     `json:"to_act"`
	Actions  []string        `json:"actions"`
	Sample   bool            `json:"sample"`
}

func printSession(out *report.Printer, s *session.Session, viewer *core.Player) {
	r := resolved{Game: s.Game.Name, Events: []core.Event{}, Outcome: s.Outcome(), Actions: []string{}, Sample: s.UsesSamples()}
	toAct, legal := s.Legal()
	if r.ToAct = toAct; viewer == nil || *viewer == toAct {
		r.Actions = append(r.Actions, legal...)
	}
	if viewer == nil {
		r.Position = s.Position()
	} else {
		r.View = s.View(*viewer)
	}
	table := report.Table{Header: []string{"kind", "rule", "player", "text"}}
	for _, entry := range s.Log {
		if lines := board.Narrate(entry, viewer); lines != "" {
			out.Code(lines)
		}
		for _, e := range entry.Seen(viewer) {
			r.Events, table.Rows = append(r.Events, e), append(table.Rows, []string{e.Kind, string(e.Rule), e.Player.String(), e.Text})
		}
	}
	if !out.ForPeople() {
		out.Result(r, table)
		return
	}
	out.Code(board.Draw(s, viewer))
	if len(r.Actions) > 0 {
		out.Code(fmt.Sprintf("%v can play:\n%s", toAct, board.Menu(s, false)))
	} else if len(legal) > 0 {
		out.Lines(fmt.Sprintf("%v must act.", toAct))
	}
	if r.Sample {
		out.Lines(prose.SampleNotice)
	}
}
