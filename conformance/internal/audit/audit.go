// Package audit replays the records of other engines' games on ours, and has package blame
// judge where they differ.
//
//	audit.go, stream.go              the run: records are examined at once, and weighed in order
//	record.go, table.go              reading a record, and what it is played with
//	observation.go                   what a record has seen of a position
//	examine.go, option.go            which replays a record gets: whose chance, which options
//	replay.go, resume.go             one replay, and how it goes on past a difference
//	minutes.go, shown.go             the doubts and clues that observations have left open
//	story.go                         the moves that lead to a difference
//	account.go                       which of them bear on a difference
//	weigh.go, describe.go, report.go what becomes of a difference, and what is counted
package audit

import (
	"context"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/settings"
)

// Checks are what an audit needs of a game.
type Checks interface {
	blame.Reviewer
	unseen.Game
	// Life returns the key of a side's number that decides the game.
	Life() string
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
	Ignore  []string
	Workers int

	// These are called in the order of the records, by the goroutine that calls Run.
	Differs    func(Difference)
	Unreadable func(error)
	Note       func(string)
	Progress   func(games int)
}

// goesOn reports whether a difference may be passed, so that a replay must look beyond it.
func (c *Config) goesOn() bool { return c.Written || len(c.Ignore) > 0 }

// Run audits the records of some logs, until ctx ends. An error is about the Cards.
func Run(ctx context.Context, config Config, logs []Log) (Report, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	b := newBench(&config)
	for c := range examineAll(ctx, &config, logs) {
		if err := b.receive(c); err != nil {
			return Report{}, err
		}
	}
	return b.close(), nil
}
