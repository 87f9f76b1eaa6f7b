package spelling

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Look returns a form that names share if they look the same. It is [Fold], whatever
// way accents are composed and whatever invisible characters there are.
func Look(name string) string {
	if isASCII(name) {
		return Fold(name)
	}
	return Fold(likeMarks.Replace(norm.NFC.String(Visible(name))))
}

var likeMarks = strings.NewReplacer("‘", "'", "ʼ", "'", "\u2010", "-", "\u2011", "-")

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// Visible returns a text without its invisible characters, such as zero-width spaces.
func Visible(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf &&
			unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, text)
}

// A Roll finds names as people type them. Of those that look the same, the one that is
// spelt so wins, and otherwise the plainest or the first. Its zero value is empty.
type Roll struct {
	count int
	// byFold has every name, and byLook those whose look is not their fold.
	byFold, byLook map[string]int
}

// NewRoll returns a roll of names.
func NewRoll(names []string) *Roll {
	r := new(Roll)
	for _, name := range names {
		r.Add(name)
	}
	return r
}

// Add gives a name the next index.
func (r *Roll) Add(name string) {
	if r.byFold == nil {
		r.byFold = map[string]int{}
		r.byLook = map[string]int{}
	}
	fold, look := Fold(name), Look(name)
	r.byFold[fold] = r.count
	if _, taken := r.byLook[look]; look != fold && look != "" && !taken {
		r.byLook[look] = r.count
	}
	r.count++
}

// Skip leaves the next index without a name.
func (r *Roll) Skip() { r.count++ }

// Spelt returns the index of a name, whatever its case or spacing.
func (r *Roll) Spelt(name string) (index int, found bool) {
	index, found = r.byFold[Fold(name)]
	return index, found
}

// Find returns the index of a name, or else of one that looks the same.
func (r *Roll) Find(name string) (index int, found bool) {
	if index, found = r.Spelt(name); found {
		return index, true
	}
	look := Look(name)
	if index, found = r.byFold[look]; found {
		return index, true
	}
	index, found = r.byLook[look]
	return index, found
}

// LookAlikes returns a note if some of the names of cards look the same.
func LookAlikes(names []string) (notes []string) {
	first := make(map[string]string, len(names))
	var pair [2]string
	pairs := 0
	for _, name := range names {
		look := Look(name)
		earlier, seen := first[look]
		if !seen {
			first[look] = name
			continue
		}
		if pairs++; pairs == 1 {
			pair = [...]string{earlier, name}
		}
	}
	if pairs == 0 {
		return nil
	}
	note := fmt.Sprintf("two cards have names that look the same, %+q and %+q", pair[0], pair[1])
	if pairs > 1 {
		note += fmt.Sprintf(", and so it is with %d more", pairs-1)
	}
	return []string{note + "; both are kept, and each is found by its exact spelling"}
}
