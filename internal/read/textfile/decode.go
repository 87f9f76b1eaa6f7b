package textfile

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

var errNotUTF8 = errors.New(`the text is not UTF-8; save the file as UTF-8, and a workbook as "CSV UTF-8"`)

// Decode returns a file's text in UTF-8, with "\n" for any line end. The file is UTF-8, or
// what its byte-order mark says.
func Decode(data []byte) (text []byte, err error) {
	if len(data) > limit.FileBytes {
		return nil, ErrTooLarge
	}
	if text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, err
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, mistake.AtLine(number, errNotUTF8)
		}
	}
	return text, nil
}

// LineOf returns the number, from 1, of the line that holds an offset.
func LineOf(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
}
