package textfile

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/duelrules/duelrules/internal/limit"
)

const byteOrderMark = "\ufeff"

var errNoText = errors.New("not a text file; save a workbook as CSV, and anything else as plain text or JSON")

// Decode converts UTF-8, UTF-16 or Windows-1252, with any line ends, to UTF-8
// with "\n" and no byte-order mark.
func Decode(data []byte) (text []byte, err error) {
	if len(data) > limit.FileBytes {
		return nil, ErrTooLarge
	}
	text = data
	if from := encodingOf(data); from != unicode.UTF8 {
		if text, err = from.NewDecoder().Bytes(bytes.TrimPrefix(data, []byte(byteOrderMark))); err != nil {
			return nil, err
		}
	}
	text = bytes.TrimLeft(text, byteOrderMark)
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errNoText
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return text, nil
}

// encodingOf makes the choice that docs/files.md promises, and is to make no other.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) >= 2 && (data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) >= 2 && (data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

// Notes says so if Decode has to assume the encoding of a text file.
func Notes(data []byte) []string {
	if encodingOf(data) != charmap.Windows1252 || bytes.IndexByte(data, 0) >= 0 {
		return nil
	}
	return []string{"the file is not UTF-8, so Windows-1252 is assumed; if a name looks wrong, save it as UTF-8"}
}

// LineOf returns the number, from 1, of the line that holds an offset.
func LineOf(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
}
