package vocabulary

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A Dictionary has all of a game's words, by the key of a card under which they stand. A key such
// as "Filter.kind" has other words in that type than elsewhere.
type Dictionary map[string][]Entry

// An Entry describes a word. Its texts may have Markdown's quotes for code.
type Entry struct {
	Word, Doc string
	// Fits is a clause that says where it can stand, unless that is wherever its key can.
	Fits string
	// Targets are all that a deed can have.
	Targets []string
}

// Add adds the entry of a word.
func (d Dictionary) Add(key string, entry Entry) { d[key] = append(d[key], entry) }

// Under returns the words of a key of some type.
func (d Dictionary) Under(typeName, key string) []Entry {
	if entries, isOwn := d[typeName+"."+key]; isOwn {
		return entries
	}
	return d[key]
}

// Explain says, in the error for a word that the game has, why it does not fit.
func Explain(err error, dictionary func() Dictionary) error {
	bad := new(fieldcheck.BadWord)
	if !errors.As(err, &bad) {
		return err
	}
	return fieldcheck.Because(err, func(word string) string {
		return strings.ReplaceAll(dictionary().reason(bad.Key, word), "`", `"`)
	})
}

func (d Dictionary) reason(key, word string) string {
	var others []string
	for _, name := range slices.Sorted(maps.Keys(d)) {
		i := slices.IndexFunc(d[name], func(e Entry) bool { return e.Word == word })
		plain := name[strings.Index(name, ".")+1:]
		switch {
		case i < 0:
		case plain == key:
			return cmp.Or(d[name][i].Fits, "it has no meaning there")
		case !slices.Contains(others, "`"+plain+"`"):
			others = append(others, "`"+plain+"`")
		}
	}
	return prose.If(len(others) > 0, fmt.Sprintf("it is a word of %s, and not of `%s`", prose.And(others...), key))
}

// Code returns words in Markdown's quotes for code, with commas between them.
func Code[W ~string](words ...W) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = "`" + string(word) + "`"
	}
	return strings.Join(quoted, ", ")
}
