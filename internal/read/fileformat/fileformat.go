// Package fileformat reads the version and the game with which every JSON file of
// the project begins.
package fileformat

import (
	"encoding/json"
	"fmt"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/read/textfile"
)

// Version is the newest version of the file formats that this release reads,
// and the one that it writes.
const Version = 1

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
	if err := strictjson.Check(data); err != nil {
		return header, err
	}
	text, _ := textfile.Decode(data)  // CheckJSON has passed it
	_ = json.Unmarshal(text, &header) // the full reading reports wrong types, with their place
	if header.Format > Version {
		err := fmt.Errorf("the file has format %d, from a newer version of duelrules; this one reads up to format %d",
			header.Format, Version)
		return header, strictjson.Locate(data, mistake.At(err, "format"))
	}
	return header, strictjson.Locate(data, mistake.Range("format", header.Format, 0, Version))
}
