package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/core"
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

// openQuestion returns a saved game as a question. One deck list is the opponent's, and two are North's
// and South's.
func (f *poolFlags) openQuestion(path string, deckPaths []string) (anygame.Question, error) {
	if len(deckPaths) > 2 {
		return nil, fmt.Errorf("--deck is given %d times; give it once, or twice for both players", len(deckPaths))
	}
	file, badFile := readFile(path)
	request, badCards := f.request()
	if err := cmp.Or(badFile, badCards); err != nil {
		return nil, err
	}
	question, err := anygame.OpenQuestion(rulesets, file, request)
	if err != nil || len(deckPaths) == 0 {
		return question, err
	}
	owners := []core.Player{core.North, core.South}
	if len(deckPaths) == 1 {
		owners = []core.Player{question.ToAct().Opponent()}
	}
	var decks [2]*anygame.Deck
	for i, owner := range owners {
		deck, err := readDeck(question.Pool(), deckPaths[i])
		if err != nil {
			return nil, err
		}
		decks[owner] = &deck
	}
	return question.WithDecks(decks[core.North], decks[core.South])
}
