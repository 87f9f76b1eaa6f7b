package spelling_test

import (
	"fmt"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

func TestWholeNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"1800":   "1800 true",
		"-1,800": "-1800 true",
		"1,80":   "0 false",
		"0x10":   "0 false",
	} {
		n, err := spelling.Decimal(text)
		gametest.Equal(t, fmt.Sprint(n, err == nil), want)
	}
	for text, want := range map[string]string{
		"1800.0": "1800 true",
		"18e2":   "1800 true",
		"1.5":    "0 false",
		"1e99":   "0 false",
	} {
		n, err := spelling.WholeNumber([]byte(text))
		gametest.Equal(t, fmt.Sprint(n, err == nil), want)
	}
}
