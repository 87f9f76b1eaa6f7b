package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/conformance"
)

func engineCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "engine",
		Short: "Serve the games over the engine protocol",
		Long: `Serve the three games over the engine protocol: a JSON request a line on
standard input, and a reply a line on standard output. See docs/protocol.md.`,
		Example: `  echo '{"id":1,"op":"hello","protocol":1}' | duelrules engine
  duelrules conform --engine "duelrules engine"`,
		Args: between(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return conformance.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), conformance.References()...)
		},
	}
}

// engineFlags say which engine is under test.
type engineFlags struct {
	command string
	dialer  conformance.Dialer
}

// replyTime is the default of --timeout. It is a variable so that no test has to race it.
var replyTime = conformance.DefaultTimeout

func (f *engineFlags) add(cmd *cobra.Command) {
	f.dialer = conformance.Dialer{Timeout: replyTime, StartTimeout: conformance.DefaultStartTimeout}
	cmd.Flags().StringVar(&f.command, "engine", "", "the shell `COMMAND` that starts the engine to test")
	cmd.Flags().Var(seconds{&f.dialer.Timeout}, "timeout", "how long the engine may take over one reply")
	cmd.Flags().Var(seconds{&f.dialer.StartTimeout}, "start-timeout", "how long it may take to start, its build included")
}

// connect returns the engine that was given, or else ours.
func (f *engineFlags) connect(ctx context.Context, cmd *cobra.Command) (*conformance.Command, error) {
	ours := &conformance.Command{Subjects: conformance.References()}
	if !cmd.Flags().Changed("engine") {
		return ours, nil
	}
	if strings.TrimSpace(f.command) == "" {
		return nil, errors.New("--engine is empty; give the command that starts your engine")
	}
	if !cmd.Flags().Changed("start-timeout") {
		f.dialer.StartTimeout = max(f.dialer.StartTimeout, f.dialer.Timeout)
	}
	f.dialer.Starting = func() func() {
		return newProgress(cmd).wait(`waiting for the engine to answer "hello"`, f.dialer.StartTimeout)
	}
	command, err := f.dialer.Dial(ctx, f.command)
	if err != nil && ctx.Err() != nil {
		return ours, nil //nolint:nilerr // the run then plays nothing, and reports that it was interrupted
	}
	return command, err
}

// explainEngine makes the engine's own fault a failure, and names the flag that asked
// too much of it.
func explainEngine(err error) error {
	switch {
	case errors.Is(err, conformance.ErrEngine):
		return failure{err}
	case errors.Is(err, errors.ErrUnsupported):
		return fmt.Errorf("--option: %w", err)
	}
	return err
}
