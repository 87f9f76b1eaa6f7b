package savefile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Text is one saved game of a stream, which has yet to be read.
type Text struct {
	// Data is cut off just beyond limit.FileBytes, so that reading it names the limit.
	Data []byte
	// Line is where it begins, from 1.
	Line int
}

// Split yields the saved games of a stream, which has one after another, on any number of
// lines. One that is broken does not take the next line's with it. An error is the last to come.
func Split(stream io.Reader) iter.Seq2[Text, error] {
	return func(yield func(Text, error) bool) {
		lines := bufio.NewReaderSize(stream, 64<<10)
		var open draft
		for number := 1; ; number++ {
			line, err := readLine(lines)
			for len(line) > 0 {
				if open.endsBefore(line) && !yield(open.close(), nil) {
					return
				}
				line = open.add(line, number)
			}
			if (open.isWholeLine(number) || err != nil && open.Data != nil) && !yield(open.close(), nil) {
				return
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Text{Line: number}, err)
				}
				return
			}
		}
	}
}

// readLine passes over whatever of a line lies far beyond the limit.
func readLine(lines *bufio.Reader) (line []byte, err error) {
	for {
		part, err := lines.ReadSlice('\n')
		if len(line) <= limit.FileBytes {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}

// A draft is the lines of a saved game so far.
type draft struct {
	Text
	depth int // of the brackets that are open
}

func (d *draft) close() Text {
	text := d.Text
	*d = draft{}
	return text
}

// add takes a line, but for the rest from where another saved game begins on it.
func (d *draft) add(line []byte, number int) (rest []byte) {
	end := d.scan(line)
	line, rest = line[:end:end], line[end:]
	switch {
	case d.Data == nil && len(bytes.TrimSpace(line)) == 0:
	case d.Data == nil:
		d.Text = Text{line, number}
	case len(d.Data) <= limit.FileBytes:
		d.Data = append(d.Data, line...)
	}
	return rest
}

func (d *draft) isWholeLine(number int) bool { return d.Line == number && d.depth <= 0 }

// Only a saved game itself has the key "game".
var namesGame = spelling.Pattern(`^\x{feff}?\s*\{.*"game"\s*:`)

// endsBefore reports whether a line begins the next saved game.
func (d *draft) endsBefore(line []byte) bool {
	if d.Data == nil {
		return false
	}
	return d.depth <= 0 && bytes.HasPrefix(line, []byte("{")) || namesGame().Match(line)
}

// scan counts a line's brackets up to the next saved game, and returns how far that is.
func (d *draft) scan(line []byte) (end int) {
	isQuoted := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '"':
			isQuoted = !isQuoted
		case isQuoted && c == '\\':
			i++
		case isQuoted:
		case c == '{' || c == '[':
			d.depth++
		case c == '}' || c == ']':
			d.depth--
			if d.depth != 0 || len(line) > limit.FileBytes { // whose end is missing
				continue
			}
			if next := bytes.TrimLeft(line[i+1:], " \t\r"); bytes.HasPrefix(next, []byte("{")) {
				return len(line) - len(next)
			}
		}
	}
	return len(line)
}
