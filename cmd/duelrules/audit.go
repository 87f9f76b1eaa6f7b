package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit FILE...",
		Short: "Check recorded games against the rules",
		Long: `Replay recorded games, and report the first difference of each: an action that
the rules forbid, a game that goes on after its end, or an observed value that is
not ours. A record is a saved game with "observed", a list such as

  [{"after": 12, "position": {"south": {"core": 7500}}}]

Only the keys given are compared. A file has one record, or one a line; "-" is
standard input. See docs/audit.md.

` + verdictHelp + "\nA record that cannot be read gives 2.",
		Example: `  duelrules audit games.jsonl
  duelrules audit --written --cards mine.csv --baseline base.json logs/*.json
  duelrules simulate shardbound --games 100 --record - | duelrules audit -`,
	}
	var config conformance.AuditConfig
	cmd.Flags().StringSliceVar(&config.Ignore, "ignore", nil, "go on past differences that the rule `ID` can explain")
	cmd.Flags().BoolVar(&config.Written, "written", false, "go on past differences that a ruling may explain")
	cmd.Flags().Var(count{&config.Workers, 0, limit.Workers}, "workers",
		"the number of games replayed at once; 0 is one for each core")
	takesBaseline(cmd, &config.Baseline)
	flags := takesPool(cmd)
	return reports(cmd, func(out *printer.Printer, args []string) error {
		logs, err := logsOf(cmd, args)
		if err != nil {
			return err
		}
		request, err := flags.request()
		if err != nil {
			return err
		}
		config.Cards = request.Cards
		config.Options = request.Options
		report, err := runAudit(cmd, out, config, logs)
		if err != nil {
			return err
		}
		return verdictOn(cmd, report, config.Baseline)
	})
}

// logsOf takes no file for standard input, unless that is a terminal.
func logsOf(cmd *cobra.Command, paths []string) (logs []conformance.Log, err error) {
	if len(paths) == 0 {
		if f, ok := cmd.InOrStdin().(*os.File); ok && isatty.IsTerminal(f.Fd()) {
			return nil, errors.New("FILE is missing; usage: duelrules " + cmd.Use)
		}
		paths = []string{standardStream}
	}
	for i, path := range paths {
		switch {
		case path != standardStream:
			logs = append(logs, conformance.Log{Name: path})
		case slices.Contains(paths[:i], path):
			return nil, errors.New(`"-" is given twice, and standard input can be read only once`)
		default:
			logs = append(logs, conformance.Log{Name: "standard input", Reader: cmd.InOrStdin()})
		}
	}
	return logs, nil
}

func runAudit(
	cmd *cobra.Command, out *printer.Printer, config conformance.AuditConfig, logs []conformance.Log,
) (conformance.AuditReport, error) {
	ctx, stop := interruptible(cmd)
	defer stop()
	line, page := newProgress(cmd), newAuditPage(out)
	config.Progress = func(games int) { line.count(games, "games") }
	config.Note = func(note string) {
		line.clear()
		say(cmd, "note: %s", note)
	}
	config.Unreadable = func(err error) {
		line.clear()
		say(cmd, "%v", err)
	}
	config.Differs = func(d conformance.GameDifference) {
		line.clear()
		page.add(d)
		if out.Err() != nil {
			stop()
		}
	}
	report, err := conformance.Audit(ctx, config, logs...)
	line.clear()
	if err == nil {
		page.close(report, config.Baseline)
	}
	return report, err
}

func verdictOn(cmd *cobra.Command, report conformance.AuditReport, b conformance.Baseline) error {
	if report.Games > 0 && report.Compared == 0 {
		say(cmd, "note: no observed value was compared, so only the actions were checked")
	}
	if report.Interrupted {
		say(cmd, "%s", interruptedAfter(report.Games))
	}
	if report.Unreadable > 0 {
		return fmt.Errorf("%s cannot be read", prose.Count(report.Unreadable, "record"))
	}
	return statusOf(cmd, report.Findings, b, report.Err())
}
