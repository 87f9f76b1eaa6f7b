package main

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

func gameNames() (names []string) {
	for _, ruleset := range games.All {
		names = append(names, ruleset.Name())
	}
	return names
}

// poolFlags are --cards and --option: what a user plays a game with.
type poolFlags struct {
	cmd            *cobra.Command
	cards, options []string
	// seed, unless nil, takes the place of a saved game's.
	seed *uint64
}

func takesPool(cmd *cobra.Command) *poolFlags {
	f := &poolFlags{cmd: cmd}
	cmd.Flags().StringArrayVar(&f.cards, "cards", nil,
		"add the cards of a `FILE`, in place of samples of the same name")
	takesOptions(cmd, &f.options)
	return f
}

// takesGame is takesPool for a command whose first argument is a game.
func takesGame(cmd *cobra.Command) *poolFlags {
	cmd.ValidArgsFunction = completeGame
	return takesPool(cmd)
}

func (f *poolFlags) note(note string) { say(f.cmd, "note: %s", note) }

func (f *poolFlags) request() (anygame.Request, error) {
	request := anygame.Request{Options: f.options, Seed: f.seed, Note: f.note}
	for _, path := range f.cards {
		file, err := readFile(path)
		if err != nil {
			return request, err
		}
		request.Cards = append(request.Cards, file)
	}
	return request, nil
}

// open returns the game that has a name, with the flags' cards and options.
func (f *poolFlags) open(game string) (anygame.Pool, error) {
	if _, err := anygame.Find(games.All, game); err != nil {
		return nil, err
	}
	request, err := f.request()
	if err != nil {
		return nil, err
	}
	return games.NewPool(game, request)
}

// readSaved returns a saved game's file, and the flags' cards and options, which go over its own.
func (f *poolFlags) readSaved(path string) (anygame.File, anygame.Request, error) {
	file, badFile := readFile(path)
	request, badCards := f.request()
	return file, request, cmp.Or(badFile, badCards)
}

func readFiles(paths []string) (files []*anygame.File, err error) {
	for _, path := range paths {
		file, err := readFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, &file)
	}
	return files, nil
}

const largeFile = 1 << 20

func readFile(path string) (anygame.File, error) {
	data, err := textfile.Read(path)
	if len(data) > largeFile {
		debug.SetGCPercent(100) // much of what it holds will stay in memory
	}
	return anygame.File{Name: path, Data: data}, err
}

func takesDecks(cmd *cobra.Command) *[]string {
	return cmd.Flags().StringArray("deck", nil, "play the deck list in `FILE`: once for both players, or twice")
}

// readDecks returns the sample decks for no path, one deck twice for one path, and
// otherwise the decks of two. An illegal deck is an error.
func (f *poolFlags) readDecks(pool anygame.Pool, paths []string) (north, south anygame.Deck, err error) {
	switch len(paths) {
	case 0:
		if len(f.cards) > 0 {
			f.note("no --deck is given, so the sample decks play; your cards appear only where they replace a sample")
		}
		north, south = pool.SampleDecks()
	case 1:
		north, err = readLegalDeck(pool, paths[0])
		south = north
	case 2:
		north, err = readLegalDeck(pool, paths[0])
		if err == nil {
			south, err = readLegalDeck(pool, paths[1])
		}
	default:
		err = fmt.Errorf("--deck is given %d times; give it once for both players, or twice", len(paths))
	}
	return north, south, err
}

func readDeck(pool anygame.Pool, path string) (anygame.Deck, error) {
	file, err := readFile(path)
	if err != nil {
		return anygame.Deck{}, err
	}
	return pool.ReadDeck(file)
}

func readLegalDeck(pool anygame.Pool, path string) (anygame.Deck, error) {
	deck, err := readDeck(pool, path)
	if err != nil {
		return deck, err
	}
	faults, _, err := pool.CheckDeck(deck, nil)
	if len(faults) > 0 {
		return deck, fmt.Errorf(`%s: %w; "duelrules deck" lists every fault`, path, &faults[0])
	}
	return deck, err
}
