package textfile_test

import (
	"testing"
	"testing/fstest"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

func TestUTF8AndWhatAMarkAnnouncesReadAlike(t *testing.T) {
	for _, file := range []string{
		"é€\n", "é€\r", "\ufeffé€\r\n", "\xff\xfe\xe9\x00\xac\x20\n\x00", "\xfe\xff\x00\xe9\x20\xac\x00\n",
	} {
		if text, err := textfile.Decode([]byte(file)); string(text) != "é€\n" || err != nil {
			t.Errorf("%q reads as %q, %v", file, text, err)
		}
	}
}

func TestAnythingElseIsRefusedWithItsLine(t *testing.T) {
	const remedy = "the text is not UTF-8; save the file as UTF-8"
	gametest.Errors(t, map[string]string{
		"name\r\n\xc2\xee\xeb\xea": "line 2: " + remedy, // Windows-1251
		"name\rImp\r\x98\x54":      "line 3: " + remedy, // Shift JIS
		"\ufeffname\nFu\xdf":       "line 2: " + remedy, // Windows-1252, after a mark
		"n\x00a\x00m\x00e\x00":     "line 1: " + remedy, // UTF-16, without one
		"PK\x03\x04\x00\xe9":       `a workbook as "CSV UTF-8"`,
	}, func(file string) error { _, err := textfile.Decode([]byte(file)); return err })
}

func TestAFileHasALimit(t *testing.T) {
	_, err := textfile.ReadFrom(fstest.MapFS{"big": {Data: make([]byte, limit.FileBytes+1)}}, "big")
	gametest.Equal(t, err, "big: larger than the limit of 16 MiB")
}
