package adapt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Open is OpenRecord, with the record's own type.
func (r *Ruleset) Open(file anygame.File, request anygame.Request) (*Record, error) {
	p, saved, notes, err := r.read(file, request)
	if err != nil {
		return nil, err
	}
	record, err := p.newRecord(saved)
	return record, p.report(file, notes, strictjson.Locate(file.Data, err))
}

// read returns a saved game with what it is played with, and the notes that are due.
func (r *Ruleset) read(
	file anygame.File, request anygame.Request,
) (p *pool, saved savefile.File, notes []string, err error) {
	if saved, err = savefile.Read(file.Data); err != nil {
		return nil, saved, nil, mistake.InFile(file.Name, err)
	}
	setup, err := r.setupOf(saved)
	if err != nil {
		return nil, saved, nil, mistake.InFile(file.Name, strictjson.Locate(file.Data, err))
	}
	if spelling.LookAlikes(setup.Index().AllNames()) != nil { // whose note could name a hidden card
		notes = append(notes, "some cards have names that look the same; each is found by its exact spelling")
	}
	if len(saved.Observed) > 0 {
		notes = append(notes, `what it has "observed" is not compared; "duelrules audit" does that`)
	}
	if p, err = r.newPool(setup, request); err == nil && request.Seed != nil {
		saved = p.reseeded(saved, *request.Seed)
	}
	return p, saved, notes, err
}

// reseeded returns a saved game with another seed or chance. It leaves a bad position as it is, for its error.
func (p *pool) reseeded(saved savefile.File, seed uint64) savefile.File {
	if saved.Decks != nil {
		saved.Seed = savefile.NewPlay(nil, nil, seed).Seed
		return saved
	}
	var keys map[string]json.RawMessage
	if _, _, err := p.setup.LoadUnknown(saved.Position); err != nil || json.Unmarshal(saved.Position, &keys) != nil || keys == nil {
		return saved
	}
	maps.DeleteFunc(keys, func(key string, _ json.RawMessage) bool { return jsonkey.Form(key) == "chance" })
	keys["chance"] = strictjson.Encode(core.Chance(seed))
	saved.Position = strictjson.Encode(keys)
	return saved
}

// SetupOf returns what a file is played with, with a request's cards and options over its own.
func (r *Ruleset) SetupOf(saved savefile.File, request anygame.Request) (Setup, error) {
	setup, err := r.ownSetup(saved)
	if err != nil {
		return nil, err
	}
	p, err := r.newPool(setup, request)
	if err != nil {
		return nil, err
	}
	return p.setup, nil
}

// setupOf checks a file's keys, and returns its own cards and options.
func (r *Ruleset) setupOf(saved savefile.File) (Setup, error) {
	switch {
	case saved.Game == "":
		return nil, fmt.Errorf(`the file needs a "game": %s`, r.Name())
	case spelling.Fold(saved.Game) != r.Name():
		return nil, mistake.At(fmt.Errorf("this is a game of %s, not of %s", spelling.Quote(saved.Game), r.Name()),
			"game")
	}
	if err := saved.Check(); err != nil {
		return nil, err
	}
	return r.ownSetup(saved)
}

func (r *Ruleset) ownSetup(saved savefile.File) (setup Setup, err error) {
	if setup, err = r.samples.Under(saved.Options); err != nil {
		return nil, err
	}
	if saved.Cards != nil {
		if setup, err = setup.Only(saved.Cards); err != nil {
			return nil, err
		}
	}
	_, err = setup.Load(nil) // an empty position shows the faults of the options alone
	return setup, err
}

const sampleNote = "It holds sample cards, whose numbers are not official."

// Marshal implements anygame.Record.
func (r *Record) Marshal() ([]byte, error) { return r.whole().Marshal() }

// whole returns the file with all that it needs.
func (r *Record) whole() savefile.File {
	f := r.file
	f.Game = r.pool.setup.Name()
	f.Options = r.pool.setup.Options()
	f.Cards = r.neededCards()
	if f.Note == "" && r.UsesSamples() {
		f.Note = sampleNote
	}
	return f
}

// neededCards returns the cards that the game names. It returns all the pool's where
// the file had its own, or where the game drew from the whole set at its start.
func (r *Record) neededCards() json.RawMessage {
	var decks []json.RawMessage
	if r.file.Decks != nil {
		decks = append(decks, r.file.Decks.North, r.file.Decks.South)
	}
	needed := r.pool.list(r.pool.setup.Mentioned(r.first, decks...))
	if r.file.Cards == nil && r.beginsAlikeWith(needed) {
		return needed
	}
	return r.pool.Setup().Cards
}

func (r *Record) beginsAlikeWith(cards json.RawMessage) bool {
	setup, err := r.pool.setup.Only(cards)
	if err != nil {
		return false
	}
	game, _, err := begin(setup, r.file, nil)
	return err == nil && bytes.Equal(game.Position(), r.first)
}

// UsesSamples implements anygame.Record.
func (r *Record) UsesSamples() bool { return r.pool.usesSamples(r.first) }

// usesSamples compares the cards of a position with the samples, as a file has its own copy of each.
func (p *pool) usesSamples(position json.RawMessage) bool {
	setup, samples := p.setup, p.ruleset.samples
	return slices.ContainsFunc(setup.Mentioned(position), func(card cardset.ID) bool {
		sample := samples.Index().Find(setup.Index().Name(card))
		return bytes.Equal(setup.Data(card), samples.Data(sample))
	})
}
