package strictjson

import (
	"encoding/json"
	"fmt"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// FormatVersion is the newest version of the file formats that this release reads,
// and the one that it writes.
const FormatVersion = 1

// A Header begins every JSON file of the project.
type Header struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
	// Note is free text, for whoever reads the file.
	Note string `json:"note,omitempty"`
}

// ReadHeader returns a file's header, and refuses a file from a newer release
// before any of its other keys can be taken for a mistake.
func ReadHeader(data []byte) (Header, error) {
	var header Header
	if err := Check(data); err != nil {
		return header, err
	}
	text, _ := textfile.Decode(data)  // CheckJSON has passed it
	_ = json.Unmarshal(text, &header) // the full reading reports wrong types, with their place
	if header.Format > FormatVersion {
		err := fmt.Errorf("the file has format %d, from a newer version of duelrules; this one reads up to format %d",
			header.Format, FormatVersion)
		return header, Locate(data, mistake.At(err, "format"))
	}
	return header, Locate(data, mistake.Range("format", header.Format, 0, FormatVersion))
}
