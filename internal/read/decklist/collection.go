package decklist

import (
	"maps"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// sortingHeadings are those under which people sort a collection, in any card game.
const sortingHeadings = "main extra creature monster being spell trap fusion scroll spellbook " +
	"rune belt skill artifact tavern aura hero heroic sharedboard fire water air earth death neutral"

var startsList = pattern.Lazy(`^\s*\[\s*["\]]`)

// ReadCollection returns a name for each copy in a list of cards, and never nil. The
// list is in JSON or is laid out as a deck may be; only its cards matter.
func (l Layout) ReadCollection(file []byte, cards *cardset.Index) (names, notes []string, err error) {
	text, err := textfile.Decode(file)
	if err != nil {
		return nil, nil, err
	}
	if startsList().Match(text) {
		names, err = readNames(text, cards)
		return names, textfile.Notes(file), err
	}
	l.Headings = maps.Clone(l.Headings)
	for heading := range strings.FieldsSeq(sortingHeadings) {
		l.Headings[heading] = ""
	}
	list, err := l.Read(file, cards, nil, func(cardset.ID, string) (string, bool) { return "", true })
	names = []string{}
	for _, entry := range list.Entries {
		names = append(names, entry.Name)
	}
	return names, list.Notes, err
}

func readNames(text []byte, cards *cardset.Index) (names []string, err error) {
	if err := strictjson.Decode(text, &names); err != nil {
		return nil, err
	}
	var mistakes mistake.List
	for i, name := range names {
		if mistakes.Full() {
			break
		}
		if _, err := cards.Lookup(name); err != nil {
			mistakes.Add(i, strictjson.Locate(text, mistake.At(err, i)))
		}
	}
	return names, mistakes.Err()
}
