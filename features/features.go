// Package features embeds the conformance suite's Gherkin.
package features

import "embed"

// FS has a folder for each game, and in it a feature file for each section of
// the game's rules. Its files are read-only, and it is safe for concurrent use.
//
//go:embed */*.feature
var FS embed.FS
