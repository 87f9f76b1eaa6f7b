// Package ruleset implements package anygame, once for all games: their pools, their
// matchups and their saved games.
package ruleset

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/adapt/jsonengine"
	"github.com/duelrules/duelrules/internal/adapt/textgame"
)

// A Ruleset implements anygame.Ruleset.
type Ruleset struct {
	textgame.About
	samples textgame.Setup
}

// New returns the ruleset of a game, given with its samples and its default options.
func New(samples textgame.Setup) *Ruleset { return &Ruleset{samples, samples} }

// NewEngine implements anygame.Ruleset.
func (r *Ruleset) NewEngine() core.Engine { return jsonengine.New(r.samples) }

// NewPool implements anygame.Ruleset.
func (r *Ruleset) NewPool(request anygame.Request) (anygame.Pool, error) {
	p, err := r.newPool(r.samples, request)
	if err != nil {
		return nil, err
	}
	return p, nil
}

// OpenRecord implements anygame.Ruleset.
func (r *Ruleset) OpenRecord(file anygame.File, request anygame.Request) (anygame.Record, error) {
	record, err := r.Open(file, request)
	if err != nil {
		return nil, err
	}
	return record, nil
}
