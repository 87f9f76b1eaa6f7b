package anygame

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
	// Games counts those in which a player drew or played it, and Wins those that this player won.
	// A game in which both players did counts for each.
	Games, Wins int
}
