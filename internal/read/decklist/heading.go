package decklist

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// under is what stands over a card.
type under struct {
	section string
	// hint is the last comment since then that reads as a heading, if there is one.
	hint *hint
}

type hint struct {
	line          int
	text, section string
	noted         bool
}

const ornaments = " #/!=-–—~*_[]:,;"

var (
	isCount      = spelling.Pattern(`^\d+( cards?)?$`)
	headingCount = spelling.Pattern(` ?([(\[]\d+( cards?)?\)?|[-–—:] ?\d+( cards?)?| \d+ cards?)$`)
)

// bare returns a heading's words, without ornaments, a count or a word for cards in general.
func bare(heading string) string {
	words := strings.Trim(spelling.Look(spelling.Clip(strings.Trim(heading, ornaments))), ornaments)
	words = strings.Trim(headingCount().ReplaceAllString(words, ""), ornaments)
	for _, general := range []string{"list", "deck", "cards", "card"} {
		if rest := strings.Trim(strings.TrimSuffix(words, general), ornaments); rest != "" {
			words = rest
		}
	}
	return words
}

// wholeList are the headings of a list's own cards in any game, and mainDeck those of its main part.
var (
	wholeList = []string{"deck", "cards", "card", "collection"}
	mainDeck  = []string{"main", "mainboard", "main board"}
)

func (r *reader) sectionOf(heading string) (section string, known bool) {
	words := bare(heading)
	if slices.Contains(wholeList, words) {
		return "", true
	}
	if slices.Contains(mainDeck, words) {
		words = "main"
	}
	for _, plural := range []string{"", "s", "es"} {
		if section, known = r.Headings[strings.TrimSuffix(words, plural)]; known {
			break
		}
	}
	return section, known
}

// readHeading starts a section, or a side deck, if the line is such a heading.
func (r *reader) readHeading(line string) bool {
	section, known := r.sectionOf(line)
	if !known {
		return isOneWord(line) && r.beginAside(line)
	}
	r.under = under{section: section}
	r.headed[section] = true
	if isMain(line) || section != "" && section != Group {
		r.aside = nil
	}
	return true
}

// isOneWord reports whether a line cannot be an entry with a remark, as "3 Imp sideboard" is.
func isOneWord(line string) bool {
	return !strings.Contains(line, ":") && !countFirst().MatchString(line) && !strings.Contains(wordsOf(line), " ")
}

func isMain(heading string) bool {
	return bare(heading) == "deck" || slices.Contains(mainDeck, bare(heading))
}

func (r *reader) readComment(comment string) {
	if r.commentedOut == 0 && len(r.listed) == 0 && r.readsAsEntry(strings.TrimLeft(comment, "#/ ")) {
		r.commentedOut = r.line
	}
	section, known := r.sectionOf(comment)
	switch {
	case known:
		r.hint = &hint{line: r.line, text: comment, section: section}
		if isMain(comment) {
			r.aside = nil
		}
	case r.isRemark(comment) || !r.beginAside(comment):
		r.noteMention(comment)
	}
}

// readsAsEntry reports whether a text names a card, or has a count as an entry does.
func (r *reader) readsAsEntry(text string) bool {
	_, isCard := r.find(text)
	return isCard || len(readings(text)) > 1
}

// ownHeading passes over a heading that is not the game's, unless it may be a misspelt one, or
// that of cards which do not count.
func (r *reader) ownHeading(heading string) error {
	if words := wordsOf(heading); r.deck != nil && (hedge().MatchString(words) || hasTitle(words)) {
		r.aside = &aside{line: r.line, heading: heading}
		return nil
	}
	if nearest, similar := spelling.Nearest(bare(heading), slices.Sorted(maps.Keys(r.Headings))); similar {
		return fmt.Errorf("unknown heading %s; did you mean %q?", spelling.Quote(heading), nearest)
	}
	r.note(r.line, "the heading %s is not one of this game's, so it starts no new section", spelling.Quote(heading))
	return nil
}

// sorted returns each copy in its pile.
func (r *reader) sorted(sort Sorter) (entries []Entry) {
	for _, l := range r.listed {
		entry := Entry{l.line, r.pileOf(l, sort), r.names.Name(l.card)}
		entries = append(entries, slices.Repeat([]Entry{entry}, l.count)...)
	}
	return entries
}

// pileOf lets a comment move a card only to where it belongs, and says so. A list that has
// a true heading for a section does not start it with a comment too.
func (r *reader) pileOf(l listing, sort Sorter) string {
	pile, _ := sort(l.card, l.section)
	if l.hint == nil || l.section == "" && r.headed[l.hint.section] {
		return pile
	}
	hinted, belongs := sort(l.card, l.hint.section)
	if !belongs || hinted == pile {
		return pile
	}
	if !l.hint.noted {
		l.hint.noted = true
		r.note(l.hint.line, "the comment %s is taken for a heading, so cards below it, such as %s, go under %q, not %q",
			spelling.Quote(l.hint.text), r.names.Name(l.card), hinted, pile)
	}
	return hinted
}
