package decklist

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var (
	bullet     = spelling.Pattern(`^[-*•] `)
	countFirst = spelling.Pattern(`^(\d+) ?[xX×*]? (.+)$|^(\d+)[xX×](.+)$|^[xX×](\d+) (.+)$`)
	countLast  = spelling.Pattern(`^(.+?)(?: [xX]| ?[×*]) ?(\d+)$|^(.+) \([xX×]?(\d+)\)$|^(.+) (\d+)[xX×]$`)
)

// A reading is one way to split a line into a name and a count.
type reading struct{ name, count string }

// longestEntry is more bytes than a name and its count can have.
const longestEntry = 8 * limit.NameRunes

// readings lists the ways to read an entry. A whole name comes before any count.
func readings(text string) []reading {
	all := []reading{{text, "1"}}
	if len(text) > longestEntry {
		return all
	}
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

// find returns the card and the count of an entry, if it names a card.
func (r *reader) find(text string) (found listing, ok bool) {
	if len(text) > longestEntry {
		return found, false
	}
	for _, way := range readings(text) {
		if card := r.names.Find(way.name); card != cardset.None {
			count, _ := strconv.Atoi(way.count) // it is digits, and too many give the largest number
			return listing{card: card, count: count}, true
		}
	}
	return found, false
}

// maxCopies is beyond any deck or collection.
const maxCopies = 10 * limit.Cards

var errTooMany = fmt.Errorf("the list passes the limit of %d cards", maxCopies)

// take counts some copies in, unless they are set aside.
func (r *reader) take(found listing, u under) error {
	switch {
	case r.aside != nil:
		r.refuseAside()
	case found.count > maxCopies-r.copies:
		return errTooMany
	case found.count > 0:
		found.line = r.line
		found.under = u
		r.listed = append(r.listed, found)
		r.copies += found.count
	}
	return nil
}

func (r *reader) add(text string, u under) error {
	if found, ok := r.find(text); ok {
		return r.take(found, u)
	}
	ways := readings(text)
	return r.unknown(ways[len(ways)-1].name)
}

// unknown returns the error for a name that no card has.
func (r *reader) unknown(name string) error {
	if r.aside != nil {
		r.refuseAside()
		return nil
	}
	_, err := r.names.Lookup(name)
	return err
}

// addSeveral reads the cards that follow a heading on its own line.
func (r *reader) addSeveral(text, section string) error {
	u := under{section: section}
	if found, ok := r.find(text); ok {
		return r.take(found, u)
	}
	for item := range strings.SplitSeq(text, ",") {
		if err := r.add(strings.TrimSpace(item), u); err != nil {
			return err
		}
	}
	return nil
}
