package main

import (
	"encoding/json"
	"fmt"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A narration prints a record as a seat may see it, an entry at a time.
type narration struct {
	out    *printer.Printer
	record anygame.Record
	viewer seat
	// illegal, unless nil, is the move that came next. People read it in the error.
	illegal *anygame.IllegalMove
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
	for entry := range n.viewer.log(n.record) {
		if n.out.Err() != nil || !yield(entry) {
			return
		}
	}
}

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

func (n narration) printJSON() error {
	r, err := n.resolved()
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

// resolved returns all but the events.
func (n narration) resolved() (r resolved, err error) {
	game := n.record.State()
	r = resolved{
		Game:    n.record.Pool().Ruleset().Name(),
		Events:  []core.Event{},
		Outcome: game.Outcome(),
		ToAct:   game.ToAct(),
		Actions: []string{},
		Sample:  n.record.UsesSamples(),
	}
	if series, several := n.record.SeriesOutcome(); several {
		r.Series = &series
	}
	if n.viewer.sees(r.ToAct) {
		r.Actions = append(r.Actions, game.Actions()...)
	}
	if n.illegal != nil {
		r.Action = n.illegal.Move
		r.Refused = n.illegal.Refusal
	}
	if n.viewer.player == nil {
		r.Position = game.Position()
	} else {
		r.View, err = game.View(*n.viewer.player)
	}
	return r, err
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
	if move := n.illegal; move != nil {
		n.out.Rows([]string{"refused", string(move.Refusal.Rule), move.Player.String(), move.Refusal.Reason})
	}
}

func (n narration) printForPeople() {
	out, game := n.out, n.record.State()
	for entry := range n.entries {
		if lines := story.Narrate(entry); lines != "" {
			out.Code(lines)
		}
	}
	if n.viewer.player == nil {
		out.Code(game.FullBoard())
	} else {
		out.Code(game.Board(*n.viewer.player))
	}
	if series := story.Series(n.record); series != "" {
		out.Lines(series)
	}
	switch {
	case game.Outcome().Over():
	case n.viewer.sees(game.ToAct()):
		out.Code(fmt.Sprintf("%v can play:\n%s", game.ToAct(), story.Menu(game)))
	default:
		out.Lines(fmt.Sprintf("%v must act.", game.ToAct()))
	}
	if n.record.UsesSamples() {
		out.Lines(prose.SampleNotice)
	}
}
