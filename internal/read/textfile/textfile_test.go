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

func TestWhatIsNoTextIsRefused(t *testing.T) {
	gametest.Errors(t, map[string]string{"PK\x03\x04\x00": "not a text file", "\xff\xfea": "half a character"},
		func(file string) error { _, err := textfile.Decode([]byte(file)); return err })
	_, err := textfile.ReadFrom(fstest.MapFS{"big": {Data: make([]byte, limit.FileBytes+1)}}, "big")
	gametest.Equal(t, err, "big: larger than the limit of 16 MiB")
}
