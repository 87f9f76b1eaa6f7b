package decklist

import (
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

var startsList = spelling.Pattern(`^\s*\[\s*["\]]`)

// ReadCollection returns a name for each copy in a list of cards, and never nil. The
// list is in JSON or is laid out as a deck may be; only its cards matter.
func (l Layout) ReadCollection(file []byte, cards *cardset.Index) (names, notes []string, err error) {
	text, err := textfile.Decode(file)
	if err != nil {
		return nil, nil, err
	}
	if startsList().Match(text) {
		names, err = readNames(text, cards)
		return names, nil, err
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
	locate := strictjson.Locator(text)
	for i, name := range names {
		if mistakes.Full() {
			break
		}
		if _, err := cards.Lookup(name); err != nil {
			mistakes.Add(i, locate(mistake.At(err, i)))
		}
	}
	return names, mistakes.Err()
}
