// Package anygame reaches any of the games in text and JSON, for programs that serve
// them all, as the duelrules command does. A program for one game needs only that
// game's package.
//
// Each game's Ruleset function returns its [Ruleset]. From one come a [Pool], which is
// the game with a user's cards and options, and a [Record], which is a saved game.
//
// Only this module implements these interfaces, and later versions may add methods.
package anygame

import (
	"encoding/json"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Ruleset is one of the games. It is safe for concurrent use.
type Ruleset interface {
	// Name is as on the command line and in files, such as "shardbound".
	Name() string
	// Title is the name for people.
	Title() string
	// OtherNames are any by which players also know the game.
	OtherNames() []string
	// Rules returns the written rules, and then the rulings.
	Rules() []core.Rule
	// Vocabulary returns the protocol's words for what its cards can do, sorted.
	Vocabulary() []string
	// CardSchema returns the JSON Schema of its card files.
	CardSchema() json.RawMessage
	// NewEngine returns this project's engine of the game.
	NewEngine() core.Engine
	// NewPool returns the game with its sample cards, and with what is requested.
	NewPool(request Request) (Pool, error)
	// OpenRecord reads a saved game, and replays its moves. The request's cards and
	// options go over the file's. A forbidden move is an [*IllegalMove].
	OpenRecord(file File, request Request) (Record, error)
	// OpenQuestion reads a saved game as a question. Its moves must be legal, and must not depend on a card
	// that is not known.
	OpenQuestion(file File, request Request) (Question, error)
}

// A File is a user's file, in any of the encodings and forms of docs/files.md.
type File struct {
	// Name goes in front of the errors and notes about it, unless it is empty.
	Name string
	Data []byte
}

// A Request is what a user wants to play a game with. It may be empty.
type Request struct {
	// Cards are card files. A card replaces any earlier one of its name.
	Cards []File
	// Options pick alternatives to rulings, each as NAME=VALUE.
	Options []string
	// Seed, unless nil, takes the place of a saved game's seed, or of its position's chance.
	Seed *uint64
	// Note, unless nil, is told whatever is assumed or passed over in a file.
	Note func(note string)
}

// Find returns the ruleset that has a name, or one of its other names, in any letter case. Its error
// names the nearest.
func Find(rulesets []Ruleset, name string) (Ruleset, error) {
	for _, ruleset := range rulesets {
		if ruleset.Name() == spelling.Fold(name) || spelling.IsOneOf(name, ruleset.OtherNames()) {
			return ruleset, nil
		}
	}
	return nil, mistake.Unknown("game", name, names(rulesets))
}

func names(rulesets []Ruleset) (names []string) {
	for _, ruleset := range rulesets {
		names = append(names, ruleset.Name())
	}
	return names
}
