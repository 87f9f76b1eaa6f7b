// Package vocabulary has what the games' tables of words share. A game's words.go
// has a row for each word of its cards; its checks, its cards' text, its play, the
// protocol and its page of the manual all read those rows.
package vocabulary

import (
	"strings"

	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/limit"
)

// A Row says all about one word.
type Row[W ~string] interface{ Word() W }

// Find returns the row of a word, or a blank one if the table has none.
func Find[W ~string, R Row[W]](table []R, word W) *R {
	for i := range table {
		if table[i].Word() == word {
			return &table[i]
		}
	}
	return new(R)
}

// Words returns the words of the rows that meet a test, or of all if that is nil.
func Words[W ~string, R Row[W]](table []R, meets func(*R) bool) []W {
	words := make([]W, 0, len(table))
	for i := range table {
		if meets == nil || meets(&table[i]) {
			words = append(words, table[i].Word())
		}
	}
	return words
}

// Allowed is Words for checking one word. If that meets the test, the others are not tried.
func Allowed[W ~string, R Row[W]](table []R, word W, meets func(*R) bool) []W {
	if row := Find(table, word); word != "" && (*row).Word() == word && meets(row) {
		return []W{word}
	}
	return Words(table, meets)
}

// Sides are the sides that a target word reaches, as seen by the card's owner.
type Sides uint8

// The sides.
const (
	Own Sides = 1 << iota
	Enemy
	Both = Own | Enemy
)

// Has reports whether the owner's side, or else the enemy's, is among them.
func (s Sides) Has(own bool) bool {
	if own {
		return s&Own != 0
	}
	return s&Enemy != 0
}

// A Number says what a deed makes of one of an effect's numbers.
type Number uint8

// What a deed can take.
const (
	None     Number = iota // the key is left out
	Positive               // 1 or more
	Nonzero                // a change, up or down
	Any                    // a change that may be 0
	Whole                  // 0 or more
)

// Check checks the number under a key of an effect.
func (takes Number) Check(key, whose string, n int) error {
	least := 1
	if takes == Any || takes == Nonzero && n != 0 {
		least = -limit.Stat
	}
	if takes == Whole {
		least = 0
	}
	return fieldcheck.Number(key, whose, n, takes != None, least)
}

// Blanks are what stands for each {blank} of a row's text.
type Blanks map[string]string

// Fill fills in a text. It makes one pass, so braces in a card's name stay.
func (b Blanks) Fill(text string) string {
	var pairs []string
	for blank, words := range b {
		pairs = append(pairs, "{"+blank+"}", words)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Only returns the one word of a list, or "" if there are more or none.
func Only[W ~string](words []W) W {
	if len(words) != 1 {
		return ""
	}
	return words[0]
}
