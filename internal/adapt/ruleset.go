package adapt

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// A Ruleset implements anygame.Ruleset.
type Ruleset struct {
	About
	samples Setup
}

// NewRuleset returns the ruleset of a game, given with its samples and its default options.
func NewRuleset(samples Setup) *Ruleset { return &Ruleset{samples, samples} }

// NewEngine implements anygame.Ruleset.
func (r *Ruleset) NewEngine() core.Engine { return NewEngine(r.samples) }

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
