// Command library times Deal or Clone in a game, for the bench command. That builds it in other
// commits too, so it uses nothing that the first release lacks.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"testing"
	"time"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/sharedboard"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A timing has the seconds of one call, and what came of the calls.
type timing struct {
	Seconds float64
	Result  string
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: library Deal|Clone GAME")
	}
	t, err := measureIn(os.Args[2], os.Args[1])
	if err = errors.Join(err, json.NewEncoder(os.Stdout).Encode(t)); err != nil {
		log.Fatal(err)
	}
}

func measureIn(game, function string) (timing, error) {
	switch game {
	case "shardbound":
		north, south := shardbound.SampleDecks()
		m, err := shardbound.NewMatchup(nil, shardbound.Options{}, north, south)
		return measure[shardbound.Action](function, m, err)
	case "wyrdstone":
		north, badNorth := wyrdstoneDeck("pyromancer.txt")
		south, badSouth := wyrdstoneDeck("lich.txt")
		m, err := wyrdstone.NewMatchup(nil, wyrdstone.Options{}, north, south)
		return measure[wyrdstone.Action](function, m, errors.Join(badNorth, badSouth, err))
	case "sharedboard":
		north, south := sharedboard.SampleDecks()
		m, err := sharedboard.NewMatchup(nil, sharedboard.Options{}, north, south)
		return measure[sharedboard.Action](function, m, err)
	}
	return timing{}, fmt.Errorf("no game is called %q", game)
}

// wyrdstoneDeck reads a sample deck of the working tree, which may not be this build's own.
func wyrdstoneDeck(name string) (wyrdstone.Deck, error) {
	file, badFile := os.ReadFile("wyrdstone/samples/" + name)
	deck, _, err := wyrdstone.SampleCards().ParseDeck(file)
	return deck, errors.Join(badFile, err)
}

func measure[A core.Action, View any, G sim.Game[A, View], M sim.Matchup[M, G, View]](
	function string, m M, err error,
) (timing, error) {
	if err != nil {
		return timing{}, err
	}
	const games = 20
	var views []View
	var midGame core.Game[A]
	for seed := range uint64(games) {
		g, chance := m.Start(seed, nil), core.Chance(seed)
		for !g.Outcome().Over() {
			views = append(views, g.View(g.ToAct()))
			if g.Turn() == 10 {
				midGame = g.CloneInto(midGame)
			}
			if err := playRandom(g, &chance); err != nil {
				return timing{}, err
			}
		}
	}
	if function == "Clone" {
		return clone(midGame), nil
	}
	return deal[A](m.Deal, views)
}

func playRandom[A core.Action](g core.Game[A], chance *core.Chance) error {
	legal := g.Actions(nil)
	return g.Apply(g.ToAct(), legal[chance.IntN(len(legal))])
}

// clone has the number of allocations as its result.
func clone[A core.Action](g core.Game[A]) timing {
	const calls = 5_000_000
	into := g.CloneInto(nil)
	began := time.Now()
	for range calls {
		into = g.CloneInto(into)
	}
	seconds := time.Since(began).Seconds() / calls
	allocations := testing.AllocsPerRun(100, func() { into = g.CloneInto(into) })
	return timing{seconds, fmt.Sprint(allocations)}
}

// deal has as its result a digest of how the dealt games play on, which shows their hidden cards.
func deal[A core.Action, View any, G sim.Game[A, View]](from func(View, uint64) (G, error), views []View) (timing, error) {
	const each = 20 // as a search deals many games from one view
	calls := each * len(views)
	began := time.Now()
	for call := range calls {
		if _, err := from(views[call/each], uint64(call)); err != nil {
			return timing{}, err
		}
	}
	seconds := time.Since(began).Seconds() / float64(calls)
	digest := sha256.New()
	for seed, view := range views {
		g, err := from(view, uint64(seed))
		for chance := core.Chance(seed); err == nil && !g.Outcome().Over(); {
			_, _ = fmt.Fprint(digest, len(g.Actions(nil)), ",")
			err = playRandom(g, &chance)
		}
		if err != nil {
			return timing{}, err
		}
	}
	return timing{seconds, fmt.Sprintf("%x", digest.Sum(nil))}, nil
}
