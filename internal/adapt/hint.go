package adapt

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A hint takes about a second at most, for cards without parts.
const (
	sureBudget  = 400_000
	guesses     = 7
	guessBudget = 50_000
)

// Suggest implements anygame.Record.
func (r *Record) Suggest(bot anygame.Bot, seed uint64) (string, error) {
	if !slices.Contains(anygame.Bots(), spelling.Fold(bot.Name)) {
		return "", mistake.Unknown("bot", bot.Name, anygame.Bots())
	}
	legal := r.game.Actions()
	if len(legal) == 0 {
		return "", errors.New("the game is over")
	}
	// Both ways draw this number, which the games of a seed rest on.
	chance := core.Chance(seed)
	action := legal[chance.IntN(len(legal))]
	matchup, err := r.assumedMatchup()
	if !r.HasDecks() && (IsRandom(bot) || err != nil) {
		return action, nil
	}
	if err != nil {
		return "", err
	}
	return matchup.Choose(bot, r.game, chance.Uint64())
}

// Hint implements anygame.Record. It looks only at games that are dealt from the view.
func (r *Record) Hint(seed uint64) (anygame.Hint, error) {
	if r.game.Outcome().Over() {
		return anygame.Hint{}, errors.New("the game is over")
	}
	matchup, err := r.assumedMatchup()
	if err != nil {
		return anygame.Hint{}, err
	}
	chance := core.Chance(seed)
	dealt := make([]Game, guesses)
	for i := range dealt {
		if dealt[i], err = matchup.Deal(r.game, chance.Uint64()); err != nil {
			return anygame.Hint{}, err
		}
	}
	if line := winOf(dealt[0], solve.Config{Budget: sureBudget, Sure: true}); line != nil {
		return anygame.Hint{Action: line[0], Win: line}, nil
	}
	if action := likelyWin(dealt); action != "" {
		return anygame.Hint{Action: action, Likely: true}, nil
	}
	action, err := matchup.Choose(anygame.Bot{Name: "search"}, dealt[0], chance.Uint64())
	return anygame.Hint{Action: action}, err
}

// winOf returns a line that wins in this turn, or nil.
func winOf(game Game, config solve.Config) []string {
	result, err := game.Solve(context.Background(), config)
	if err != nil || result.Wins != combat.Yes {
		return nil
	}
	return result.Line
}

// likelyWin returns the action that begins a win in more than half of some games, or "".
func likelyWin(games []Game) string {
	votes := map[string]int{}
	for _, game := range games {
		line := winOf(game, solve.Config{Budget: guessBudget})
		if line == nil {
			continue
		}
		votes[line[0]]++
		if 2*votes[line[0]] > len(games) {
			return line[0]
		}
	}
	return ""
}

// assumedMatchup returns the game's decks or, for one that began from a position, the samples.
func (r *Record) assumedMatchup() (Matchup, error) {
	if decks := r.current().Decks; decks != nil {
		return r.pool.setup.NewMatchup(decks.North, decks.South)
	}
	setup, err := r.pool.ruleset.samples.Under(r.pool.setup.Options())
	if err != nil {
		return nil, err
	}
	if len(r.pool.setup.Index().AllIDs()) > 0 { // a card file cannot be empty
		if setup, _, _, err = setup.Plus(r.pool.Setup().Cards); err != nil {
			return nil, err
		}
	}
	decks := setup.SampleDecks()
	matchup, err := setup.NewMatchup(decks[core.North].Data, decks[core.South].Data)
	if err != nil {
		return nil, fmt.Errorf("the game has no decks to guess from, and the sample decks do not fit it: %w", err)
	}
	return matchup, nil
}
