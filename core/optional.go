package core

import (
	"strconv"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// An Optional is a number that may be left out, for fields where 0 is a real
// value and not the default. The zero value is "left out".
type Optional struct {
	value int
	given bool
}

// Given returns an Optional that holds n.
func Given(n int) Optional { return Optional{n, true} }

// Get returns the number, and whether it was given.
func (o Optional) Get() (n int, given bool) { return o.value, o.given }

// Or returns the number, or fallback if it was left out.
func (o Optional) Or(fallback int) int {
	if o.given {
		return o.value
	}
	return fallback
}

// String returns the number, or "null" if it was left out.
func (o Optional) String() string {
	if o.given {
		return strconv.Itoa(o.value)
	}
	return "null"
}

// MarshalJSON implements json.Marshaler.
func (o Optional) MarshalJSON() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (o *Optional) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		*o = Optional{}
		return nil
	}
	n, err := spelling.WholeNumber(data)
	if err == nil {
		*o = Given(n)
	}
	return err
}
