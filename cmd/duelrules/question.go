package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core/anygame"
)

// What solve and advise share.

const unknownHelp = `In a position, a card of a hand or a deck, a set creature and a trap may be "?".
A deck that is left out is unknown, and so is a roll, unless "chance" is given.
Unknown cards range over --deck, or else over the card set. A stat line such as
"1700/1000" will do for a card's name. See docs/questions.md.`

func takesRanges(cmd *cobra.Command) *[]string {
	return cmd.Flags().StringArray("deck", nil, "the opponent's deck list, in `FILE`; or, twice, North's and South's")
}

// oneFile knows the habit of other commands, which take a game first.
func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) == 2 && slices.Contains(gameNames(), strings.ToLower(args[0])) {
		return fmt.Errorf("the file names its game, so leave out %s; usage: duelrules %s", args[0], cmd.Use)
	}
	return between(1, 1)(cmd, args)
}

func (f *poolFlags) openQuestion(path string, deckPaths []string) (anygame.Question, error) {
	file, request, badFile := f.readSaved(path)
	lists, badList := readFiles(deckPaths)
	if err := cmp.Or(badFile, badList); err != nil {
		return nil, err
	}
	return games.OpenQuestion(file, request, lists)
}
