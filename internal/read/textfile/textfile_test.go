package textfile_test

import (
	"testing"
	"testing/fstest"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

func TestEncodingsReadAlike(t *testing.T) {
	for _, file := range []string{
		"é€\n", "\ufeffé€\r\n", "\xe9\x80\r", "\xff\xfe\xe9\x00\xac\x20\n\x00", "\x00\xe9\x20\xac\x00\n",
	} {
		if text, err := textfile.Decode([]byte(file)); string(text) != "é€\n" || err != nil {
			t.Errorf("%q reads as %q, %v", file, text, err)
		}
	}
}

func TestOnlyAnAssumedEncodingIsNoted(t *testing.T) {
	// The first is Windows-1252 although two of its bytes would do as UTF-8.
	for file, notes := range map[string]int{"\x93Fu\xdf\x94": 1, "é": 0, "\xff\xfe\xe9\x00": 0, "PK\x00\xe9": 0} {
		if got := textfile.Notes([]byte(file)); len(got) != notes {
			t.Errorf("%q has the notes %q", file, got)
		}
	}
	text, err := textfile.Decode([]byte("\x93Fu\xdf\x94"))
	gametest.Equal(t, []any{string(text), err}, "[“Fuß” <nil>]")
}

func TestWhatIsNoTextIsRefused(t *testing.T) {
	gametest.Errors(t, map[string]string{"PK\x03\x04\x00\xe9é": "save a workbook as CSV"},
		func(file string) error { _, err := textfile.Decode([]byte(file)); return err })
	_, err := textfile.ReadFrom(fstest.MapFS{"big": {Data: make([]byte, limit.FileBytes+1)}}, "big")
	gametest.Equal(t, err, "big: larger than the limit of 16 MiB")
}
