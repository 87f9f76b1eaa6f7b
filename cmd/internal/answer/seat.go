package answer

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Seat is the player for whom an answer is. Without one it is the referee's.
type Seat struct{ Player *core.Player }

// Sees reports whether the seat may know a player's secrets. With no player, it may.
func (s Seat) Sees(p core.Player) bool { return s.Player == nil || *s.Player == p }

// openKeys are those of a saved game under which no card is named.
var openKeys = []string{"format", "game", "options", "seed"}

// Learns returns what the seat may know of an error in opening a saved game. Where the
// cause could name a hidden card, that is only its place.
func (s Seat) Learns(path string, err error) error {
	var illegal *anygame.IllegalMove
	place, key := mistake.Place(err)
	switch {
	case s.Player == nil || errors.As(err, new(*json.SyntaxError)):
		return err
	case errors.As(err, &illegal) && s.Sees(illegal.Player):
		return err
	case illegal != nil:
		return fmt.Errorf("%s: one of %v's actions is illegal; without --as you see which", path, illegal.Player)
	case place != "" && !slices.Contains(openKeys, key) && strings.HasPrefix(err.Error(), path+": "):
		return fmt.Errorf("%s: %sthere is a mistake here, which may be about a hidden card; without --as you see it",
			path, place)
	}
	return err
}

// learnsOfMove is Learns for a move that was typed. The names that are near to a misspelt one
// may be those of hidden cards.
func (s Seat) learnsOfMove(err error) error {
	var unknown interface{ MissingCard() string }
	if s.Player != nil && errors.As(err, &unknown) {
		return fmt.Errorf("unknown card %s", spelling.Quote(unknown.MissingCard()))
	}
	return err
}
