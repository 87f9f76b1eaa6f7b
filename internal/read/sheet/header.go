package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A header is the row that names the columns.
type header struct {
	separator byte
	cells     []string
	columns   map[string]int // by key
	kinds     []int          // the columns that may give a kind of card
	// loose are the keys whose heading only contains them.
	loose []string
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

// A foundHeader is a header with the number of rows above it, the text below, and what is wrong with it.
type foundHeader struct {
	header
	above int
	rest  string
	err   error
}

// findHeader returns the first row that has the required columns. One whose headings only
// contain them may be a title, so it counts only if no other follows.
func (l headings) findHeader(text string) foundHeader {
	var best header
	var loose *foundHeader
	for above, titles := 0, 0; text != "" && titles < maxTitleLines; above++ {
		line, below, _ := strings.Cut(text, "\n")
		for _, separator := range []byte(",;\t") {
			if !strings.Contains(line, string(separator)) && best.cells != nil {
				continue
			}
			cells, rest, err := SplitRow(text, separator)
			if errors.Is(err, ErrTooWide) { // a title may hold anything else
				return foundHeader{err: fmt.Errorf("row %d: %w", above+1, err)}
			}
			h, err := l.readHeader(separator, cells)
			found := foundHeader{h, above, rest, mistake.At(err, fmt.Sprintf("row %d", above+1))}
			switch isWhole := len(l.missing(h)) == 0; {
			case isWhole && !slices.ContainsFunc(h.loose, l.isRequired):
				return found
			case isWhole && len(cells) > 1 && loose == nil:
				loose = &found
			case !isWhole && (best.cells == nil || len(h.columns) > len(best.columns)):
				best = h
			}
		}
		text = below
		if strings.Trim(line, ",;\t ") != "" {
			titles++
		}
	}
	if loose != nil {
		return *loose
	}
	return foundHeader{err: l.explainMissing(best)}
}

func (l headings) isRequired(key string) bool { return slices.Contains(l.keys()[:required], key) }

// readHeader prefers a key's own heading to a synonym, and that to one which only contains either.
func (l headings) readHeader(separator byte, cells []string) (h header, err error) {
	h = header{separator: separator, cells: cells, columns: map[string]int{}}
	exact, similar, containing := map[string][]int{}, map[string][]int{}, map[string][]int{}
	forms := make([]string, len(cells))
	for i, cell := range cells {
		forms[i] = headingForm(cell)
	}
	l = l.due(forms)
	for i, cell := range cells {
		form := forms[i]
		switch named := l.naming(form); {
		case cell == "":
		case slices.Contains(kindHeadings, form):
			h.kinds = append(h.kinds, i)
		case named >= 0 && form == notation.Words(l[named].key):
			exact[l[named].key] = append(exact[l[named].key], i)
		case named >= 0:
			similar[l[named].key] = append(similar[l[named].key], i)
		default:
			for _, key := range l.keysAmong(wordsOf(cell)) {
				containing[key] = append(containing[key], i)
			}
		}
	}
	for _, key := range l.keys() {
		found := exact[key]
		if len(found) == 0 {
			found = similar[key]
		}
		if len(found) == 0 && len(containing[key]) > 0 {
			found = containing[key]
			h.loose = append(h.loose, key)
		}
		err = mistake.First(err, h.assign(key, found))
	}
	return h, err
}

// due returns the headings that a header with some forms can have. One that is also a synonym, as "life" is, stands
// for itself only if the other key has a column without it.
func (l headings) due(forms []string) headings {
	hasEffects := slices.ContainsFunc(forms, func(form string) bool { return form == effectsKey || form+"s" == effectsKey })
	return slices.DeleteFunc(slices.Clone(l), func(h Heading) bool {
		first := l[slices.IndexFunc(l, func(other Heading) bool { return other.names(notation.Words(h.key)) })]
		hasOther := slices.ContainsFunc(forms, func(form string) bool { return form != h.key && first.names(form) })
		return h.needsEffects && (!hasEffects || first.key != h.key && !hasOther)
	})
}

// naming returns the index of the heading that a form is, or else is a synonym of, or -1.
func (l headings) naming(form string) int {
	if i := slices.IndexFunc(l, func(h Heading) bool { return notation.Words(h.key) == form }); i >= 0 {
		return i
	}
	return slices.IndexFunc(l, func(h Heading) bool { return h.names(form) })
}

func (l headings) keysAmong(words string) (keys []string) {
	for _, heading := range l {
		if heading.isAmong(words) {
			keys = append(keys, heading.key)
		}
	}
	return keys
}

// assign gives a key its column. It is an error if two could be that, or if that could be two.
func (h header) assign(key string, found []int) (err error) {
	if len(found) == 0 {
		return nil
	}
	for _, other := range h.loose {
		if column, isTaken := h.columns[other]; isTaken && column == found[0] {
			err = fmt.Errorf("%s could give the %s or the %s; rename it", h.title(column), other, key)
		}
	}
	if len(found) > 1 {
		err = fmt.Errorf("%s and %s both give the %s; rename one", h.title(found[0]), h.title(found[1]), key)
	}
	h.columns[key] = found[0]
	return err
}

// missing returns the required keys that a header lacks. A sheet of kinds and effects may have no creature.
func (l headings) missing(h header) []string {
	keys := l.keys()[:required]
	if _, hasEffects := h.columns[effectsKey]; hasEffects && len(h.kinds) > 0 {
		keys = keys[:1]
	}
	return slices.DeleteFunc(keys, func(key string) bool { _, found := h.columns[key]; return found })
}

func (l headings) explainMissing(best header) error {
	wanted := strings.Join(l.keys()[:required], ", ")
	if len(best.columns) == len(best.loose) {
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
