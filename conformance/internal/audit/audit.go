// Package audit replays the records of other engines' games on ours, and has package blame
// judge where they differ.
//
//	audit.go, stream.go, batch.go         the run: records are read at once, and judged in batches, in order
//	record.go, setup.go                   reading a record, and what it is played with
//	observation.go, omitted.go, shown.go  what a record has seen of a position
//	chance.go                             whose shuffles and rolls a replay goes by
//	replay.go, start.go, takeover.go      one replay: its steps, its decks, and how it goes on past a difference
//	review.go, settle.go, lost.go         the doubts that are still open, and the invariants
//	trail.go, story.go                    what a replay has found, and the moves that lead there
//	survey.go, option.go                  what the first games show of how the engine reads the rulings
//	report.go, describe.go                what becomes of a game, and how a difference is worded
package audit

import (
	"context"

	"github.com/duelrules/duelrules/conformance/internal/baseline"
	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/conformance/report"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// Checks are what an audit needs of a game.
type Checks interface {
	blame.Reviewer
	unseen.Game
	Invariants() invariant.Game
	// Life returns the key of a side's number that decides the game.
	Life() string
	// Consequences returns, for a key in which the engines have parted unseen, the others in which
	// that can show later. None stand for any.
	Consequences() map[blame.Key][]blame.Key
	// ReviewStart is ReviewStep for what happens between two decks and the first action.
	ReviewStart(s blame.Step) blame.Notes
	// Grounds returns the keys of the position on which our refusal rests, and in which a
	// ruling could have parted the engines unseen. A refusal without any is firm.
	Grounds(d blame.Dispute) []blame.Key
	// IsIdle reports whether a move that we refuse has changed nothing in the other engine either.
	IsIdle(m blame.Move) bool
}

// A Config says how to audit.
type Config struct {
	Games    undertest.Games
	ChecksOf func(*undertest.Game) Checks
	// Cards and Options go over each record's own.
	Cards   []anygame.File
	Options map[*undertest.Game]settings.Choices
	// Written has the audit go on past undecided differences.
	Written bool
	// Ignore is as in blame.Judge.
	Ignore   []string
	Baseline *baseline.File
	Workers  int

	// These are called in the order of the records, by the goroutine that calls Run.
	Differs    func(report.GameDifference)
	Unreadable func(error)
	Note       func(string)
	Progress   func(games int)
}

// Run audits the records of some logs, until ctx ends. Those that have been read by then are
// still judged. An error is about the Cards.
func Run(ctx context.Context, config Config, logs []Log) (Report, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	a := &auditor{Config: &config, engines: map[*undertest.Game]*engine{}}
	for r := range readAll(ctx, &config, logs) {
		if err := a.receive(r); err != nil {
			return Report{}, err
		}
	}
	return a.close(), nil
}
