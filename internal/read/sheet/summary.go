package sheet

import (
	"slices"
	"strings"
)

var summaries = []string{"total", "totals", "grand total", "sum", "average", "mean"}

// IsSummary reports whether a folded name is one that a row of totals has.
func IsSummary(name string) bool { return slices.Contains(summaries, strings.TrimSuffix(name, ":")) }

// isSum reports whether a row's stats are those of the cards above it, added up.
func (r *reader[Card]) isSum(last Card) bool {
	for _, stat := range r.layout.Stats {
		var sum int64
		for i := range r.cards {
			card := r.cards[i].Brief()
			sum += int64(*stat.Field(&card))
		}
		if sum != int64(*stat.Field(&last)) {
			return false
		}
	}
	return len(r.cards) > 1
}
