package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Decode converts UTF-8, UTF-16 or Windows-1252, with any line ends, to UTF-8
// with "\n" and no byte-order mark.
func Decode(data []byte) ([]byte, error) {
	if len(data) > limit.FileBytes {
		return nil, ErrTooLarge
	}
	data, err := toUTF8(data)
	if err != nil {
		return nil, err
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("not a text file; save it as plain text, CSV or JSON")
	}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return data, nil
}

func toUTF8(data []byte) ([]byte, error) {
	switch {
	case len(data) >= 2 && (data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0):
		return fromUTF16(data, binary.LittleEndian)
	case len(data) >= 2 && (data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0):
		return fromUTF16(data, binary.BigEndian)
	case utf8.Valid(data):
		return data, nil
	}
	return fromWindows1252(data)
}

func fromUTF16(data []byte, order binary.ByteOrder) ([]byte, error) {
	if len(data)%2 != 0 {
		return nil, errors.New("the UTF-16 text ends in half a character")
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units))), nil
}

// windows1252 maps the bytes 0x80 to 0x9f; the rest equal their code points.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

func fromWindows1252(data []byte) ([]byte, error) {
	// A file with whole UTF-8 characters beside its stray bytes mixes two
	// encodings, and either reading would garble part of it.
	stray, whole := -1, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if size > 1 {
			whole++
		} else if r == utf8.RuneError && stray < 0 {
			stray = i
		}
		i += size
	}
	if whole > 0 {
		return nil, mistake.AtLine(LineOf(data, stray),
			errors.New("the file mixes UTF-8 with another encoding; save it as UTF-8"))
	}
	text := make([]byte, 0, len(data))
	for _, b := range data {
		r := rune(b)
		if b >= 0x80 && b < 0xa0 {
			r = windows1252[b-0x80]
		}
		text = utf8.AppendRune(text, r)
	}
	return text, nil
}

// LineOf returns the number, from 1, of the line that holds an offset.
func LineOf(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
}
