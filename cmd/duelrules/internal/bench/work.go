package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/sim"
)

// A work is something to time. It uses nothing that the first release lacks.
type work struct {
	name string
	do   func(build) (timing, error)
}

// A timing is how long some work took, and what came of it.
type timing struct {
	Seconds float64
	Result  string
}

// wyrdstoneDeck gives both builds the working tree's sample decks, which may not be the other's own.
const wyrdstoneDeck = "--deck=wyrdstone/samples/"

func allWork() []work {
	return []work{
		{"simulate plain", simulate("shardbound", "--cards=testdata/vanilla.csv", "--deck=testdata/vanilla-deck.txt")},
		{"simulate shardbound", simulate("shardbound")},
		{"simulate wyrdstone", simulate("wyrdstone", "--games=40000", wyrdstoneDeck+"pyromancer.txt", wyrdstoneDeck+"lich.txt")},
		{"simulate sharedboard", simulate("sharedboard")},
		{"real shardbound", simulateReal("shardbound", "shardbound")},
		{"real wyrdstone", simulateReal("wyrdstone", "wyrdstone-1", "wyrdstone-2")},
		{"real sharedboard", simulateReal("sharedboard", "sharedboard-1", "sharedboard-2")},
		{"Deal shardbound", library("Deal", "shardbound")},
		{"Deal wyrdstone", library("Deal", "wyrdstone")},
		{"Deal sharedboard", library("Deal", "sharedboard")},
		{"Clone shardbound", library("Clone", "shardbound")},
		{"Clone wyrdstone", library("Clone", "wyrdstone")},
		{"Clone sharedboard", library("Clone", "sharedboard")},
		// Each has 500,000 results, or a few more. A Shardbound creature is a target in two positions.
		{"table shardbound", table("shardbound", "name,level,power,guard", 500, 100)},
		{"table wyrdstone", table("wyrdstone", "name,cost,attack,health", 708, 1)},
		{"table sharedboard", table("sharedboard", "name,cost,attack,health", 708, 1)},
	}
}

// simulate plays random games on one worker. Its result is their totals.
func simulate(args ...string) func(build) (timing, error) {
	args = append([]string{"simulate", "--bots=random,random", "--workers=1", "--format=json"}, args...)
	return func(b build) (timing, error) {
		printed, err := output(b.path("duelrules"), args...)
		if err != nil {
			return timing{}, err
		}
		var report struct {
			sim.Result
			Seconds float64 `json:"seconds"`
		}
		err = json.Unmarshal(printed, &report)
		return timing{report.Seconds, fmt.Sprint(report.Result)}, err
	}
}

// simulateReal is simulate for some decks of a game's real cards. It gives a build only the cards that those
// need, as others have words that an older build lacks.
func simulateReal(game string, decks ...string) func(build) (timing, error) {
	var paths, args []string
	for _, deck := range decks {
		path := "testdata/decks/" + deck + ".txt"
		paths = append(paths, path)
		args = append(args, "--deck="+path)
	}
	return func(b build) (timing, error) {
		cards, err := neededCards(game, paths)
		if err == nil {
			err = os.WriteFile(b.path("cards.json"), cards, 0o600)
		}
		if err != nil {
			return timing{}, err
		}
		return simulate(append([]string{game, "--games=2000", "--cards=" + b.path("cards.json")}, args...)...)(b)
	}
}

// neededCards returns a card file for some deck lists.
func neededCards(game string, paths []string) ([]byte, error) {
	all, err := os.ReadFile("testdata/cards/" + game + ".json")
	if err != nil {
		return nil, err
	}
	pool, err := games.NewPool(game, anygame.Request{Cards: []anygame.File{{Data: all}}})
	if err != nil {
		return nil, err
	}
	decks := make([]anygame.Deck, len(paths))
	for i, path := range paths {
		list, err := os.ReadFile(path)
		if err == nil {
			decks[i], err = pool.ReadDeck(anygame.File{Name: path, Data: list})
		}
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(answer.CardFile(game, pool.Needed(nil, decks...)))
}

func library(function, game string) func(build) (timing, error) {
	return func(b build) (t timing, err error) {
		printed, err := output(b.path("library"), function, game)
		if err != nil {
			return t, err
		}
		err = json.Unmarshal(printed, &t)
		return t, err
	}
}

// table prints the grid of some creatures, whose stats are multiples of a step, as CSV to a file.
// The whole process is timed.
func table(game, header string, creatures, step int) func(build) (timing, error) {
	cards := fmt.Appendln(nil, header)
	for i := range creatures {
		cards = fmt.Appendf(cards, "Creature %d,1,%d,%d\n", i, (1+i%23)*step, (1+i%31)*step)
	}
	return func(b build) (timing, error) {
		if err := os.WriteFile(b.path("cards.csv"), cards, 0o600); err != nil {
			return timing{}, err
		}
		file, err := os.Create(b.path("table.csv"))
		if err != nil {
			return timing{}, err
		}
		defer func() { _ = file.Close() }()
		cmd := exec.Command(b.path("duelrules"), "table", game, "--cards", b.path("cards.csv"), "--format=csv")
		cmd.Stdout = file
		began := time.Now()
		if err := cmd.Run(); err != nil {
			return timing{}, err
		}
		seconds := time.Since(began).Seconds()
		printed, err := os.ReadFile(file.Name())
		return timing{seconds, fmt.Sprint(sha256.Sum256(printed))}, err
	}
}
