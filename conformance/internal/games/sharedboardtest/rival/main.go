// Rival is a Sharedboard server engine with hard-coded cards, written from the
// rulebook alone. It speaks the engine protocol on standard input and output, or
// prints logs of random games. cards.json describes its cards as data.
//
// Where the rulebook is silent or unclear, it guesses:
//
//  1. A player's Nth turn gives N energy, at most 10. None is carried over.
//  2. A deck has 45 cards and at most 3 copies of each. It offers 3 different ones for the Sharedboard.
//  3. The Heroic being is any being of the deck, and is shuffled in with the rest.
//  4. The coin's winner may go second. The starting player bans and replaces first.
//  5. The offers that are not banned form one pool. Either player may buy a card from it, once, and then owns it.
//  6. The fifth turn that gives Cheat is the second player's own fifth. Cheat adds up, and the next card uses all of it.
//  7. Cheat does not lower the cost of an ability.
//  8. A being attacks once a turn, and a defending being strikes back at the same time.
//  9. Battle Fever ends as its controller's next turn starts.
//  10. Only Aerial beings can attack an Aerial being, and they ignore Guards that are not Aerial.
//  11. A Burrow being cannot be attacked until it has attacked. Effects can still choose it.
//  12. A Guard binds only the attackers that can reach it, and does not bind effects.
//  13. Healing stops at the hero's life, and life may end below 0.
//  14. The game ends the moment that a player loses, and the rest of the effect harms and helps no player.
//  15. Beings that die together all leave before their effects happen: the active side's first, oldest first.
//  16. Triggers happen at once, oldest card first. Those on an arrival come before the newcomer's own effect.
//  17. A turn starts with energy and healing, then its triggers, then the draw.
//  18. A being dies if it loses a passive's health and its damage is then enough.
//  19. A card that needs a place or a target cannot be played without one. Tokens without a place are not made.
//  20. A token that leaves the board ceases to exist.
//  21. Spent spells, discards and cards returned to a full hand go to the Afterlife. Each player has their own.
//  22. Each ability of a card has its own use, and trades have no limit.
//  23. A player may extend the timer 3 times a game, by 30 seconds. A timeout cancels an unfinished trade.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "rival:", err)
		os.Exit(1)
	}
}

func run() error {
	games := flag.Int("log", 0, "print the records of this many random games")
	seed := flag.Uint64("seed", 1, "the seed of those games")
	observe := flag.String("observe", "each", "observe after `each` action, or only at the end")
	name := flag.String("fault", "", "switch on this fault")
	list := flag.Bool("faults", false, "list the faults")
	flag.Parse()

	planted := fault(*name)
	switch {
	case *list:
		return listFaults(os.Stdout)
	case planted != "" && faults[planted] == "":
		return fmt.Errorf("unknown fault %q", planted)
	case *observe != "each" && *observe != "end":
		return fmt.Errorf("-observe takes each or end, not %q", *observe)
	case *games < 0:
		return fmt.Errorf("-log takes a number of games, not %d", *games)
	case *games > 0:
		return writeLogs(os.Stdout, *games, *seed, *observe == "each", planted)
	}
	return serve(os.Stdin, os.Stdout, planted)
}
