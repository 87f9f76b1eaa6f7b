// Package overlay builds changed copies of a game, without touching its files. The folder
// overlays, beside it, has the changes that are kept: other readings of the rulings,
// faults in written rules, and pairs of a fault and a reading that might hide it.
package overlay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Folder is where each game's overlays are kept, from the module's root.
const Folder = "conformance/internal/mutate/overlays"

// An Entry is one change to a game: a reading, or a fault. In its file it is a line
//
//	=== WYRD-R8: Both mages gain energy.
//
// and its hunks. Each hunk begins with "--- FILE", and its lines with a space, "-" or
// "+", as in a diff. FILE is one of the game's, or "ability/FILE" for one of the card engine's. A line that begins with "#" is a remark. A line such as
//
//	<<< readings WYRD-R8: North always starts.
//
// stands for the hunks of that entry of readings.txt or faults.txt, in the same folder.
type Entry struct {
	// Title is its first line, without the marker.
	Title string
	// Rules are those that it departs from, the main one first.
	Rules []core.RuleID
	hunks []hunk
}

type hunk struct{ file, before, after string }

// Read returns the entries of a file.
func Read(path string) (entries []*Entry, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(strings.TrimRight(string(text), "\n"), "\n") {
		title, isTitle := strings.CutPrefix(line, "=== ")
		switch {
		case isTitle:
			entries = append(entries, newEntry(title))
		case line == "" || line[0] == '#':
		case len(entries) == 0:
			err = errors.New(`an entry begins with "=== RULE: what it does"`)
		case strings.HasPrefix(line, "<<< "):
			err = entries[len(entries)-1].include(path, line)
		default:
			err = entries[len(entries)-1].add(line)
		}
		if err != nil {
			return nil, mistake.InFile(path, mistake.AtLine(i+1, err))
		}
	}
	return entries, nil
}

func newEntry(title string) *Entry {
	e := &Entry{Title: title}
	ids, _, _ := strings.Cut(title, ":")
	for id := range strings.FieldsSeq(strings.ReplaceAll(ids, ",", " ")) {
		e.Rules = append(e.Rules, core.RuleID(id))
	}
	return e
}

// include adds the hunks of the entry that a line of the file at path names.
func (e *Entry) include(path, line string) error {
	kind, title, _ := strings.Cut(strings.TrimPrefix(line, "<<< "), " ")
	if filepath.Base(path) != "pairs.txt" || kind != "readings" && kind != "faults" {
		return errors.New(`only pairs.txt names other entries, as "<<< faults TITLE" or "<<< readings TITLE"`)
	}
	others, err := Read(filepath.Join(filepath.Dir(path), kind+".txt"))
	if err != nil {
		return err
	}
	for _, other := range others {
		if other.Title == title {
			e.hunks = append(e.hunks, other.hunks...)
			return nil
		}
	}
	return fmt.Errorf("none of the %s has the title %q", kind, title)
}

func (e *Entry) add(line string) error {
	if file, begins := strings.CutPrefix(line, "--- "); begins {
		e.hunks = append(e.hunks, hunk{file: file})
		return nil
	}
	if len(e.hunks) == 0 || !strings.ContainsAny(line[:1], " -+") {
		return errors.New(`a hunk begins with "--- FILE", and each of its lines with a space, "-" or "+"`)
	}
	h := &e.hunks[len(e.hunks)-1]
	if line[0] != '+' {
		h.before += codeLine(line[1:])
	}
	if line[0] != '-' {
		h.after += codeLine(line[1:])
	}
	return nil
}

// codeLine drops a line's indentation, and a blank line whole, so that neither need match.
func codeLine(line string) string {
	if line = strings.TrimSpace(line); line == "" {
		return ""
	}
	return line + "\n"
}

// Apply returns the game in a folder with the entry's change. The old lines of each hunk
// must occur exactly once.
func (e *Entry) Apply(gameDir string) (Variant, error) {
	if len(e.hunks) == 0 || len(e.Rules) == 0 {
		return nil, fmt.Errorf("%s: it needs a rule and a hunk", e.Title)
	}
	v := Variant{}
	for _, h := range e.hunks {
		if v[h.file] == "" {
			source, err := os.ReadFile(SourceOf(gameDir, h.file))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", e.Title, err)
			}
			v[h.file] = "\n" + codeLines(string(source))
		}
		if n := strings.Count(v[h.file], "\n"+h.before); n != 1 {
			return nil, fmt.Errorf("%s: these lines occur %d times in %s:\n%s", e.Title, n, h.file, h.before)
		}
		v[h.file] = strings.Replace(v[h.file], "\n"+h.before, "\n"+h.after, 1)
	}
	return v, nil
}

func codeLines(source string) string {
	var b strings.Builder
	for line := range strings.Lines(source) {
		b.WriteString(codeLine(line))
	}
	return b.String()
}
