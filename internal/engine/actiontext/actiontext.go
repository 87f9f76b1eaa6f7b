// Package actiontext reads and writes the text form of actions: fixed words,
// numbers and card names.
package actiontext

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// maxBytes is beyond the longest action: two quoted names and a few words.
const maxBytes = 2000

// A Grammar is the words that can stand beside a card's name in one game's
// actions. A name that holds one is written in quotes.
type Grammar []string

// Name returns a card's name as it is written in an action.
func (g Grammar) Name(name string) string {
	words := strings.Fields(strings.ToLower(name))
	if len(words) == 0 || strings.Contains(name, `"`) || isNumber(words[0]) || slices.ContainsFunc(words, g.has) {
		return strconv.Quote(name)
	}
	return name
}

func (g Grammar) has(word string) bool { return slices.Contains(g, strings.ToLower(word)) }

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

// A Reader takes an action's text apart from left to right. After an error it
// returns zero values, and Done reports that first error.
type Reader struct {
	grammar Grammar
	names   *cardset.Index
	text    string
	rest    string
	err     error
}

// Read starts on an action's text.
func (g Grammar) Read(text string, names *cardset.Index) *Reader {
	r := &Reader{grammar: g, names: names, text: text, rest: spelling.Tidy(text)}
	if len(r.rest) > maxBytes {
		r.Fail(fmt.Errorf("longer than the limit of %d bytes", maxBytes))
	}
	return r
}

// Fail records an error, unless there is one already.
func (r *Reader) Fail(err error) {
	if r.err == nil {
		r.err, r.rest = err, ""
	}
}

func (r *Reader) expected(what string) {
	if r.rest == "" {
		r.Fail(fmt.Errorf("expected %s at the end", what))
	} else {
		r.Fail(fmt.Errorf("expected %s, found %s", what, spelling.Quote(r.rest)))
	}
}

// Take passes the given words if they come next, in any letter case.
func (r *Reader) Take(words string) bool {
	n := len(words)
	if len(r.rest) < n || !strings.EqualFold(r.rest[:n], words) || len(r.rest) > n && r.rest[n] != ' ' {
		return false
	}
	r.rest = strings.TrimPrefix(r.rest[n:], " ")
	return true
}

// Need passes one of the given words, which must come next, and returns its index.
func (r *Reader) Need(words ...string) int {
	i := slices.IndexFunc(words, r.Take)
	if i < 0 {
		r.expected(`"` + strings.Join(words, `" or "`) + `"`)
	}
	return max(i, 0)
}

// Verb passes the first of the verbs that comes next, and returns its index.
// Empty ones are skipped; if none matches, it fails and returns 0.
func (r *Reader) Verb(verbs []string) int {
	for i, verb := range verbs {
		if verb != "" && r.Take(verb) {
			return i
		}
	}
	word, _, _ := strings.Cut(r.rest, " ")
	valid := slices.DeleteFunc(slices.Clone(verbs), func(v string) bool { return v == "" })
	r.Fail(mistake.Unknown("action", word, slices.Compact(valid)))
	return 0
}

// AtNumber reports whether a number comes next.
func (r *Reader) AtNumber() bool {
	word, _, _ := strings.Cut(r.rest, " ")
	return isNumber(word)
}

// Number reads a number from 1 to highest.
func (r *Reader) Number(what string, highest int) int {
	word, rest, _ := strings.Cut(r.rest, " ")
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > highest {
		r.expected(fmt.Sprintf("%s from 1 to %d", what, highest))
		return 0
	}
	r.rest = rest
	return n
}

// Place reads the number of a place, which need not exist in the game, and
// returns its index from 0.
func (r *Reader) Place(what string) uint8 { return uint8(r.Number(what, 99) - 1) }

// Seconds reads a length of time.
func (r *Reader) Seconds() uint16 {
	if r.Take("0") {
		return 0
	}
	return uint16(r.Number("seconds", math.MaxUint16))
}

// Card reads a card's name. Without quotes, the name ends at the first word of
// the grammar before which it is a known one.
func (r *Reader) Card() cardset.ID {
	if r.rest == "" {
		r.expected("a card's name")
		return cardset.None
	}
	if quoted, err := strconv.QuotedPrefix(r.rest); err == nil && quoted[0] == '"' {
		name, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it
		r.rest = strings.TrimPrefix(r.rest[len(quoted):], " ")
		return r.lookup(name)
	}
	words := strings.Split(r.rest, " ")
	shortest := len(words)
	for n := 1; n <= len(words); n++ {
		if n < len(words) && !r.grammar.has(words[n]) {
			continue
		}
		shortest = min(shortest, n)
		if id := r.names.Find(strings.Join(words[:n], " ")); id != cardset.None {
			r.rest = strings.Join(words[n:], " ")
			return id
		}
	}
	return r.lookup(strings.Join(words[:shortest], " "))
}

func (r *Reader) lookup(name string) cardset.ID {
	id, err := r.names.Lookup(name)
	if err != nil {
		r.Fail(err)
	}
	return id
}

// Done returns the first error, which may be that text is left over.
func (r *Reader) Done() error {
	if r.rest != "" {
		r.expected("nothing more")
	}
	if r.err != nil {
		return fmt.Errorf("cannot read the action %s: %w", spelling.Quote(r.text), r.err)
	}
	return nil
}
