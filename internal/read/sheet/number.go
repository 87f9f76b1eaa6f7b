package sheet

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var (
	// Three decimals that are 0 could be a thousand, unless more digits come first.
	plain   = spelling.Pattern(`^(\d+)(?:[.,](?:0|00|0000+))?$|^(\d{4,}|0)[.,]000$`)
	grouped = spelling.Pattern(`^([1-9]\d{0,2}(?:,\d{3})+)(?:\.0+)?$` +
		`|^([1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,]0+)?$` +
		`|^([1-9]\d{0,2}(?:\.\d{3})+),0+$`)
	dotted     = spelling.Pattern(`^[1-9]\d{0,2}(?:\.\d{3})+$`)
	scientific = spelling.Pattern(`^\d[\d.,]*[eE][-+]?\d+$`)
	separators = strings.NewReplacer(",", "", ".", "", " ", "", "'", "", "’", "")
)

// Whole reads a whole number that is small, as a count or a cost is.
func Whole(cell string) (int, error) { return number(cell, false) }

// number reads a whole number as spreadsheets write it. Large says that the
// column's numbers run to thousands, so that 1.800 can only mean 1800.
func number(cell string, large bool) (int, error) {
	text, digits := strings.TrimPrefix(spelling.Visible(cell), "+"), ""
	if m := plain().FindStringSubmatch(text); m != nil {
		digits = m[1] + m[2]
	} else if m := grouped().FindStringSubmatch(text); m != nil {
		digits = m[1] + m[2] + m[3]
	} else if dotted().MatchString(text) && large {
		digits = text
	}
	switch n, err := strconv.Atoi(separators.Replace(digits)); {
	case digits != "" && (err != nil || n > limit.Stat):
		return 0, fmt.Errorf("%s is beyond the limit of %d", spelling.Quote(cell), limit.Stat)
	case digits != "":
		return n, nil
	case dotted().MatchString(text):
		return 0, fmt.Errorf("%s is ambiguous: its dot could mark thousands or decimals; write it without one",
			spelling.Quote(cell))
	case scientific().MatchString(text):
		return 0, fmt.Errorf(
			"%s is in scientific notation, which may have been rounded; format the column as plain numbers",
			spelling.Quote(cell))
	case strings.HasPrefix(cell, "-") && len(cell) > 1:
		return 0, fmt.Errorf("%s is negative; give 0 or more", spelling.Quote(cell))
	}
	return 0, fmt.Errorf("%s is no whole number", spelling.Quote(cell))
}

// stars reads a level that is drawn, and returns 0 for any other.
func stars(cell string) int {
	cell = strings.NewReplacer(" ", "", "\ufe0f", "").Replace(cell)
	if strings.Trim(cell, "★⭐*") != "" {
		return 0
	}
	return utf8.RuneCountInString(cell)
}
