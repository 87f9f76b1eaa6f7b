package main

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/limit"
)

func compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare GAME --engine COMMAND",
		Short: "Play your engine in step with ours until they differ",
		Long: `Play seeded random games on your engine and ours, and small scenes aimed at what
is rare in them. Legal actions and settled positions are compared, time passes,
and illegal actions are tried. The first difference is shrunk, blamed on its
likeliest rule, and printed as a scenario that "conform --features" runs. With
--written, play goes on past differences where the rulebook is silent, and they
are listed. See docs/testing.md.

Games use generated cards within your engine's vocabulary. If its cards are built
in, describe them in a card file and give --cards.

` + verdictHelp,
		Example: `  duelrules compare shardbound --engine "python3 engine.py" | tee found.feature
  duelrules compare wyrdstone --engine ./mine --written --cards mine.json
  duelrules compare shardbound --engine ./mine --cards mine.csv --deck mine.txt
  duelrules compare wyrdstone --engine ./mine --ignore WYRD-R5 --games 1000`,
		Args: between(1, 1),
	}
	config := conformance.CompareConfig{Games: 100, Seed: 1}
	var engine engineFlags
	engine.add(cmd)
	_ = cmd.MarkFlagRequired("engine") // the flag exists
	cmd.Flags().Var(count{&config.Games, 1, limit.Sum}, "games", "the number of games")
	cmd.Flags().Var(seed{&config.Seed}, "seed", "the seed of the games")
	cmd.Flags().StringSliceVar(&config.Ignore, "ignore", nil, "play on past differences that the rule `ID` can explain")
	cmd.Flags().BoolVar(&config.Written, "written", false, "play on past differences that a ruling may explain")
	isPool := cmd.Flags().Bool("pool", false, "play positions made of the cards of --cards alone")
	takesBaseline(cmd, &config.Baseline)
	flags := takesGame(cmd)
	decks := takesDecks(cmd)
	cmd.MarkFlagsMutuallyExclusive("pool", "deck")
	return reports(cmd, func(out *printer.Printer, args []string) error {
		c := comparison{CompareConfig: config, flags: flags, decks: *decks, isPool: *isPool}
		result, err := c.run(cmd, engine, args[0])
		if err != nil {
			return explainEngine(err)
		}
		printComparison(out, result, config.Baseline)
		return statusOf(cmd, result.Findings, config.Baseline, result.Err())
	})
}

// A comparison is what the command has been asked for.
type comparison struct {
	conformance.CompareConfig
	flags  *poolFlags
	decks  []string
	isPool bool
}

func (c comparison) run(cmd *cobra.Command, engine engineFlags, game string) (none conformance.Comparison, err error) {
	if c.isPool && len(c.flags.cards) == 0 {
		return none, errors.New("--pool plays the cards of --cards, and none is given")
	}
	pool, err := c.flags.open(game)
	if err != nil {
		return none, err
	}
	if len(c.decks) > 0 {
		if err := c.useDecks(pool); err != nil {
			return none, err
		}
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	command, err := engine.connect(ctx, cmd)
	if err != nil {
		return none, err
	}
	defer command.Close()
	if len(c.decks) == 0 {
		if err := c.useCards(pool, command.Subjects); err != nil {
			return none, err
		}
	}
	line := newProgress(cmd)
	defer line.clear()
	c.Game = game
	c.Options = c.flags.options
	c.Note = c.flags.note
	c.Progress = func(games int) { line.show(games, c.Games, "games") }
	return conformance.Compare(ctx, c.CompareConfig, command.Subjects...)
}

func (c *comparison) useDecks(pool anygame.Pool) error {
	north, south, err := c.flags.readDecks(pool, c.decks)
	c.Cards = pool.Setup().Cards
	c.Decks = [...]json.RawMessage{north.Data, south.Data}
	return err
}

// useCards decides what becomes of the card files when there is no deck.
func (c *comparison) useCards(pool anygame.Pool, subjects []conformance.Subject) error {
	isBuiltIn := slices.ContainsFunc(subjects, func(s conformance.Subject) bool {
		return s.Game == pool.Ruleset().Name() && len(s.Cards) > 0
	})
	switch {
	case len(c.flags.cards) == 0:
		return nil
	case c.isPool || isBuiltIn:
		c.Cards = pool.Setup().Cards
		c.Pool = append([]string{}, pool.OwnCards()...)
		return nil
	}
	return c.useDecks(pool)
}
