package games

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/internal/combat"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/decklist"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/spec"
)

// A Request is what a user wants to play a game with.
type Request struct {
	// Base is a JSON list of cards to take the place of the samples, or nil.
	Base      json.RawMessage
	CardFiles []string
	Settings  []string // of options, each NAME=VALUE
	// Note is told what is assumed in reading a file.
	Note func(string)
}

// A Pool is a game with its cards and options.
type Pool struct {
	Request
	Game    *spec.Game
	Options spec.Choices
	Names   combat.Names
	// Own names the cards of the user's files, in their order.
	Own []string
	// Cards is a slice of the game's type: the user's, then the rest.
	Cards any
	Arena combat.Arena
	typed
}

// typed is what a pool does with its game's own types.
type typed interface {
	parseDeck(file []byte) (deck any, notes []string, err error)
	// Simulate is sim.Run, with bots by name.
	Simulate(ctx context.Context, decks [2]json.RawMessage, bots [2]string, config sim.Config) (sim.Result, error)
	// Choose returns a bot's action at a position, in which it sees only its view.
	Choose(bot string, decks [2]json.RawMessage, position json.RawMessage, seed uint64) (string, error)
}

// Setup returns the pool's cards and options for an engine.
func (p *Pool) Setup() core.Setup {
	return core.Setup{Cards: spec.JSON(p.Cards), Options: p.Options.JSON()}
}

// ReadDeck reads a deck list, and returns it as the game's own type.
func (p *Pool) ReadDeck(path string) (deck any, err error) { return readFile(p, path, p.parseDeck) }

// ReadDecks returns the sample decks for no path, one deck twice for one path,
// and otherwise the decks of two. An illegal deck is an error.
func (p *Pool) ReadDecks(paths []string) (decks [2]json.RawMessage, err error) {
	if len(paths) > len(decks) {
		return decks, fmt.Errorf("--deck is given %d times; give it once for both players, or twice", len(paths))
	}
	if decks = p.Game.SampleDecks(); len(paths) == 0 && len(p.Own) > 0 {
		p.Note("no --deck is given, so the sample decks play; your cards appear only where they replace a sample")
	}
	for i, path := range paths {
		deck, err := p.ReadDeck(path)
		if err != nil {
			return decks, err
		}
		faults, err := p.CheckDeck(deck, nil)
		if err == nil && len(faults) > 0 {
			err = fmt.Errorf(`%w; "duelrules deck" lists every fault`, &faults[0])
		}
		if err != nil {
			return decks, fmt.Errorf("%s: %w", path, err)
		}
		decks[i], decks[1] = spec.JSON(deck), spec.JSON(deck)
	}
	return decks, nil
}

// CheckDeck returns every rule that a deck of the game's own type breaks.
func (p *Pool) CheckDeck(deck any, collection []string) ([]core.Refusal, error) {
	return p.Game.NewEngine().(core.DeckChecker).CheckDeck(p.Setup(), spec.JSON(deck), collection)
}

var (
	startsList = regexp.MustCompile(`^\s*\[\s*["\]]`)
	// A collection may be laid out as any game's deck is; only its cards matter.
	collectionLayout = decklist.Layout{
		Settings: []string{"school", "kit", "kit element", "energy", "health", "capacity", "counts"},
		Headings: decklist.Alike("main", "creatures", "monsters", "spells", "traps", "fusion", "fusions", "extra", "scrolls", "spellbook", "runes", "belt",
			"skills", "artifacts", "tavern", "fire", "water", "air", "earth", "death", "neutral", "beings", "auras", "hero", "heroes", "heroic", "sharedboard"),
	}
)

// ReadCollection returns a name for each copy in a list of cards, and never nil.
func (p *Pool) ReadCollection(path string) ([]string, error) {
	return readFile(p, path, func(file []byte) (names, notes []string, err error) {
		names, index := []string{}, cardset.IndexOf(p.Names.All)
		if text, _ := textfile.Decode(file); startsList.Match(text) { // Read reports a bad encoding
			err = strictjson.Decode(text, &names)
			for i := 0; i < len(names) && err == nil; i++ {
				_, err = index.Lookup(names[i])
				err = strictjson.Locate(text, mistake.At(err, i))
			}
			return names, nil, err
		}
		list, err := collectionLayout.Read(file, index, nil)
		for _, entry := range list.Entries {
			names = append(names, entry.Name)
		}
		return names, list.Notes, err
	})
}

// readFile passes a file to a parser, and names the file in its notes and error.
func readFile[T any](p *Pool, path string, parse func([]byte) (T, []string, error)) (value T, err error) {
	file, err := textfile.Read(path)
	if err != nil {
		return value, err
	}
	value, notes, err := parse(file)
	if err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range notes {
		p.Note(path + ": " + note)
	}
	return value, nil
}
