package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/pattern"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var (
	ornaments = pattern.Lazy(`\s*\(.*\)$|[:*.]+$`)
	spaces    = strings.NewReplacer("_", " ", "-", " ")
)

func headingForm(heading string) string {
	return spelling.Tidy(spaces.Replace(ornaments().ReplaceAllString(spelling.Look(spelling.Clip(heading)), "")))
}

// names reports whether a heading's form is the key or one of its synonyms.
func (h Heading) names(form string) bool { return form == h.key || slices.Contains(h.synonyms, form) }

// In returns the first column of a header that has the heading, or -1.
func (h Heading) In(header []string) int {
	return slices.IndexFunc(header, func(cell string) bool { return h.names(headingForm(cell)) })
}

// joins reports whether a form joins two words for the heading, as "level/rank" does.
func (h Heading) joins(form string) bool {
	words := 0
	for part := range strings.SplitSeq(strings.ReplaceAll(form, " or ", "/"), "/") {
		if h.names(strings.TrimSpace(part)) {
			words++
		}
	}
	return words > 1
}

// isHintedBy reports whether a heading that is not known has a word of this one.
func (h Heading) isHintedBy(cell string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(headingForm(cell), isNoLetter), h.names)
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// A header is the row that names the columns.
type header struct {
	separator byte
	cells     []string
	columns   map[string]int // by key
	kinds     []int          // the columns that may give a kind of card
}

// headings are those that a header is searched for, the required ones first.
type headings []Heading

func (l headings) keys() (keys []string) {
	for _, heading := range l {
		keys = append(keys, heading.key)
	}
	return keys
}

// maxTitleLines is how far down a header is sought.
const maxTitleLines = 50

// findHeader returns the first row that has the required columns, the number of
// rows above it, and the text below.
func (l headings) findHeader(text string) (h header, above int, rest string, err error) {
	var best header
	for titles := 0; text != "" && titles < maxTitleLines; above++ {
		line, below, _ := strings.Cut(text, "\n")
		for _, separator := range []byte(",;\t") {
			if !strings.Contains(line, string(separator)) && best.cells != nil {
				continue
			}
			cells, rest, err := SplitRow(text, separator)
			if errors.Is(err, ErrTooWide) { // a title may hold anything else
				return h, 0, "", fmt.Errorf("row %d: %w", above+1, err)
			}
			h, err := l.readHeader(separator, cells)
			if len(l.missing(h)) == 0 {
				return h, above, rest, mistake.At(err, fmt.Sprintf("row %d", above+1))
			}
			if best.cells == nil || len(h.columns) > len(best.columns) {
				best = h
			}
		}
		text = below
		if strings.Trim(line, ",;\t ") != "" {
			titles++
		}
	}
	return h, 0, "", l.explainMissing(best)
}

// readHeader prefers a key's own heading to a synonym, and that to one such as "Level/Rank".
func (l headings) readHeader(separator byte, cells []string) (h header, err error) {
	h = header{separator: separator, cells: cells, columns: map[string]int{}}
	exact, similar, joined := map[string][]int{}, map[string][]int{}, map[string][]int{}
	for i, cell := range cells {
		form := headingForm(cell)
		if slices.Contains(kindHeadings, form) {
			h.kinds = append(h.kinds, i)
		}
		for _, heading := range l {
			switch key := heading.key; {
			case form == key:
				exact[key] = append(exact[key], i)
			case heading.names(form):
				similar[key] = append(similar[key], i)
			case heading.joins(form):
				joined[key] = append(joined[key], i)
			}
		}
	}
	for _, key := range l.keys() {
		found := exact[key]
		if len(found) == 0 {
			found = similar[key]
		}
		if len(found) == 0 && len(joined[key]) == 1 {
			found = joined[key]
		}
		if len(found) > 0 {
			h.columns[key] = found[0]
		}
		if len(found) > 1 {
			err = fmt.Errorf("%s and %s both give the %s; rename one", h.title(found[0]), h.title(found[1]), key)
		}
	}
	return h, err
}

func (l headings) missing(h header) []string {
	return slices.DeleteFunc(l.keys()[:required], func(key string) bool { _, found := h.columns[key]; return found })
}

func (l headings) explainMissing(best header) error {
	wanted := strings.Join(l.keys()[:required], ", ")
	if len(best.columns) == 0 {
		return errors.New(
			"found neither JSON nor a spreadsheet's header row; that row needs the columns " +
				wanted + ", set apart by commas, semicolons or tabs, and JSON may have nothing before its { or [")
	}
	key := l.missing(best)[0]
	message := fmt.Sprintf("the header has no column %q; it needs %s", key, wanted)
	if nearest, similar := spelling.Nearest(key, best.cells[:min(len(best.cells), 100)]); similar {
		message += fmt.Sprintf("; did you mean %q for %s?", key, spelling.Quote(nearest))
	}
	return errors.New(message)
}

// title names a column as a spreadsheet does, with its heading.
func (h header) title(column int) string {
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	if column < len(h.cells) && h.cells[column] != "" {
		return fmt.Sprintf("column %s (%s)", letters, spelling.Quote(h.cells[column]))
	}
	return "column " + letters
}
