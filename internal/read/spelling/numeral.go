package spelling

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
)

// WholeNumber reads a JSON number that has no fraction, such as 1800 or 1800.0.
func WholeNumber(text []byte) (int, error) {
	n, err := strconv.ParseFloat(string(text), 64)
	switch {
	case math.Abs(n) > math.MaxInt32:
		return 0, fmt.Errorf("%s is beyond the limit of %d", Clip(string(text)), limit.Sum)
	case err != nil || n != math.Trunc(n):
		return 0, fmt.Errorf("expected a whole number, found %s", Clip(Tidy(string(text))))
	}
	return int(n), nil
}

var decimal = Pattern(`^-?(\d+|[1-9]\d{0,2}(,\d{3})+)$`)

// Decimal reads a whole number, which may have commas between thousands. One
// that is too large is an error that wraps strconv.ErrRange.
func Decimal(text string) (int, error) {
	if !decimal().MatchString(text) {
		return 0, fmt.Errorf("expected a whole number, found %s", Quote(text))
	}
	return strconv.Atoi(strings.ReplaceAll(text, ",", ""))
}
