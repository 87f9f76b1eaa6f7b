package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/input"
	"github.com/duelrules/duelrules/internal/report"
)

// reports gives a command the flag --format, and a printer for its results.
func reports(cmd *cobra.Command, run func(out *report.Printer, args []string) error) *cobra.Command {
	format := report.Terminal
	cmd.Flags().Var(&format, "format", strings.Join(report.Formats(), ", "))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(report.Formats(), cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		out := report.New(cmd.OutOrStdout(), format)
		err := run(out, args)
		return input.First(out.Err(), err)
	}
	return cmd
}

// takesCards gives a command whose first argument is a game the flags --cards
// and --option. The result opens that game with them.
func takesCards(cmd *cobra.Command) func(game string) (*games.Pool, error) {
	request := games.Request{Note: func(note string) { say(cmd, "note: %s", note) }}
	cmd.Flags().StringArrayVar(&request.CardFiles, "cards", nil, "add the cards of a `FILE`, in place of samples of the same name")
	takesOptions(cmd, &request.Settings)
	cmd.ValidArgsFunction = completeGame
	return func(name string) (*games.Pool, error) {
		game, err := games.All().Find(name)
		if err != nil {
			return nil, err
		}
		return games.Open(game, request)
	}
}

func takesOptions(cmd *cobra.Command, options *[]string) {
	cmd.Flags().StringArrayVar(options, "option", nil, "pick a ruling's alternative, as `NAME=VALUE`")
}

func takesDecks(cmd *cobra.Command) *[]string {
	return cmd.Flags().StringArray("deck", nil, "play the deck list in `FILE`: once for both players, or twice")
}

func completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return games.Names(), cobra.ShellCompDirectiveNoFileComp
}

// between wants from least to most arguments, as named in the command's usage.
func between(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		usage := "usage: duelrules " + cmd.Use
		if len(args) < least {
			missing := strings.Fields(cmd.Use)[1+len(args)]
			if missing == "GAME" {
				missing += " (" + strings.Join(games.Names(), ", ") + ")"
			}
			return fmt.Errorf("%s is missing; %s", missing, usage)
		}
		if len(args) > most {
			return fmt.Errorf("%s is one argument too many; put quotes around whatever has spaces; %s", input.Quote(args[most]), usage)
		}
		return nil
	}
}

// explainFlag adds the nearest flag to an unknown one, and knows a negative number.
func explainFlag(cmd *cobra.Command, err error) error {
	unknown := new(pflag.NotExistError)
	if !errors.As(err, &unknown) {
		return err
	}
	word := unknown.GetSpecifiedShortnames()
	if word != "" && strings.ContainsAny(word[:1], "0123456789") {
		return fmt.Errorf("%s: a number here cannot be negative; give stats from 0, and any change after them, as in 1700/1000,-300", input.Quote("-"+word))
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	if word != "" {
		return input.Unknown("flag", "-"+word, names)
	}
	return input.Unknown("flag", "--"+unknown.GetSpecifiedName(), names)
}

// A number is the value of a flag that may be left out. It is always decimal,
// and may have thousands separators.
type number struct{ *core.Optional }

func (n number) Type() string { return "N" }

func (n number) String() string { return strings.TrimSuffix(n.Optional.String(), "null") }

func (n number) Set(text string) error {
	value, err := input.Decimal(text)
	if errors.Is(err, strconv.ErrRange) {
		return errors.New("the number is too large")
	}
	*n.Optional = core.Given(value)
	return err
}

// seconds is the value of a flag for a length of time. A bare number is seconds.
type seconds struct{ *time.Duration }

func (s seconds) Type() string { return "TIME" }

func (s seconds) Set(text string) (err error) {
	if *s.Duration, err = time.ParseDuration(text); err != nil {
		*s.Duration, err = time.ParseDuration(text + "s")
	}
	if err != nil || *s.Duration <= 0 {
		return errors.New("give a time above 0, such as 10s or 500ms")
	}
	return nil
}

// A count is the value of a flag for a number with bounds.
type count struct {
	value       *int
	least, most int
}

func (c count) Type() string   { return "N" }
func (c count) String() string { return strconv.Itoa(*c.value) }

func (c count) Set(text string) (err error) {
	if *c.value, err = input.Decimal(text); err != nil || *c.value < c.least || *c.value > c.most {
		return fmt.Errorf("give a whole number from %d to %d", c.least, c.most)
	}
	return nil
}

// A seed is the value of the flag --seed.
type seed struct{ value *uint64 }

func (s seed) Type() string          { return "N" }
func (s seed) String() string        { return strconv.FormatUint(*s.value, 10) }
func (s seed) Set(text string) error { return (*core.Chance)(s.value).UnmarshalText([]byte(text)) }
