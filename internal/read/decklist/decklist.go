// Package decklist reads lists of cards as people type them.
package decklist

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// A Layout is what one game's deck lists can hold beside cards.
type Layout struct {
	// Headings maps each heading, in lower case and without "deck" or "cards",
	// to its section. Cards under no heading are in the section "".
	Headings map[string]string
	// Settings are the keys of lines such as "School: Fire". Each is a key of
	// the deck, whose value is written as in a scenario.
	Settings []string
}

// A List is what a file holds.
type List struct {
	Entries []Entry // one for each copy
	Notes   []string
}

// An Entry is one copy of a card.
type Entry struct {
	Line    int
	Section string
	Card    cardset.ID
	Name    string
}

type reader struct {
	Layout
	List
	names   *cardset.Index
	deck    any
	settled []string // the settings so far
	line    int
	section string
}

// Read reads a list, and its settings into deck. A file in JSON is read into deck
// whole, unless that is nil.
func (l Layout) Read(file []byte, names *cardset.Index, deck any) (List, error) {
	text, err := textfile.Decode(file)
	if err != nil {
		return List{}, err
	}
	if deck != nil && startsObject().Match(text) {
		return List{}, strictjson.Decode(text, deck)
	}
	r := &reader{Layout: l, names: names, deck: deck}
	for line := range bytes.Lines(text) {
		r.line++
		if err := r.readLine(spelling.Tidy(string(line))); err != nil {
			return List{}, mistake.AtLine(r.line, err)
		}
	}
	return r.List, nil
}

var (
	startsObject = pattern.Lazy(`^\s*\{\s*["}]`)
	comment      = pattern.Lazy(`(^| )(#|//)`)
	bullet       = pattern.Lazy(`^[-*•] `)
	countFirst   = pattern.Lazy(`^(\d+) ?[xX×*]? (.+)$|^(\d+)[xX×](.+)$|^[xX×](\d+) (.+)$`)
	countLast    = pattern.Lazy(`^(.+?)(?: [xX]| ?[×*]) ?(\d+)$|^(.+) \([xX×]?(\d+)\)$|^(.+) (\d+)[xX×]$`)
	headingExtra = pattern.Lazy(` ?(\(\d+( cards?)?\)|[-–] \d+( cards?)?)$`)
)

const ornaments = " #/!=-*_[]:"

func (r *reader) readLine(line string) error {
	if r.addKnown(line, r.section) || r.heading(line) {
		return r.checkSize()
	}
	// A name may hold the mark of a comment, so the last mark is tried first.
	marks := comment().FindAllStringIndex(line, limit.NameRunes)
	for _, at := range slices.Backward(marks) {
		if at[0] > 0 && r.addKnown(line[:at[0]], r.section) {
			return r.checkSize()
		}
	}
	if len(marks) > 0 {
		line = line[:marks[0][0]]
	}
	if strings.Trim(line, ornaments) == "" || r.heading(line) {
		return nil
	}
	if key, value, found := strings.Cut(line, ":"); found {
		if done, err := r.labelled(key, strings.TrimSpace(value)); done {
			return err
		}
	}
	return r.add(line, r.section)
}

// heading starts a section if the line is a known heading.
func (r *reader) heading(line string) bool {
	section, known := r.sectionOf(line)
	if known {
		r.section = section
	}
	return known
}

func (r *reader) sectionOf(heading string) (section string, known bool) {
	word := strings.Trim(spelling.Fold(heading), ornaments)
	word = strings.Trim(headingExtra().ReplaceAllString(word, ""), ornaments)
	if word == "deck" || word == "cards" || word == "deck list" || word == "collection" {
		return "", true
	}
	for _, suffix := range []string{"", "deck", "cards"} {
		section, known = r.Headings[strings.TrimSpace(strings.TrimSuffix(word, suffix))]
		if known {
			break
		}
	}
	return section, known
}

// labelled reads a setting, a heading with its cards on the same line, or a
// heading of the writer's own, and reports whether the line was one of these.
func (r *reader) labelled(key, value string) (bool, error) {
	folded := spelling.Fold(key)
	section, known := r.sectionOf(key)
	_, notCount := strconv.Atoi(value)
	switch {
	case slices.Contains(r.Settings, folded):
		if r.deck == nil {
			return true, nil
		}
		return true, r.set(folded, value)
	case known && notCount == nil && r.names.Find(value) == cardset.None:
		r.section = section // "Main deck: 40"
	case known:
		return true, r.addSeveral(value, section)
	case folded == "name" || folded == "deck name" || folded == "title" || folded == "author":
	case value != "":
		return false, nil
	case strings.HasPrefix(folded, "side") || strings.HasPrefix(folded, "maybe"):
		return true, fmt.Errorf("this game has no %s; remove that section", spelling.Quote(key))
	default:
		headings := slices.Sorted(maps.Keys(r.Headings))
		if nearest, similar := spelling.Nearest(strings.TrimSuffix(folded, " deck"), headings); similar {
			return true, fmt.Errorf("unknown heading %s; did you mean %q?", spelling.Quote(key), nearest)
		}
		r.Notes = append(r.Notes, fmt.Sprintf(
			"line %d: the heading %s is not one of this game's, so it starts no new section", r.line,
			spelling.Quote(key)))
	}
	return true, nil
}

func (r *reader) set(key, value string) error {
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

func (r *reader) addSeveral(text, section string) error {
	if r.addKnown(text, section) {
		return r.checkSize()
	}
	for item := range strings.SplitSeq(text, ",") {
		if err := r.add(strings.TrimSpace(item), section); err != nil {
			return err
		}
	}
	return nil
}

// A reading is one way to split a line into a name and a count.
type reading struct{ name, count string }

// readings lists the ways to read an entry. A whole name comes before any count.
func readings(text string) []reading {
	all := []reading{{text, "1"}}
	if bullet().MatchString(text) {
		text = bullet().ReplaceAllString(text, "")
		all = append(all, reading{text, "1"})
	}
	if m := countLast().FindStringSubmatch(text); m != nil {
		all = append(all, reading{m[1] + m[3] + m[5], m[2] + m[4] + m[6]})
	}
	if m := countFirst().FindStringSubmatch(text); m != nil {
		// In "2 X Wing", the X may begin the name.
		if count, name, _ := strings.Cut(text, " "); count == m[1] {
			all = append(all, reading{name, count})
		}
		all = append(all, reading{m[2] + m[4] + m[6], m[1] + m[3] + m[5]})
	}
	return all
}

// maxCopies is beyond any deck or collection.
const maxCopies = 10 * limit.Cards

// addKnown adds an entry's copies if it names a card and has a sound count.
func (r *reader) addKnown(text, section string) bool {
	if len(text) > 8*limit.NameRunes {
		return false
	}
	for _, way := range readings(text) {
		card := r.names.Find(way.name)
		count, err := strconv.Atoi(way.count)
		if card != cardset.None && err == nil && count <= maxCopies {
			r.Entries = append(r.Entries, slices.Repeat([]Entry{{r.line, section, card, r.names.Name(card)}}, count)...)
			return true
		}
	}
	return false
}

func (r *reader) add(text, section string) error {
	if r.addKnown(text, section) {
		return r.checkSize()
	}
	ways := readings(text)
	if _, err := r.names.Lookup(ways[len(ways)-1].name); err != nil {
		return err
	}
	return errTooMany
}

var errTooMany = fmt.Errorf("the list passes the limit of %d cards", maxCopies)

func (r *reader) checkSize() error {
	if len(r.Entries) > maxCopies {
		return errTooMany
	}
	return nil
}
