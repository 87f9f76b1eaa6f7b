// Package interval says how far a sampled rate may be from the true one.
package interval

import "math"

// Of returns the mean score of some trials, of which wins score 1, halves 1/2 and the rest 0, and the
// bounds of its 95% interval. That is Wilson's, which also holds near 0 and 1.
func Of(trials, wins, halves int) (mean, low, high float64) {
	if trials == 0 {
		return 0, 0, 1
	}
	const z = 1.959964
	n := float64(trials)
	mean = (float64(wins) + float64(halves)/2) / n
	variance := (float64(wins)+float64(halves)/4)/n - mean*mean
	middle := (mean + z*z/(2*n)) / (1 + z*z/n)
	reach := z * math.Sqrt(variance/n+z*z/(4*n*n)) / (1 + z*z/n)
	return mean, min(mean, max(0, middle-reach)), max(mean, min(1, middle+reach))
}
