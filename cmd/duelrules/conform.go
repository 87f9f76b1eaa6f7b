package main

import (
	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/features"
	"github.com/duelrules/duelrules/internal/games"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/suite"
	"github.com/duelrules/duelrules/internal/tally"
)

func conformCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "conform [GAME...]",
		Short:   "Run the conformance suite",
		Example: "  duelrules conform shardbound",
	}
	var options []string
	takesOptions(cmd, &options)
	return reports(cmd, func(out *report.Printer, args []string) error {
		if len(args) == 0 {
			args = games.All().Names()
		}
		var summary tally.Summary
		for _, name := range args {
			game, err := games.All().Find(name)
			if err != nil {
				return err
			}
			choices, err := game.Choose(options)
			if err != nil {
				return err
			}
			scenarios, err := suite.Read(features.FS, game.Name, games.All())
			if err != nil {
				return err
			}
			suite.Run(scenarios, suite.Reference(game.NewEngine(), choices), func(r suite.Result) bool {
				summary.Add(r)
				return true
			})
		}
		summary.Print(out)
		if summary.Failed > 0 {
			return errReported
		}
		return nil
	})
}
