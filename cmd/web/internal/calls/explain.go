package calls

import (
	"fmt"
	"strconv"

	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A line is some moves that can be stepped through.
type line struct {
	// Title says when it arises, and is "" for the first or only one.
	Title string `json:"title"`
	Moves []move `json:"moves"`
}

type move struct {
	Player core.Player `json:"player"`
	// Action is "" where the reader may not know it.
	Action string        `json:"action"`
	Steps  []combat.Step `json:"steps"`
	// Views are left out in a duel's log.
	Views solve.Views `json:"views,omitzero"`
}

func newLine(title string, moves []solve.Move[string]) line {
	l := line{Title: title, Moves: []move{}}
	for _, m := range moves {
		l.Moves = append(l.Moves, move{m.Player, m.Action, story.Steps(m.Events), m.Views})
	}
	return l
}

// An explanation is an answer about a position, for people.
type explanation struct {
	Verdict string   `json:"verdict"`
	Caveats []string `json:"caveats"`
	Lines   []line   `json:"lines"`
}

type previewRequest struct {
	OfQuestion
	Line []string `json:"line"`
}

// mostWays are as many as anyone would read.
const mostWays = 20

func preview(c *Call, r previewRequest) (explanation, error) {
	question, err := c.question(r.OfQuestion)
	if err != nil {
		return explanation{}, err
	}
	found, err := question.Preview(r.Line...)
	e := explanation{Caveats: append([]string{}, found.Assumes...)}
	for _, way := range found.Ways[:min(len(found.Ways), mostWays)] {
		e.Lines = append(e.Lines, newLine(wayTitle(way, question.ToAct(), found.More), way.Moves))
	}
	if found.More || len(found.Ways) > mostWays {
		e.Caveats = append(e.Caveats, "There are more cases than these, so it may go otherwise too.")
	}
	return e, err
}

// wayTitle leaves out a chance that was not counted to the end.
func wayTitle(way solve.Way[string], player core.Player, isPartial bool) string {
	const certain = 1 - 1e-9
	var answers []string
	for _, m := range way.Moves {
		if m.Player != player {
			answers = append(answers, strconv.Quote(m.Action))
		}
	}
	var parts []string
	if len(answers) > 0 {
		parts = append(parts, fmt.Sprintf("if %v answers %s", player.Opponent(), prose.And(answers...)))
	}
	if way.Chance < certain && !isPartial {
		parts = append(parts, "with a chance of "+prose.Percent(way.Chance))
	}
	switch {
	case way.Cases > 1:
		parts = append(parts, fmt.Sprint("in ", way.Cases, " cases"), "shown for one"+prose.If(way.Given != "", ": "+way.Given))
	case way.Given != "":
		parts = append(parts, "if "+way.Given)
	}
	if way.Untold {
		parts = append(parts, "what the last action does cannot be told, as it reads what the position leaves out")
	}
	return prose.Capital(prose.Commas(parts...))
}

type lethal struct {
	explanation
	Wins combat.Truth `json:"wins"`
	// Unfinished says that a greater budget may give a better answer.
	Unfinished bool `json:"unfinished"`
}

func findLethal(c *Call, r solveRequest) (lethal, error) {
	s, err := askSolve(c, r)
	if err != nil {
		return lethal{}, err
	}
	e := explanation{s.Verdict, append([]string{}, s.Caveats()...), []line{}}
	if len(s.Moves) > 0 {
		e.Lines = append(e.Lines, newLine("", s.Moves))
	}
	for _, branch := range s.Branches {
		e.Lines = append(e.Lines, newLine(s.Introduce(branch), branch.Moves))
	}
	if s.NextTurn != nil {
		e.Lines = append(e.Lines, newLine(fmt.Sprintf("%v does win as the next turn begins", s.Player), s.NextTurnMoves))
	}
	if s.MoreBranches {
		e.Caveats = append(e.Caveats, "There are more cases and answers than these.")
	}
	return lethal{e, s.Wins, s.Odds == nil || s.BestFound || len(s.Unchecked) > 0}, nil
}

type best struct {
	answer.Advice
	Caveats []string `json:"caveats"`
}

func findBest(c *Call, r adviceRequest) (best, error) {
	advice, err := askAdvice(c, r)
	return best{advice, append([]string{}, advice.Caveats()...)}, err
}
