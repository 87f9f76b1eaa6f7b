package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// standardStream is the name of standard input or output, in place of a file's.
const standardStream = "-"

// reports gives a command the flag --format, and a printer for its results.
func reports(cmd *cobra.Command, run func(out *printer.Printer, args []string) error) *cobra.Command {
	format := printer.Terminal
	cmd.Flags().Var(&format, "format", strings.Join(printer.Formats(), ", "))
	complete := cobra.FixedCompletions(printer.Formats(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("format", complete) // the flag exists
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		out := printer.New(cmd.OutOrStdout(), format)
		err := run(out, args)
		return mistake.First(out.Err(), err)
	}
	return cmd
}

func takesOptions(cmd *cobra.Command, options *[]string) {
	cmd.Flags().StringArrayVar(options, "option", nil, "pick a ruling's alternative, as `NAME=VALUE`")
}

func takesForce(cmd *cobra.Command, force *bool) {
	cmd.Flags().BoolVar(force, "force", false, "write over a file whatever it holds")
}

// between wants from least to most arguments, as named in the command's usage.
func between(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		usage := "usage: duelrules " + cmd.Use
		if len(args) < least {
			missing := strings.Fields(cmd.Use)[1+len(args)]
			if missing == "GAME" {
				missing += " (" + strings.Join(gameNames(), ", ") + ")"
			}
			return fmt.Errorf("%s is missing; %s", missing, usage)
		}
		if len(args) > most {
			return fmt.Errorf("%s is one argument too many; put quotes around whatever has spaces; %s",
				spelling.Quote(args[most]), usage)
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
		return fmt.Errorf(
			"%s: a number here cannot be negative; give stats from 0, and any change after them, as in 1700/1000,-300",
			spelling.Quote("-"+word))
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	if word != "" {
		return mistake.Unknown("flag", "-"+word, names)
	}
	return mistake.Unknown("flag", "--"+unknown.GetSpecifiedName(), names)
}
