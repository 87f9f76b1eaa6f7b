package savefile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A server's own logs can look just like simulated records. So each of those is signed in its
// note, with a checksum that any edit breaks.
const signature = "Written by duelrules simulate (%08x)."

var (
	signed   = spelling.Pattern(`Written by duelrules simulate \([0-9a-f]{8}\)\.`)
	unsummed = fmt.Appendf(nil, signature, 0)
)

// Sign returns a record as a line that [IsSigned] knows.
func Sign(record []byte) ([]byte, error) {
	var f File
	if err := json.Unmarshal(record, &f); err != nil {
		return nil, err
	}
	f.Note = strings.TrimSpace(f.Note + " " + string(unsummed))
	return append(withChecksum(strictjson.Encode(f)), '\n'), nil
}

// withChecksum returns a line with the signature that the rest of it calls for, or nil if it has none.
func withChecksum(line []byte) []byte {
	at := signed().FindIndex(line)
	if at == nil {
		return nil
	}
	before, after := line[:at[0]], line[at[1]:]
	sum := crc32.ChecksumIEEE(slices.Concat(before, after))
	return slices.Concat(before, fmt.Appendf(nil, signature, sum), after)
}

// IsSigned reports whether each line of a file is as [Sign] returned it.
func IsSigned(file io.Reader) bool {
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, limit.FileBytes)
	for lines.Scan() {
		if !bytes.Equal(lines.Bytes(), withChecksum(lines.Bytes())) {
			return false
		}
	}
	return lines.Err() == nil
}
