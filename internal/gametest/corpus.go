package gametest

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"regexp"
	"slices"
	"testing"
)

// The pieces of which files are made. The first group says which pieces can stand for each other.
const (
	JSONPieces = `("\w+": ?)(?:"[^"\n]*"|-?\d+|true|false)|("(?:north|south): )[^"\n]*"`
	LinePieces = `(?m)^ *(\||Given|When|Then|And|).+$`
)

// A Corpus seeds a fuzz target whose arguments are a file and some edits. Changing a file's
// bytes mostly breaks its syntax, so the edits swap its pieces for those of other seeds.
type Corpus struct {
	f      *testing.F
	piece  *regexp.Regexp
	pieces map[string][]string // by their first group
}

// NewCorpus returns one without seeds.
func NewCorpus(f *testing.F, pieces string) *Corpus {
	return &Corpus{f, regexp.MustCompile(pieces), map[string][]string{}}
}

// Add adds a seed. A small one is fuzzed much faster.
func (c *Corpus) Add(file []byte) {
	var compact bytes.Buffer
	if json.Compact(&compact, file) == nil {
		file = compact.Bytes()
	}
	c.Learn(file)
	c.f.Add(file, []byte{})
	c.f.Add(file, []byte{1, 2, 3})
}

// Learn takes the pieces of a file that is too large for a seed.
func (c *Corpus) Learn(file []byte) {
	for _, piece := range c.piece.FindAll(file, -1) {
		if class := c.classOf(piece); !slices.Contains(c.pieces[class], string(piece)) {
			c.pieces[class] = append(c.pieces[class], string(piece))
		}
	}
}

func (c *Corpus) classOf(piece []byte) string {
	return string(bytes.TrimSpace(c.piece.ReplaceAll(piece, []byte("$1$2"))))
}

// Edited returns a file in which each three bytes of edits have swapped one piece, up to a few.
func (c *Corpus) Edited(file, edits []byte) []byte {
	const size, most = 3, 4
	for edit := range slices.Chunk(edits[:min(len(edits)/size, most)*size], size) {
		places := c.piece.FindAllIndex(file, 256)
		if len(places) == 0 {
			break
		}
		at := places[int(edit[0])%len(places)]
		if others := c.pieces[c.classOf(file[at[0]:at[1]])]; len(others) > 0 {
			other := others[int(binary.LittleEndian.Uint16(edit[1:]))%len(others)]
			file = slices.Concat(file[:at[0]], []byte(other), file[at[1]:])
		}
	}
	return file
}
