// Package decklist reads lists of cards as people type them, or as a spreadsheet exports them.
package decklist

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/sheet"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A Layout is what one game's deck lists can hold beside cards.
type Layout struct {
	// Headings maps each heading, in lower case and the singular, and without "deck" or
	// "cards", to its section. Cards under no heading are in the section "".
	Headings map[string]string
	// Settings are the keys of lines such as "School: Fire". Each is a key of
	// the deck, whose value is written as in a scenario.
	Settings []string
}

// Group is the section of a heading that sorts cards within a pile, and so ends no side deck.
const Group = "group"

// A Sorter returns the pile for a card in a section, and whether the card belongs in that section.
type Sorter func(card cardset.ID, section string) (pile string, belongs bool)

// A List is what a file holds.
type List struct {
	Entries []Entry // one for each copy
	Notes   []string
}

// An Entry is one copy of a card.
type Entry struct {
	Line int
	Pile string
	Name string
}

type reader struct {
	Layout
	names *cardset.Index
	// deck takes the settings. It is nil for a collection.
	deck    any
	settled []string // the settings so far

	line int
	under
	headed  map[string]bool // the sections that a heading has named, other than in a comment
	aside   *aside
	columns *columns
	// commentedOut is the first line whose comment reads as an entry, or 0.
	commentedOut int

	listed   []listing
	copies   int
	notes    []string
	mistakes mistake.List
}

// A listing is the copies of a card that a line gives.
type listing struct {
	line  int
	card  cardset.ID
	count int
	under
}

// Read reads a list, and its settings into deck. A file in JSON is read into deck whole.
// The error names every bad line, and the notes that come with it may explain it.
func (l Layout) Read(file []byte, names *cardset.Index, deck any, sort Sorter) (List, error) {
	text, err := textfile.Decode(file)
	if err != nil {
		return List{}, err
	}
	r := &reader{Layout: l, names: names, deck: deck, headed: map[string]bool{}}
	if deck != nil && startsObject().Match(text) {
		return List{}, strictjson.Decode(text, deck)
	}
	if bytes.Count(text, []byte("\n")) > maxLines {
		return List{}, errTooLong
	}
	r.readLines(string(text))
	r.explainEmpty()
	entries := r.sorted(sort)
	if err := r.mistakes.Err(); err != nil {
		return List{Notes: r.notes}, err
	}
	return List{entries, r.notes}, nil
}

var (
	startsObject = spelling.Pattern(`^\s*\{\s*["}]`)
	commentMark  = spelling.Pattern(`(^| )(#|//)`)
	errLateJSON  = errors.New("a JSON object begins here; only a deck can be one, with no comment or text before it")
)

func (r *reader) readLines(text string) {
	for line := range strings.Lines(text) {
		r.line++
		err := r.readLine(line)
		r.mistakes.Add(r.line, mistake.AtLine(r.line, err))
		isFatal := errors.Is(err, errTooMany) || errors.Is(err, sheet.ErrTooWide) || errors.Is(err, errLateJSON)
		if isFatal || r.mistakes.Full() {
			return
		}
	}
}

var errTooLong = fmt.Errorf("the list has more lines than the limit of %d", maxLines)

// maxLines has room for a comment beside each of the most copies.
const maxLines = 2 * maxCopies

// explainEmpty says why a list has no cards, if its comments may be why. One with settings
// can be a deck all the same.
func (r *reader) explainEmpty() {
	if len(r.listed) > 0 || r.commentedOut == 0 || r.mistakes.Err() != nil {
		return
	}
	const cause = "the list's cards are all in comments; take the # or // off each line that is to count"
	if len(r.settled) > 0 {
		r.note(r.commentedOut, cause)
	} else {
		r.mistakes.Add(r.commentedOut, mistake.AtLine(r.commentedOut, errors.New(cause)))
	}
}

func (r *reader) readLine(raw string) error {
	if done, err := r.readRow(raw); done {
		return err
	}
	line := r.tidy(raw)
	if found, ok := r.find(line); ok {
		return r.take(found, r.under)
	}
	if found, comment, ok := r.findBeforeComment(line); ok {
		r.noteMention(comment)
		return r.take(found, r.under)
	}
	line, comment := cutComment(line)
	switch {
	case strings.Trim(line, ornaments) == "":
		r.readComment(comment)
		return nil
	case line == "{" || startsObject().MatchString(line):
		return errLateJSON
	case r.readHeading(line):
		return nil
	}
	if key, value, found := strings.Cut(line, ":"); found {
		if done, err := r.labelled(key, strings.TrimSpace(value)); done {
			return err
		}
	}
	return r.add(line, r.under)
}

// tidy keeps invisible characters only where they may tell two cards apart.
func (r *reader) tidy(raw string) string {
	line := spelling.Tidy(raw)
	visible := spelling.Tidy(spelling.Visible(line))
	if visible == line {
		return line
	}
	if _, ok := r.find(line); ok {
		return line
	}
	if _, _, ok := r.findBeforeComment(line); ok {
		return line
	}
	return visible
}

// findBeforeComment tries the last mark of a comment first, as a name may hold one.
func (r *reader) findBeforeComment(line string) (found listing, comment string, ok bool) {
	for _, at := range slices.Backward(commentMark().FindAllStringIndex(line, limit.NameRunes)) {
		if found, ok = r.find(line[:at[0]]); ok {
			return found, strings.TrimSpace(line[at[0]:]), true
		}
	}
	return found, "", false
}

func cutComment(line string) (before, comment string) {
	at := commentMark().FindStringIndex(line)
	if at == nil {
		return line, ""
	}
	return line[:at[0]], strings.TrimSpace(line[at[0]:])
}

// labelled reads a setting, a heading with its cards on the same line, or a
// heading of the writer's own, and reports whether the line was one of these.
func (r *reader) labelled(key, value string) (bool, error) {
	folded := spelling.Look(key)
	section, known := r.sectionOf(key)
	switch {
	case slices.Contains(r.Settings, folded):
		return true, r.set(folded, value)
	case known && isCount().MatchString(value) && r.names.Find(value) == cardset.None:
		r.readHeading(key) // "Main deck: 40"
	case known:
		r.headed[section] = true
		return true, r.addSeveral(value, section)
	case slices.Contains([]string{"name", "deck name", "title", "author"}, folded):
	case asideOf(key) != noAside:
		return true, r.asideLine(key, value)
	case value != "":
		return false, nil
	default:
		return true, r.ownHeading(key)
	}
	return true, nil
}

func (r *reader) set(key, value string) error {
	if r.deck == nil {
		return nil
	}
	if slices.Contains(r.settled, key) {
		return fmt.Errorf("%q is given twice", key)
	}
	r.settled = append(r.settled, key)
	field, _ := jsonkey.Field(reflect.ValueOf(r.deck).Elem(), "", key) // the layout names the deck's own keys
	err := notation.Parse(value, field)
	if err == nil && field.IsZero() { // which in a deck would mean the default
		err = errors.New("give a value other than 0 or nothing, or leave the line out")
	}
	return mistake.At(err, key)
}

func (r *reader) note(line int, format string, args ...any) {
	if len(r.notes) < limit.Mistakes {
		r.notes = append(r.notes, fmt.Sprintf("line %d: ", line)+fmt.Sprintf(format, args...))
	}
}
