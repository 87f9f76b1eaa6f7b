package main

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/shell"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// A conformRun is the flags of the conform command.
type conformRun struct {
	cmd           *cobra.Command
	engine        engineFlags
	config        conformance.SuiteConfig
	export, junit string
	by            string
	line          *progress
}

func conformCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "conform [GAME...]",
		Short: "Run the conformance suite, on our engine or on yours",
		Long: `Run the scenarios, on this project's engine or, with --engine, on any that speaks
the engine protocol. See docs/testing.md.

The run fails if a scenario fails that is not known to, or if a known failure
passes or matches nothing. A scenario is unsupported if the engine lacks what it
needs, and not judged if it assumes a ruling that the engine reads otherwise. The
last line says how many written rules were checked.

` + verdictHelp,
		Example: `  duelrules conform
  duelrules conform shardbound --written --engine "python3 engine.py"
  duelrules conform --engine ./mine --written --by rule --format markdown
  duelrules conform --engine ./mine --known-failing known.txt --write-known-failing
  duelrules conform --export features --written
  duelrules conform --features my-scenarios`,
		ValidArgs: gameNames(),
	}
	r := &conformRun{cmd: cmd}
	r.engine.add(cmd)
	takesOptions(cmd, &r.config.Options)
	flags := cmd.Flags()
	flags.BoolVar(&r.config.Written, "written", false, "run only the scenarios of the written rules")
	flags.StringVar(&r.by, "by", bySection, "give a row for each `section` or rule")
	flags.StringSliceVar(&r.config.Rules, "rule", nil,
		"run only the scenarios of this `ID` or section, such as SHARD-4")
	flags.StringArrayVar(&r.config.Titles, "scenario", nil, "run only the scenario with this `TITLE`")
	flags.StringVar(&r.config.KnownFailing, "known-failing", "", "expect the scenarios listed in `FILE` to fail")
	flags.BoolVar(&r.config.WriteKnownFailing, "write-known-failing", false, "write this run's failures to that file")
	flags.StringVar(&r.junit, "junit", "", "also write the results to `FILE` as JUnit XML")
	flags.StringVar(&r.config.Features, "features", "", "run the scenarios of your own `DIR` or file")
	flags.StringVar(&r.export, "export", "", "write the features to `DIR`, and run nothing")
	takesBaseline(cmd, &r.config.Baseline)
	for _, other := range []string{"engine", "features", "by", "rule", "scenario", "known-failing", "junit", "baseline"} {
		cmd.MarkFlagsMutuallyExclusive("export", other)
	}
	cmd.Args = cobra.ArbitraryArgs
	return reports(cmd, r.run)
}

func (r *conformRun) run(out *printer.Printer, games []string) error {
	r.config.Games = games
	r.config.Force = r.config.Baseline.Force
	if r.export != "" {
		return r.exportFeatures()
	}
	by := spelling.Fold(r.by)
	if rows := []string{bySection, byRule}; !slices.Contains(rows, by) {
		return mistake.Unknown("value of --by", r.by, rows)
	}
	if r.config.WriteKnownFailing && r.config.KnownFailing == "" {
		return errors.New("--write-known-failing needs --known-failing FILE")
	}
	ctx, stop := interruptible(r.cmd)
	defer stop()
	suite, err := r.prepare(ctx)
	if err != nil {
		return explainEngine(err)
	}
	report, err := r.runSuite(ctx, suite)
	if report == nil { // so that no file of an earlier run stands for this one
		return errors.Join(explainEngine(err), r.writeJUnit(&conformance.Report{Problems: []string{err.Error()}}))
	}
	printReport(out, report, by, r.config.Baseline, r.repeat)
	for _, problem := range report.Problems {
		say(r.cmd, "%s", problem)
	}
	if err := cmp.Or(err, r.writeJUnit(report)); err != nil {
		return err
	}
	return statusOf(r.cmd, report.Findings, r.config.Baseline, nil)
}

func (r *conformRun) exportFeatures() error {
	config := conformance.SuiteConfig{Games: r.config.Games, Written: r.config.Written, Force: r.config.Force}
	suite, err := conformance.NewSuite(config)
	if err != nil {
		return err
	}
	count, err := suite.Export(r.export)
	if err != nil {
		return err
	}
	say(r.cmd, "wrote %s to %s", prose.Count(count, "feature file"), r.export)
	return nil
}

// prepare reads the scenarios, and finds what would go wrong with a file before the run.
func (r *conformRun) prepare(ctx context.Context) (*conformance.Suite, error) {
	if r.junit != "" {
		if err := r.junitFile().Check(r.junit); err != nil {
			return nil, err
		}
	}
	if r.config.Features != "" {
		debug.SetGCPercent(50) // there may be any number, and all stay in memory
	}
	r.line = newProgress(r.cmd)
	r.config.Progress = func(done, total int) { r.line.show(done, total, "scenarios") }
	return readSuite(ctx, r.config)
}

// readSuite returns a suite without scenarios if ctx ends first, as many take seconds to read.
func readSuite(ctx context.Context, config conformance.SuiteConfig) (*conformance.Suite, error) {
	var suite *conformance.Suite
	read := make(chan error, 1)
	go func() {
		var err error
		suite, err = conformance.NewSuite(config)
		read <- err
	}()
	select {
	case err := <-read:
		return suite, err
	case <-ctx.Done():
		return new(conformance.Suite), nil
	}
}

func (r *conformRun) runSuite(ctx context.Context, suite *conformance.Suite) (*conformance.Report, error) {
	defer r.line.clear()
	command, err := r.engine.connect(ctx, r.cmd)
	if err != nil {
		return nil, err
	}
	defer command.Close()
	return suite.Run(ctx, command.Subjects...)
}

func (r *conformRun) junitFile() safefile.Kind {
	return safefile.Kind{Other: `is no JUnit report of "conform"`, Matches: isOurJUnit, Force: r.config.Force}
}

// ourClass is the class of a scenario in a JUnit report, which is its game and rule, or of a run's problem.
var ourClass = spelling.Pattern(`^(run|[a-z]+\.([A-Z]+-R?[\d._]+|no-rule))$`)

func isOurJUnit(file io.Reader) bool {
	var report struct {
		XMLName xml.Name `xml:"testsuites"`
		Cases   []struct {
			Class string `xml:"classname,attr"`
		} `xml:"testsuite>testcase"`
	}
	if xml.NewDecoder(file).Decode(&report) != nil {
		return false
	}
	for _, c := range report.Cases {
		if !ourClass().MatchString(c.Class) {
			return false
		}
	}
	return len(report.Cases) > 0
}

func (r *conformRun) writeJUnit(report *conformance.Report) error {
	if r.junit == "" {
		return nil
	}
	data, err := report.JUnit()
	if err != nil {
		return err
	}
	return r.junitFile().Write(r.junit, data)
}

// repeat returns the command that runs one scenario as this run did.
func (r *conformRun) repeat(result conformance.Result) string {
	words := []string{"duelrules", "conform", result.Game}
	for _, name := range []string{"engine", "timeout", "start-timeout", "features"} {
		if flag := r.cmd.Flag(name); flag.Changed {
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	for _, setting := range result.Options {
		words = append(words, "--option", setting)
	}
	return shell.Command(append(words, "--scenario", result.Title)...)
}
