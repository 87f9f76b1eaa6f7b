package main

import (
	"encoding/json"
	"io"
	"math/rand/v2"
)

type record struct {
	Format   int             `json:"format"`
	Game     string          `json:"game"`
	Decks    map[string]deck `json:"decks"`
	Actions  []string        `json:"actions"`
	Observed []observation   `json:"observed"`
}

type observation struct {
	After    int      `json:"after"`
	Position position `json:"position"`
}

// writeLogs prints one record a line. Each game has its own generator, so a fault
// that changes one game leaves the others as they were.
func writeLogs(w io.Writer, games int, seed uint64, observeEach bool, planted fault) error {
	seeds := newRandom(seed)
	lines := json.NewEncoder(w)
	for range games {
		r, err := playGame(newRandom(seeds.Uint64()), observeEach, planted)
		if err != nil {
			return err
		}
		if err := lines.Encode(r); err != nil {
			return err
		}
	}
	return nil
}

func playGame(random *rand.Rand, observeEach bool, planted fault) (record, error) {
	north := randomDeck(random)
	south := randomDeck(random)
	r := record{Format: 1, Game: gameName, Decks: map[string]deck{"north": north, "south": south}}
	g := newGame(north, south, random, planted)
	players := styles[random.IntN(len(styles))]
	for !g.over() {
		s := g.actor()
		text := players.choose(g, random)
		if err := g.apply(s, text); err != nil {
			return record{}, err
		}
		r.Actions = append(r.Actions, s.name+": "+text)
		if observeEach || g.over() {
			r.Observed = append(r.Observed, observation{len(r.Actions), observe(g)})
		}
	}
	return r, nil
}

// observe is the position without the decks. It says so if the game goes on.
func observe(g *game) position {
	p := g.position()
	p.North.Deck = nil
	p.South.Deck = nil
	if !g.over() {
		p.Outcome = &outcome{"unfinished"}
	}
	return p
}
