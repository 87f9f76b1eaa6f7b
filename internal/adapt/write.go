package adapt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/textfile"
	"github.com/duelrules/duelrules/internal/write/safefile"
)

// Save implements anygame.Record.
func (r *Record) Save(path string) error { return r.write(path, false) }

// Overwrite implements anygame.Record.
func (r *Record) Overwrite(path string) error { return r.write(path, true) }

func (r *Record) write(path string, force bool) error {
	f := r.whole()
	data, err := f.Marshal()
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	isOwn := func(file io.Reader) bool {
		old, err := textfile.ReadAll(file)
		return err == nil && (bytes.Equal(old, r.saved) || r.continues(f, old))
	}
	kind := safefile.Kind{Other: "is no earlier state of this game", Matches: isOwn, Force: force}
	if err := kind.Write(path, data); err != nil {
		return err
	}
	r.saved = data
	return nil
}

// continues reports whether the record's file has all that an older one does.
func (r *Record) continues(f savefile.File, data []byte) bool {
	old, err := savefile.Read(data)
	if err != nil || old.Check() != nil || spelling.Fold(old.Game) != f.Game || !f.Continues(old) {
		return false
	}
	return r.playsBy(old.Options) && (old.Cards == nil || r.hasCards(f.Cards, old.Cards))
}

// playsBy reports whether each of some options has that value in the record.
func (r *Record) playsBy(options json.RawMessage) bool {
	setup, err := r.pool.setup.Under(options)
	return err == nil && bytes.Equal(setup.Options(), r.pool.setup.Options())
}

// hasCards reports whether a list of cards has each of an older one, unchanged.
func (r *Record) hasCards(list, oldList json.RawMessage) bool {
	cards, badCards := r.pool.setup.Only(list)
	old, badOld := r.pool.setup.Only(oldList)
	if badCards != nil || badOld != nil {
		return false
	}
	isLost := func(card cardset.ID) bool {
		kept := cards.Index().Find(old.Index().Name(card))
		return !bytes.Equal(cards.Data(kept), old.Data(card))
	}
	return !slices.ContainsFunc(old.Index().AllIDs(), isLost)
}
