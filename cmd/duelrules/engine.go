package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/protocol"
	"github.com/duelrules/duelrules/internal/spec"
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
			return protocol.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), references())
		},
	}
}

func references() (subjects []spec.Subject) {
	for _, game := range games.All() {
		subjects = append(subjects, game.Reference(nil))
	}
	return subjects
}

// engineFlags say which engine is under test.
type engineFlags struct {
	command string
	timeout time.Duration
}

func (f *engineFlags) add(cmd *cobra.Command) {
	f.timeout = 10 * time.Second
	cmd.Flags().StringVar(&f.command, "engine", "", "the shell `COMMAND` that starts the engine to test")
	cmd.Flags().Var(seconds{&f.timeout}, "timeout", "how long the engine may take over one reply")
}

// connect returns the engine's games, or ours if no engine was given. Call
// done when finished with them, also after an error.
func (f *engineFlags) connect(ctx context.Context, cmd *cobra.Command) (subjects []spec.Subject, done func(), err error) {
	if !cmd.Flags().Changed("engine") {
		return references(), func() {}, nil
	}
	if strings.TrimSpace(f.command) == "" {
		return nil, func() {}, errors.New("--engine is empty; give the command that starts your engine")
	}
	client, err := protocol.Dial(ctx, f.command, f.timeout)
	if err == nil {
		subjects, err = client.Subjects(games.All())
	}
	if fault := new(protocol.Fault); errors.As(err, &fault) && !fault.Missing {
		err = failure{err}
	}
	return subjects, client.Close, err
}

// subjectFor returns the subject of a game, playing by some more options.
func subjectFor(subjects []spec.Subject, game *spec.Game, choices spec.Choices) (spec.Subject, error) {
	i := slices.IndexFunc(subjects, func(s spec.Subject) bool { return s.Game == game })
	if i < 0 {
		return spec.Subject{}, failure{fmt.Errorf("the engine does not offer %s", game.Name)}
	}
	subject := subjects[i]
	options := spec.Choices{}
	maps.Copy(options, subject.Options)
	for _, option := range game.AllOptions() {
		if value, chosen := choices[option.Name]; chosen {
			if err := subject.CanPlayBy(option, value); err != nil {
				return subject, fmt.Errorf("--option: %w", err)
			}
			options[option.Name] = value
		}
	}
	subject.Options = options
	return subject, nil
}
