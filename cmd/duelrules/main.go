// Command duelrules answers what an attack does, looks rules up, and runs the
// conformance suite. Run it with --help for its commands.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

func main() {
	debug.SetGCPercent(400) // little stays in memory, so the default would collect all the time
	os.Exit(run(context.Background(), newRoot()))
}

// A failure says that what was checked failed, as opposed to bad usage or input.
type failure struct{ error }

// errReported is a failure whose details have been printed as the result.
var errReported = failure{errors.New("")}

// run returns the exit status: 0 for an answer, 1 for a failure, 3 for a check that could not
// decide, and 2 for any other error.
func run(ctx context.Context, root *cobra.Command) int {
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	switch {
	case errors.As(err, new(safefile.Occupied)):
		say(root, "%v; write under another name, or give --force to replace it", err)
	case err.Error() != "":
		say(root, "%v", err)
	}
	switch {
	case errors.As(err, new(failure)):
		return 1
	case errors.Is(err, conformance.ErrInconclusive):
		return 3
	}
	return 2
}

// say prints a message to standard error, where nothing could report an error.
func say(cmd *cobra.Command, format string, args ...any) {
	_, _ = fmt.Fprintln(cmd.ErrOrStderr(), "duelrules: "+spelling.Plain(fmt.Sprintf(format, args...)))
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "duelrules",
		Short: "The executable rules of Shardbound, Wyrdstone and Sharedboard",
		Long: `duelrules is an unofficial, executable rules reference for three card duel
games. Every answer cites its rule. The cards that come with it are samples.

Exit status: 0 answered, 1 what was checked failed, 2 bad usage or input,
3 the check could not decide.`,
		Example: `  duelrules table shardbound
  duelrules combat shardbound 1700/1000,+500,piercing 1200/2001,defense
  duelrules rules SHARD-4.8`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          knownCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetFlagErrorFunc(explainFlag)
	root.AddCommand(
		combatCommand(), tableCommand(), rulesCommand(), conformCommand(), compareCommand(), auditCommand(),
		engineCommand(), cardsCommand(), deckCommand(), resolveCommand(),
		adviseCommand(), solveCommand(), playCommand(),
		simulateCommand(),
	)
	for _, command := range root.Commands() {
		completeFlags(command)
	}
	checkBuiltIns(root)
	return root
}

// checkBuiltIns has cobra's own commands refuse an unknown word, for which they would print help.
func checkBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Example = "  duelrules help combat"
	help.Args = func(_ *cobra.Command, args []string) error {
		topic, rest, _ := root.Find(args) // its error is that something is left
		return knownCommand(topic, rest)
	}
	completion, _, _ := root.Find([]string{"completion"})
	completion.Example = "  source <(duelrules completion bash)"
	completion.Args = knownCommand
	completion.RunE = root.RunE
}

func knownCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, command := range parent.Commands() {
		if !command.Hidden {
			names = append(names, command.Name())
		}
	}
	return mistake.Unknown("command", args[0], names)
}

// release is set by "make dist".
var release string

// version is that, or else the module's, which the Go toolchain takes from a tag or a commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(release, info.Main.Version, "(devel)")
	}
	return "(devel)"
}
