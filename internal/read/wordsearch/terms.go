package wordsearch

import (
	"slices"
	"strings"
	"unicode"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// filler tells no rule from another. "Being" is not filler, as one game's creatures are beings.
// The list is sorted.
var filler = strings.Fields(`a about actually also am an and any anything are aren as at be been but by can cannot cant
	could d did didn do does doesn doing don dont for from get gets got had happen happens has have he her here him
	his i if im in into is isn it its just ll m may me mean means mine my no not of ok okay on or our please re really
	rule rules s she should so some someone something still t than that the their them then there these they thing this
	those to us ve was way we were what whats when which while who will with won work works would you your`)

// phrases returns the terms of each part of a text that punctuation sets apart.
func phrases(text string) (all [][]string) {
	endsPhrase := func(r rune) bool { return strings.ContainsRune(",.;:?!()", r) }
	endsWord := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for _, part := range strings.FieldsFunc(spelling.Fold(text), endsPhrase) {
		var phrase []string
		for _, word := range strings.FieldsFunc(part, endsWord) {
			if _, isFiller := slices.BinarySearch(filler, word); !isFiller {
				phrase = append(phrase, stem(word))
			}
		}
		all = append(all, phrase)
	}
	return all
}

// pairs returns each two terms in a row.
func pairs(phrase []string) (all []string) {
	for i := 1; i < len(phrase); i++ {
		all = append(all, phrase[i-1]+" "+phrase[i])
	}
	return all
}

// irregular has the forms that no ending explains, and the words that only seem to have one.
var irregular = map[string]string{
	"being": "being", "beings": "being", "dies": "die", "died": "die", "dying": "die", "ties": "tie", "tied": "tie",
	"goes": "go", "going": "go", "used": "use", "using": "use", "drew": "draw", "drawn": "draw", "lost": "los",
	"paid": "pai", "spent": "spend", "dealt": "deal", "chosen": "choos", "choice": "choos", "sprung": "spring",
	"stolen": "steal", "stole": "steal", "defence": "defens", "kept": "keep", "taken": "tak", "revival": "reviv",
	"arrival": "arriv", "halve": "half", "halved": "half", "halves": "half", "ran": "run", "hidden": "hid",
}

// stem returns what a word's forms have in common, such as "flip" for "flipped".
func stem(word string) string {
	if known, isIrregular := irregular[word]; isIrregular {
		return known
	}
	if !strings.HasSuffix(word, "ss") {
		word = trimEnding(word, "s", "")
	}
	for _, ending := range []string{"ly", "ing", "ed", "e"} {
		word = trimEnding(word, ending, "")
	}
	word = trimEnding(word, "y", "i")
	if n := len(word); n > 3 && word[n-1] == word[n-2] && unicode.IsLetter(rune(word[n-1])) {
		return word[:n-1]
	}
	return word
}

// trimEnding leaves a short word whole, so that "red" and "ring" keep their sense.
func trimEnding(word, ending, replacement string) string {
	if rest, has := strings.CutSuffix(word, ending); has && len(rest+replacement) >= 3 {
		return rest + replacement
	}
	return word
}
