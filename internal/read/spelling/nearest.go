package spelling

import "strings"

// Nearest returns the valid word that is fewest edits from word, and whether
// it is similar enough to be what was meant.
func Nearest(word string, valid []string) (nearest string, similar bool) {
	folded := Look(Clip(word))
	typed := []rune(folded)
	best := -1
	for _, candidate := range valid {
		other := Look(candidate)
		edits := distance(typed, []rune(other))
		if len(typed) >= 3 && beginsAWord(folded, other) {
			edits = min(edits, 1)
		} else if first, _, several := strings.Cut(other, " "); several {
			edits = min(edits, 1+distance(typed, []rune(first)))
		}
		if best < 0 || edits < best {
			nearest, best = candidate, edits
		}
	}
	return nearest, best >= 0 && best <= max(1, len(typed)/3)
}

// distance counts insertions, deletions, changes and swaps of neighbours.
func distance(a, b []rune) int {
	before := make([]int, len(b)+1)
	last := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range last {
		last[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := last[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, last[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], before[j-2]+1)
			}
		}
		before, last, row = last, row, before
	}
	return last[len(b)]
}

// beginsAWord reports whether a name, or one of its words, begins with some text.
func beginsAWord(text, name string) bool {
	words := " " + strings.ReplaceAll(name, ":", " ")
	return strings.HasPrefix(name, text) || strings.Contains(words, " "+text)
}
