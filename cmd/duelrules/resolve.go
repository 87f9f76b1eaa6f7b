package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func resolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resolve FILE [ACTION...]",
		Short: "Play actions from a saved position or game, and narrate them",
		Long: `Play a file's actions and then those given, narrating each event with its rule.
Then draw the board and list the legal actions. An action is for the player who
must act, unless another is in front, as in "south: concede".

An illegal action gives its rule and exit status 1, after the narration of
those before it, and nothing is saved.
See docs/files.md, and the positions in examples/positions.`,
		Example: `  duelrules resolve examples/positions/shardbound.json "attack 1 at 1" decline
  duelrules resolve examples/positions/wyrdstone-turn-69.json pass pass
  duelrules resolve game.json "end turn" --save game.json --as south`,
		Args: between(1, 1<<30),
	}
	flags := takesPool(cmd)
	save := cmd.Flags().String("save", "", "write the game, with these actions, to `FILE`")
	var viewer seat
	cmd.Flags().Var(&viewer, "as", "show only what this player sees: north or south")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		record, err := flags.openRecord(args[0])
		var illegal *anygame.IllegalMove
		if errors.As(err, &illegal) && !viewer.sees(illegal.Player) {
			err = fmt.Errorf("%s: one of %v's actions is illegal; without --as you see which", args[0], illegal.Player)
			return cmp.Or(printRecord(out, illegal.Record, viewer, nil), error(failure{err}))
		}
		if err == nil {
			err = playAll(record, args[1:])
		}
		if errors.As(err, &illegal) {
			return cmp.Or(printRecord(out, illegal.Record, viewer, illegal), error(failure{err}))
		}
		if err == nil && *save != "" {
			err = record.Save(*save)
		}
		if err != nil {
			return err
		}
		return printRecord(out, record, viewer, nil)
	})
}

func playAll(record anygame.Record, moves []string) error {
	for i, move := range moves {
		if err := record.Play(move); err != nil {
			return fmt.Errorf("action %d: %w", i+1, err)
		}
	}
	return nil
}

var eventColumns = []string{"kind", "rule", "player", "text"}

type resolved struct {
	Game     string          `json:"game"`
	Events   []core.Event    `json:"events"`
	Position json.RawMessage `json:"position,omitempty"`
	View     json.RawMessage `json:"view,omitempty"`
	Outcome  core.Outcome    `json:"outcome"`
	Series   *core.Outcome   `json:"series,omitempty"`
	ToAct    core.Player     `json:"to_act"`
	Actions  []string        `json:"actions"`
	Sample   bool            `json:"sample"`
	// Action is an illegal one that came next.
	Action  string        `json:"action,omitempty"`
	Refused *core.Refusal `json:"refused,omitempty"`
}

// printRecord also gives a program the refusal, if there is one, that people read in the message.
func printRecord(out *printer.Printer, record anygame.Record, viewer seat, illegal *anygame.IllegalMove) (err error) {
	if out.ForPeople() {
		narrate(out, record, viewer)
		return nil
	}
	game := record.State()
	r := resolved{
		Game:    record.Pool().Ruleset().Name(),
		Events:  []core.Event{},
		Outcome: game.Outcome(),
		ToAct:   game.ToAct(),
		Actions: []string{},
		Sample:  record.UsesSamples(),
	}
	if series, several := record.SeriesOutcome(); several {
		r.Series = &series
	}
	if viewer.sees(r.ToAct) {
		r.Actions = append(r.Actions, game.Actions()...)
	}
	if viewer.player == nil {
		r.Position = game.Position()
	} else {
		r.View, err = game.View(*viewer.player)
	}
	if err != nil {
		return err
	}
	table := printer.Table{Header: eventColumns}
	for _, entry := range record.Log() {
		for _, e := range viewer.hears(entry).Events {
			r.Events = append(r.Events, e)
			table.Add(e.Kind, e.Rule, e.Player, e.Text)
		}
	}
	if illegal != nil {
		r.Action = illegal.Move
		r.Refused = illegal.Refusal
		table.Add("refused", illegal.Refusal.Rule, illegal.Player, illegal.Refusal.Reason)
	}
	out.Result(r, table)
	return nil
}

func narrate(out *printer.Printer, record anygame.Record, viewer seat) {
	for _, entry := range record.Log() {
		if lines := story.Narrate(viewer.hears(entry)); lines != "" {
			out.Code(lines)
		}
	}
	game := record.State()
	if viewer.player == nil {
		out.Code(game.FullBoard())
	} else {
		out.Code(game.Board(*viewer.player))
	}
	if series := story.Series(record); series != "" {
		out.Lines(series)
	}
	switch {
	case game.Outcome().Over():
	case viewer.sees(game.ToAct()):
		out.Code(fmt.Sprintf("%v can play:\n%s", game.ToAct(), story.Menu(game, false)))
	default:
		out.Lines(fmt.Sprintf("%v must act.", game.ToAct()))
	}
	if record.UsesSamples() {
		out.Lines(prose.SampleNotice)
	}
}

// sees reports whether the seat may know a player's secrets. With no player, it may.
func (s *seat) sees(p core.Player) bool { return s.player == nil || *s.player == p }

func (s *seat) hears(entry anygame.Entry) anygame.Entry {
	if s.player == nil {
		return entry
	}
	return entry.For(*s.player)
}
