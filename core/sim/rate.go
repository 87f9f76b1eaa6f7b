package sim

import "math"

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
	if games == 0 {
		return Rate{High: 1}
	}
	const z = 1.959964
	n := float64(games)
	mean := (float64(wins) + float64(halves)/2) / n
	variance := (float64(wins)+float64(halves)/4)/n - mean*mean
	middle := (mean + z*z/(2*n)) / (1 + z*z/n)
	reach := z * math.Sqrt(variance/n+z*z/(4*n*n)) / (1 + z*z/n)
	return Rate{Games: wins, Rate: mean, Low: max(0, middle-reach), High: min(1, middle+reach)}
}
