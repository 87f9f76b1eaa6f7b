package core

import (
	"strings"

	"github.com/duelrules/duelrules/internal/read/enum"
)

// A Player is one of the two seats. Either may go first.
type Player uint8

// The players. They are 0 and 1, so they can index an array.
const (
	North Player = iota
	South
)

// Onlooker is a viewer who plays neither side, and sees nothing that is hidden from either.
const Onlooker Player = 2

var playerNames = enum.New[Player]("player", "north", "south")

// Opponent returns the other player. That of anyone else is no player either.
func (p Player) Opponent() Player { return South - p }

// String returns "North", "South" or "Onlooker".
func (p Player) String() string {
	switch p {
	case North:
		return "North"
	case South:
		return "South"
	case Onlooker:
		return "Onlooker"
	}
	return playerNames.String(p)
}

// MarshalText returns "north", "south" or "onlooker".
func (p Player) MarshalText() ([]byte, error) {
	if p == Onlooker {
		return []byte("onlooker"), nil
	}
	return playerNames.Marshal(p)
}

// UnmarshalText reads "north" or "south" in any letter case, so what it reads can index an array.
func (p *Player) UnmarshalText(text []byte) error { return playerNames.Unmarshal(p, text) }

// SplitMove reads a move as a saved game has it: an action with its player in
// front, as in "south: concede", or an action alone, which is toAct's.
func SplitMove(move string, toAct Player) (player Player, action string) {
	if who, action, found := strings.Cut(move, ":"); found && player.UnmarshalText([]byte(who)) == nil {
		return player, strings.TrimSpace(action)
	}
	return toAct, move
}
