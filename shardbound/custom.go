package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// An Act is what a deed written in Go reads the duel by, and acts through.
type Act = parts.Act[Effect, View]

// WithDeed returns a set that also knows a deed of the program's own. Cards that are added
// to it can "do" that name, to creatures or Binders and with any amount. The function is
// called once for each that the effect reaches, perhaps by several games at once.
func (c *Cards) WithDeed(name Deed, do func(Act)) (*Cards, error) {
	with := *orSamples(c)
	deed, err := ability.Custom(name, vocabulary.Words(with.deeds, nil), do)
	if err != nil {
		return nil, err
	}
	with.deeds = append(slices.Clip(with.deeds), deedWord{Deed: deed})
	return &with, nil
}

var targetFor = map[ability.Sorts]Target{
	ability.Creature: AllCreatures,
	ability.Fixture:  AllTraps,
	ability.Player:   Owner,
}

// LookUp implements ability.Host.
func (b board) LookUp(e Effect, on ability.Sorts) (ability.Effect, error) {
	if on != 0 {
		e.Target = targetFor[on]
	}
	spell, err := Card{Name: "deed", Kind: SpellCard, Effects: []Effect{e}}.tidy(deedWords)
	if err != nil {
		return ability.Effect{}, err
	}
	return spell.Effects[0].lookUp(whenCast, deedWords), nil
}
