package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A number is the value of a flag that may be left out. It is always decimal,
// and may have thousands separators.
type number struct{ *core.Optional }

func (n number) Type() string { return "N" }

func (n number) String() string { return numberCell(*n.Optional) }

func (n number) Set(text string) error {
	value, err := spelling.Decimal(text)
	if errors.Is(err, strconv.ErrRange) {
		return errors.New("the number is too large")
	}
	*n.Optional = core.Given(value)
	return err
}

// seconds is the value of a flag for a length of time. A bare number is seconds.
type seconds struct{ *time.Duration }

func (s seconds) Type() string { return "TIME" }

func (s seconds) Set(text string) (err error) {
	if *s.Duration, err = time.ParseDuration(text); err != nil {
		*s.Duration, err = time.ParseDuration(text + "s")
	}
	if err != nil || *s.Duration <= 0 {
		return errors.New("give a time above 0, such as 10s or 500ms")
	}
	return nil
}

// A count is the value of a flag for a number with bounds.
type count struct {
	value       *int
	least, most int
}

func (c count) Type() string   { return "N" }
func (c count) String() string { return strconv.Itoa(*c.value) }

func (c count) Set(text string) (err error) {
	*c.value, err = spelling.Decimal(text)
	if err != nil || *c.value < c.least || *c.value > c.most {
		return fmt.Errorf("give a whole number from %d to %d", c.least, c.most)
	}
	return nil
}

// A seed is the value of the flag --seed.
type seed struct{ value *uint64 }

func (s seed) Type() string          { return "N" }
func (s seed) String() string        { return strconv.FormatUint(*s.value, 10) }
func (s seed) Set(text string) error { return (*core.Chance)(s.value).UnmarshalText([]byte(text)) }

// A seat is the value of the flag --as.
type seat struct{ *answer.Seat }

func (s seat) Type() string { return "PLAYER" }

func (s seat) String() string {
	if s.Player == nil {
		return ""
	}
	return strings.ToLower(s.Player.String())
}

func (s seat) Set(text string) error {
	s.Player = new(core.Player)
	return s.Player.UnmarshalText([]byte(text))
}
