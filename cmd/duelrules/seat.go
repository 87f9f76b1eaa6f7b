package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A seat is the value of the flag --as. Its player is nil until it is given.
type seat struct{ player *core.Player }

func (s *seat) Type() string { return "PLAYER" }

func (s *seat) String() string {
	if s.player == nil {
		return ""
	}
	return strings.ToLower(s.player.String())
}

func (s *seat) Set(text string) error {
	s.player = new(core.Player)
	return s.player.UnmarshalText([]byte(text))
}

// sees reports whether the seat may know a player's secrets. With no player, it may.
func (s *seat) sees(p core.Player) bool { return s.player == nil || *s.player == p }

// log returns a record's, as the seat may know it.
func (s *seat) log(record anygame.Record) iter.Seq[anygame.Entry] {
	if s.player == nil {
		return record.Log(0)
	}
	return record.LogFor(*s.player, 0)
}

// openKeys are those of a saved game under which no card is named.
var openKeys = []string{"format", "game", "options", "seed"}

// learns returns what the seat may know of an error in opening a saved game. Where the
// cause could name a hidden card, that is only its place.
func (s *seat) learns(path string, err error) error {
	var illegal *anygame.IllegalMove
	place, key := mistake.Place(err)
	switch {
	case s.player == nil || errors.As(err, new(*json.SyntaxError)):
		return err
	case errors.As(err, &illegal) && s.sees(illegal.Player):
		return err
	case illegal != nil:
		return fmt.Errorf("%s: one of %v's actions is illegal; without --as you see which", path, illegal.Player)
	case place != "" && !slices.Contains(openKeys, key) && strings.HasPrefix(err.Error(), path+": "):
		return fmt.Errorf("%s: %sthere is a mistake here, which may be about a hidden card; without --as you see it",
			path, place)
	}
	return err
}

// learnsOfMove is learns for a move that was typed. The names that are near to a misspelt one
// may be those of hidden cards.
func (s *seat) learnsOfMove(err error) error {
	var unknown interface{ MissingCard() string }
	if s.player != nil && errors.As(err, &unknown) {
		return fmt.Errorf("unknown card %s", spelling.Quote(unknown.MissingCard()))
	}
	return err
}
