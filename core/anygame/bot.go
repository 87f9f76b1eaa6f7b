package anygame

import "github.com/duelrules/duelrules/core/sim"

// A Bot is one of those of package sim.
type Bot struct {
	// Name is one of the [Bots], in any letter case.
	Name string
	// Effort is that of "search", as [sim.SearchWith] takes it; [sim.DefaultEffort] if 0.
	Effort int
}

// Bots returns the names of the bots: those of [sim.Random], [sim.Greedy] and [sim.Search].
func Bots() []string { return []string{"random", "greedy", "search"} }

// A CardCount is how a card has fared in some games.
type CardCount struct {
	// Plays counts how often it was played or, if it is of a kind that never is, acted.
	Plays int
	// Games counts those in which a player drew or played it, each once. Wins counts those that
	// its only holder won, and Shared those that both players had it in and one of them won.
	Games, Wins, Shared int
}

// Rate returns the win rate of the card's holders, in which a shared game is half a win.
func (c CardCount) Rate() sim.Rate { return sim.RateOf(c.Games, c.Wins, c.Shared) }
