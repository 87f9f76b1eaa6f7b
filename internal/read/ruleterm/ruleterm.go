// Package ruleterm reads the terms by which people pick rules: an ID ("SHARD-4.2"),
// a section ("SHARD-4", "SHARD-R") or an ID without its game ("4.2"), in any letter case.
package ruleterm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var form = spelling.Pattern(`^([a-z]+-)?(r\d+|\d+\.\d+)$|^[a-z]+-(r|\d+)$`)

// LooksLikeOne reports whether a word has the form of a term.
func LooksLikeOne(word string) bool { return form().MatchString(spelling.Fold(word)) }

// IsMeantAsOne is LooksLikeOne for a word of a sentence, where "level-5" is no term: what stands
// before a section's number must be much like the start of one of the IDs.
func IsMeantAsOne[ID ~string](word string, ids []ID) bool {
	game, number, _ := strings.Cut(word, "-")
	if _, err := strconv.Atoi(number); err != nil || !LooksLikeOne(word) {
		return LooksLikeOne(word)
	}
	var games []string
	for _, id := range ids {
		prefix, _, _ := strings.Cut(string(id), "-")
		games = append(games, prefix)
	}
	_, isSimilar := spelling.Nearest(game, slices.Compact(games))
	return isSimilar
}

// Covers reports whether one of the terms covers one of the IDs.
func Covers[ID ~string](terms []string, ids ...ID) bool {
	for _, term := range terms {
		for _, id := range ids {
			if covers(spelling.Fold(term), strings.ToLower(string(id))) {
				return true
			}
		}
	}
	return false
}

// Names reports whether one of the terms is an ID itself, and not its section.
func Names[ID ~string](terms []string, id ID) bool {
	folded := strings.ToLower(string(id))
	return slices.ContainsFunc(terms, func(term string) bool { return isID(spelling.Fold(term), folded) })
}

func isID(term, id string) bool { return term == id || strings.HasSuffix(id, "-"+term) }

func covers(term, id string) bool {
	isSection := strings.HasPrefix(id, term+".") || strings.HasSuffix(term, "-r") && strings.HasPrefix(id, term)
	return isSection || isID(term, id)
}

// Check refuses a term that covers none of the IDs, and names the nearest.
func Check[ID ~string](terms []string, ids []ID) error {
	for _, term := range terms {
		if Covers([]string{term}, ids...) {
			continue
		}
		known := make([]string, len(ids))
		for i, id := range ids {
			known[i] = string(id)
		}
		return mistake.Unknown("rule", term, known)
	}
	return nil
}
