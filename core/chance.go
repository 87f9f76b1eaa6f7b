package core

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Chance is a seeded random generator, SplitMix64, whose whole state is this
// one number: Chance(seed) is ready for use, and a copy repeats its original.
// Its sequence is part of the saved-game format and never changes. It is not
// cryptographic.
type Chance uint64

// Uint64 returns the next number.
func (c *Chance) Uint64() uint64 {
	*c += 0x9e3779b97f4a7c15
	z := uint64(*c)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1, for a positive n. Its bias is below
// n/2⁶⁴.
func (c *Chance) IntN(n int) int {
	high, _ := bits.Mul64(c.Uint64(), uint64(n))
	return int(high)
}

// MarshalText returns the state in decimal. It is text in JSON because many
// readers round numbers of 64 bits.
func (c Chance) MarshalText() ([]byte, error) {
	return strconv.AppendUint(nil, uint64(c), 10), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Chance) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("expected a whole number from 0 to 2⁶⁴-1, found %s", spelling.Quote(string(text)))
	}
	*c = Chance(n)
	return nil
}
