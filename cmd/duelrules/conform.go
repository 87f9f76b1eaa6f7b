package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/features"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/lookup"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/suite"
	"github.com/duelrules/duelrules/internal/tally"
	"github.com/duelrules/duelrules/internal/write/prose"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// A conformRun is the flags and the state of the conform command.
type conformRun struct {
	cmd                            *cobra.Command
	engine                         engineFlags
	selection                      lookup.Selection
	options                        []string
	features, export, known, junit string
	writeKnown                     bool
	summary                        tally.Summary
}

func conformCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "conform [GAME...]",
		Short: "Run the conformance suite, on our engine or on yours",
		Long: `Run the scenarios, on this project's engine or, with --engine, on any that speaks
the engine protocol. See docs/testing.md.

The run fails if a scenario fails that is not known to, if a known failure passes
or matches nothing, or if no scenario passes. Unsupported ones are counted apart.`,
		Example: `  duelrules conform
  duelrules conform shardbound --written --engine "python3 engine.py"
  duelrules conform --engine ./mine --known-failing known.txt --write-known-failing
  duelrules conform --export features
  duelrules conform --features my-scenarios`,
		ValidArgs: games.Names(),
	}
	r := &conformRun{cmd: cmd}
	r.engine.add(cmd)
	takesOptions(cmd, &r.options)
	flags := cmd.Flags()
	flags.BoolVar(&r.selection.Written, "written", false, "leave out the scenarios that rest on a ruling")
	flags.StringSliceVar(&r.selection.Rules, "rule", nil, "run only the scenarios of this `ID` or section, such as SHARD-4")
	flags.StringArrayVar(&r.selection.Titles, "scenario", nil, "run only the scenario with this `TITLE`")
	flags.StringVar(&r.known, "known-failing", "", "expect the scenarios listed in `FILE` to fail")
	flags.BoolVar(&r.writeKnown, "write-known-failing", false, "write this run's failures to that file")
	flags.StringVar(&r.junit, "junit", "", "also write the results to `FILE` as JUnit XML")
	flags.StringVar(&r.features, "features", "", "run the scenarios of your own `DIR` or file")
	flags.StringVar(&r.export, "export", "", "write the features to `DIR`, and run nothing")
	for _, other := range []string{"engine", "features", "written", "rule", "scenario", "known-failing", "junit"} {
		cmd.MarkFlagsMutuallyExclusive("export", other)
	}
	cmd.Args = cobra.ArbitraryArgs
	return reports(cmd, r.run)
}

func (r *conformRun) run(out *report.Printer, args []string) error {
	for _, name := range args {
		game, err := games.All().Find(name)
		if err != nil {
			return err
		}
		r.selection.Games = append(r.selection.Games, game)
	}
	if r.export != "" {
		count, err := suite.Export(features.FS(), r.selection.GamesOf(games.All()), r.export)
		if err == nil {
			say(r.cmd, "wrote %s to %s", prose.Count(count, "feature file"), r.export)
		}
		return err
	}
	scenarios, err := r.prepare()
	if err != nil {
		return err
	}
	ctx, stop := interruptible(r.cmd)
	defer stop()
	if err := r.runAll(ctx, scenarios); err != nil {
		return err
	}
	return r.finish(out, ctx.Err() != nil)
}

// prepare reads the scenarios and the known failures, and returns the selection.
func (r *conformRun) prepare() (all []*suite.Scenario, err error) {
	if r.features != "" {
		all, err = suite.ReadPath(r.features, games.All())
	} else {
		all, err = suite.Read(features.FS(), ".", games.All())
	}
	if err != nil {
		return nil, err
	}
	if r.known != "" {
		lines, err := tally.ReadKnown(r.known)
		if err != nil && (!r.writeKnown || !errors.Is(err, fs.ErrNotExist)) {
			return nil, err
		}
		if r.summary.Expect(lines, all); r.writeKnown && !r.summary.Replaceable() {
			return nil, fmt.Errorf("%s exists and is no list of known failures; write to another name, or remove it", r.known)
		}
	} else if r.writeKnown {
		return nil, errors.New("--write-known-failing needs --known-failing FILE")
	}
	return r.selection.Filter(games.All(), all)
}

func (r *conformRun) runAll(ctx context.Context, scenarios []*suite.Scenario) error {
	choices, err := r.selection.GamesOf(games.All()).Choose(r.options)
	if err != nil {
		return err
	}
	subjects, done, err := r.engine.connect(ctx, r.cmd)
	defer done()
	if err != nil {
		return err
	}
	if len(r.selection.Games) == 0 {
		for _, subject := range subjects {
			r.selection.Games = append(r.selection.Games, subject.Game)
		}
	}
	scenarios = slices.DeleteFunc(scenarios, func(s *suite.Scenario) bool { return !slices.Contains(r.selection.Games, s.Game) })
	line, count := newProgress(r.cmd), 0
	defer line.clear()
	for _, game := range r.selection.GamesOf(games.All()) {
		subject, err := subjectFor(subjects, game, choices[game])
		if err != nil || r.summary.Stopped() || ctx.Err() != nil {
			return err
		}
		own := slices.DeleteFunc(slices.Clone(scenarios), func(s *suite.Scenario) bool { return s.Game != game })
		suite.Run(own, subject, func(result suite.Result) bool {
			if count++; ctx.Err() == nil {
				r.summary.Add(result)
				line.show(count, len(scenarios), "scenarios")
			}
			return ctx.Err() == nil && !r.summary.Stopped()
		})
	}
	return nil
}

func (r *conformRun) finish(out *report.Printer, interrupted bool) (err error) {
	if interrupted {
		r.summary.Problems = append(r.summary.Problems, "the run was interrupted")
	} else if r.writeKnown && !r.summary.Stopped() {
		err = safefile.Write(r.known, r.summary.Accept())
	}
	passed := r.summary.Finish(r.repeat)
	r.summary.Print(out)
	for _, problem := range r.summary.Problems {
		say(r.cmd, "%s", problem)
	}
	if r.junit != "" {
		data, badXML := r.summary.JUnit()
		err = mistake.First(err, badXML, safefile.Write(r.junit, data))
	}
	if err == nil && !passed {
		return errReported
	}
	return err
}

// repeat returns the command that runs one scenario as this run did.
func (r *conformRun) repeat(s *suite.Scenario) string {
	words := []string{"duelrules", "conform", s.Game.Name}
	for _, name := range []string{"engine", "timeout", "features"} {
		if flag := r.cmd.Flag(name); flag.Changed {
			words = append(words, "--"+name, shellWord(flag.Value.String()))
		}
	}
	for _, setting := range s.Game.Own(r.options) {
		words = append(words, "--option", shellWord(setting))
	}
	return strings.Join(append(words, "--scenario", shellWord(s.Title())), " ")
}

var plainWord = regexp.MustCompile(`^[\w./=-]+$`)

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
