// Package features embeds the conformance suite's Gherkin.
package features

import (
	"embed"
	"io/fs"
)

//go:embed */*.feature
var files embed.FS

// FS returns a folder for each game, and in it a feature file for each section
// of the game's rules. Its files are read-only, and it is safe for concurrent use.
func FS() fs.FS { return files }
