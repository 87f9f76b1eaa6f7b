package sim

import "github.com/duelrules/duelrules/internal/engine/interval"

// A Rate is a share of a result's games.
type Rate struct {
	Games int     `json:"games"`
	Rate  float64 `json:"rate"`
	// Low and High bound its 95% interval. It is Wilson's, which also holds near 0 and 1.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Rate returns the share that some of the result's games are, such as Wins[0]. Their
// number must be from 0 to Games.
func (r Result) Rate(games int) Rate { return RateOf(r.Games, games, 0) }

// RateOf returns the mean score of some games, of which wins score 1, halves 1/2 and the rest 0.
// Halves vary less than the others, and so narrow the interval.
func RateOf(games, wins, halves int) Rate {
	mean, low, high := interval.Of(games, wins, halves)
	return Rate{Games: wins, Rate: mean, Low: low, High: high}
}
