package main

import (
	"fmt"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A narration prints a record as a seat may see it, an entry at a time. People read of an illegal move
// in the error.
type narration struct {
	answer.Narration
	out *printer.Printer
}

func (n narration) print() error {
	switch n.out.Format {
	case printer.JSON:
		return n.printJSON()
	case printer.CSV:
		n.printCSV()
	default:
		n.printForPeople()
	}
	return nil
}

// entries ends early if the output has failed.
func (n narration) entries(yield func(anygame.Entry) bool) {
	for entry := range n.Log() {
		if n.out.Err() != nil || !yield(entry) {
			return
		}
	}
}

func (n narration) printJSON() error {
	r, err := n.Resolved()
	if err != nil {
		return err
	}
	events := n.out.OpenList(r, "events")
	for entry := range n.entries {
		for _, e := range entry.Events {
			events.Add(e)
		}
	}
	events.Close(r)
	return nil
}

var eventColumns = []string{"kind", "rule", "player", "text"}

func (n narration) printCSV() {
	n.out.Rows(eventColumns)
	for entry := range n.entries {
		var rows [][]string
		for _, e := range entry.Events {
			rows = append(rows, []string{e.Kind, string(e.Rule), e.Player.String(), e.Text})
		}
		n.out.Rows(rows...)
	}
	if move := n.Illegal; move != nil {
		n.out.Rows([]string{"refused", string(move.Refusal.Rule), move.Player.String(), move.Refusal.Reason})
	}
}

func (n narration) printForPeople() {
	out, game := n.out, n.Record.State()
	for entry := range n.entries {
		if lines := story.Narrate(entry); lines != "" {
			out.Code(lines)
		}
	}
	if n.Seat.Player == nil {
		out.Code(game.FullBoard())
	} else {
		out.Code(game.Board(*n.Seat.Player))
	}
	if series := story.Series(n.Record); series != "" {
		out.Lines(series)
	}
	switch {
	case game.Outcome().Over():
	case n.Seat.Sees(game.ToAct()):
		out.Code(fmt.Sprintf("%v can play:\n%s", game.ToAct(), story.Menu(game)))
	default:
		out.Lines(fmt.Sprintf("%v must act.", game.ToAct()))
	}
	if n.Record.UsesSamples() {
		out.Lines(prose.SampleNotice)
	}
}
