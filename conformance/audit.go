package conformance

import (
	"cmp"
	"context"
	"io"
	"runtime"

	"github.com/duelrules/duelrules/conformance/internal/audit"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// A Log holds recorded games: one record, or one a line. docs/audit.md has their form.
type Log struct {
	// Name is what messages call it. Without a Reader, it is the path of a file to open.
	Name   string
	Reader io.Reader
}

// An AuditConfig says how to audit recorded games. It may be empty. Its functions may be nil;
// they are called one at a time, and each in the order of the records.
type AuditConfig struct {
	// Cards are card files, and Options alternatives as NAME=VALUE. They go over a record's own.
	Cards   []anygame.File
	Options []string
	// Written has the audit go on past the differences that a ruling may explain.
	Written bool
	// Ignore has rule IDs or sections. The audit goes on past a difference that one can explain.
	Ignore   []string
	Baseline Baseline
	// Workers is the number of games replayed at once; 0 is one for each core.
	Workers int
	// Differs is given each game that differs, in place of the report's Differences. Only then
	// does memory not grow with their number.
	Differs func(GameDifference)
	// Unreadable is told why a record cannot be read, with its file and line.
	Unreadable func(err error)
	// Note is told what there is to say of the cards and options, and where the first games are cut short.
	Note func(note string)
	// Progress is told the number of games replayed so far.
	Progress func(games int)
}

// Audit replays recorded games on our engine, and compares what they have observed, until
// the logs or ctx end. Its error is about the config or the baseline; [AuditReport.Err] has the verdict.
// If it returns early, it does not wait for a read of a log to return.
func Audit(ctx context.Context, config AuditConfig, logs ...Log) (AuditReport, error) {
	checked, err := config.checked()
	if err != nil {
		return AuditReport{}, err
	}
	if checked.Baseline, err = config.Baseline.read(); err != nil {
		return AuditReport{}, err
	}
	report := AuditReport{Differences: []GameDifference{}}
	differs := config.Differs
	if differs == nil {
		differs = func(d GameDifference) { report.Differences = append(report.Differences, d) }
	}
	checked.Differs = differs
	checked.Unreadable = func(err error) {
		report.firstUnreadable = cmp.Or(report.firstUnreadable, err)
		orNothing(config.Unreadable)(err)
	}
	var own []audit.Log
	for _, log := range logs {
		own = append(own, audit.Log(log))
	}
	r, err := audit.Run(ctx, checked, own)
	if err != nil {
		return report, err
	}
	report.Interrupted = ctx.Err() != nil
	runs := report.fill(r)
	return report, report.conclude(config.Baseline, checked.Baseline, report.Failed > 0, runs...)
}

func (c AuditConfig) checked() (audit.Config, error) {
	options, badOptions := games.All().Choose(c.Options)
	config := audit.Config{
		Games:    games.All(),
		ChecksOf: func(game *undertest.Game) audit.Checks { return games.ChecksOf(game) },
		Cards:    c.Cards,
		Options:  options,
		Written:  c.Written || c.Baseline.Write,
		Ignore:   c.Ignore,
		Workers:  cmp.Or(c.Workers, runtime.GOMAXPROCS(0)),
		Note:     orNothing(c.Note),
		Progress: orNothing(c.Progress),
	}
	badWorkers := mistake.Range("the number of workers", c.Workers, 0, limit.Workers)
	return config, mistake.First(badOptions, games.All().CheckTerms(c.Ignore), badWorkers)
}

func orNothing[T any](tell func(T)) func(T) {
	if tell == nil {
		return func(T) {}
	}
	return tell
}
