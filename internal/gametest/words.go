package gametest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A WordTable is a table of words on a game's page of the manual.
type WordTable struct {
	header []string
	rows   [][]string
}

// NewWordTable returns a table without rows.
func NewWordTable(header ...string) *WordTable { return &WordTable{header: header} }

// Add adds the row of a word.
func (w *WordTable) Add(word string, cells ...string) {
	w.rows = append(w.rows, append([]string{vocabulary.Code(word)}, cells...))
}

// StatTable returns the table of the numbers that a game's counts and filters can read.
func StatTable(l *ability.Language) *WordTable {
	table := NewWordTable("`read`, `stat`, `highest`, `lowest`", "Of", "Means")
	for _, stat := range l.Stats {
		of := prose.Commas(
			prose.If(stat.Of.Has(ability.Creature), l.Creature+"s"),
			prose.If(stat.Of.Has(ability.Player), l.Player+"s"),
			prose.If(stat.Of.Has(ability.Loose), "cards out of play"),
		)
		table.Add(string(stat.Name), of, prose.Capital(stat.Text))
	}
	return table
}

// StateTable returns the table of the states that a game's filters can ask for.
func StateTable(l *ability.Language) *WordTable {
	table := NewWordTable("`is`, `not`", "Means")
	for _, state := range l.States {
		table.Add(string(state.Name), prose.Capital(state.Text))
	}
	return table
}

// ZoneTable returns the table of the zones to which a game's cards can be moved.
func ZoneTable(l *ability.Language) *WordTable {
	table := NewWordTable("`to`", "Puts it")
	for _, zone := range l.Destinations {
		table.Add(string(zone.Name), prose.Capital(zone.Doc()))
	}
	return table
}

// DeedReach words what a deed acts on: some things, or else only some targets.
func DeedReach[T ~string](deed *ability.Deed, things string, only []T) string {
	if only != nil {
		return vocabulary.Code(only...)
	}
	return things + prose.If(deed.Modifies.CanBePassive(), "; also as a `passive`")
}

// RowsAreWhole checks that each deed has a text and some target, given all that it can have,
// and that each target has a side and a deed.
func RowsAreWhole[T ~string](t *testing.T, l *ability.Language, deeds map[*ability.Deed][]T) {
	t.Helper()
	usable := map[string]bool{}
	for deed, targets := range deeds {
		if len(targets) == 0 || deed.Text == "" {
			t.Errorf("the deed %q has no code for any target, or no text", deed.Name)
		}
		for _, target := range targets {
			usable[string(target)] = true
		}
	}
	for _, target := range l.Targets {
		if !usable[target.Name] || target.Sides == 0 {
			t.Errorf("no deed has code for the target %q, or it reaches no side", target.Name)
		}
	}
}

// WordTables checks that no cell of some tables is empty, and that a page has
// them between its two marks.
func WordTables(t *testing.T, page string, tables ...*WordTable) {
	t.Helper()
	const begin, end = "<!-- From the tables of words, by `make docs`. -->\n\n", "<!-- End of the words. -->\n"
	var b strings.Builder
	for _, table := range tables {
		fmt.Fprintf(&b, "| %s |\n", strings.Join(table.header, " | "))
		fmt.Fprintf(&b, "|%s\n", strings.Repeat("---|", len(table.header)))
		for _, row := range table.rows {
			if slices.Contains(row, "") {
				t.Errorf("the row of %s leaves a cell of the manual empty: %q", row[0], row)
			}
			fmt.Fprintf(&b, "| %s |\n", strings.Join(row, " | "))
		}
		b.WriteString("\n")
	}
	above, rest, _ := strings.Cut(string(File(t, page)), begin)
	_, below, found := strings.Cut(rest, end)
	if !found {
		t.Fatalf("%s lacks the marks of its words", page)
	}
	Generated(t, page, above+begin+b.String()+end+below)
}

// Vocabulary checks that each word which a file of words declares has a row, and that
// some card uses each key of card.go. Plain is the kind that needs no word.
func Vocabulary(t *testing.T, all []string, plain string, cards any) {
	t.Helper()
	prefixes := map[string]string{
		"Kind":    "kind:",
		"Keyword": "keyword:",
		"Trigger": "when:",
		"Deed":    "do:",
		"Target":  "target:",
	}
	for name, prefix := range prefixes {
		for _, word := range matches(t, "*words.go", `\b`+name+` += "([a-z-]+)"`) {
			if prefix+word != "kind:"+plain && !slices.Contains(all, prefix+word) {
				t.Errorf("the %s %q has no row", name, word)
			}
		}
	}
	data, err := json.Marshal(cards)
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range matches(t, "card.go", `json:"(\w+)`) {
		if !strings.Contains(string(data), `"`+key+`":`) {
			t.Errorf("no card uses the key %q", key)
		}
	}
}

// Where returns the cell for where a word can stand, given its clause in the dictionary.
func Where(fits string) string { return cmp.Or(prose.Capital(fits), "Anywhere") }
