package ability

import (
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Scripts are a set's cards, compiled. They never change once a game has them.
type Scripts struct {
	*Language
	Summary
	names  *cardset.Index
	cards  []Script // by ID
	tagged map[tagged][]cardset.ID
	reads  map[parts.Word]bool
	// remembers says that an effect may read a creature as it last was in play.
	remembers bool
	// notes has a bit for each list of a turn's history that an effect reads.
	notes uint16
	// asks are the labels that its filters ask for.
	asks []ask
}

// Script returns a card's. That of None has no effects.
func (s *Scripts) Script(card cardset.ID) *Script { return &s.cards[card] }

// ReadsStat reports whether a card of the set reads a stat.
func (s *Scripts) ReadsStat(stat parts.Word) bool { return s.reads[stat] }

// A Script is one card, compiled.
type Script struct {
	// own and attached are the concerns of its effects while it is in play, and while it is attached.
	own, attached concerns
	// played are its effects on being played, choosing those with a chosen target, pricing those
	// that change its own cost, and narrowed those with an "about".
	played, choosing, pricing, narrowed, required zones.Numbers
	modes                                         uint8
	// readsResults says that one of its effects reads what another, or a hit, has achieved.
	readsResults bool
	effects      []effect
	Summary

	// These are what a filter can ask of it.
	name          cardset.ID
	isCreature    bool
	keywords      Keywords
	numbers       Numbers
	kind, element parts.Word
	tags          []parts.Word
}

// An effect is an [Effect], compiled. It keeps no parts.Parts, which are ten times its size.
type effect struct {
	own  any
	when *Trigger
	deed *Deed
	selection
	about, by, cards *filter
	// at, unless nil, is what a strike hits.
	at *selection
	// route, unless nil, is where it moves or copies a card.
	route            *route
	condition, count *count
	brings           *brought

	moments              Moments
	amount, health       int32
	percent, lasts, uses int32
	bounds               bounds // of the condition
	modifiers            Modifiers
	keyword              Keywords
	causes               causes

	index, ability, mode                       uint8
	random, picks, leastPicks, repeat, perTurn uint8
	// picker, unless 0, is the side that picks.
	picker                                                vocabulary.Sides
	isElse, isOptional, isRequired, isAttached, isLasting bool
	// isDirect says that the game's code does it as it stands.
	isDirect bool
	isSimple bool // for simple.go
	// records says that a later effect may read its results.
	records bool
}

func (s *Script) add(e effect) {
	s.effects = append(s.effects, e)
	s.Summary.add(&e)
	s.modes = max(s.modes, e.mode)
	if e.target.Chosen {
		s.choosing = s.choosing.With(e.index)
	}
	if e.isRequired {
		s.required = s.required.With(e.index)
	}
	if e.about != nil {
		s.narrowed = s.narrowed.With(e.index)
	}
	switch {
	case e.modifiers == Cost && e.target.Anchor == Self:
		s.pricing = s.pricing.With(e.index)
	case e.isAttached:
		s.attached = s.attached.with(e.concerns())
	case e.moments == Played:
		s.played = s.played.With(e.index)
	default:
		s.own = s.own.with(e.concerns())
	}
}

// reads reports whether an effect counts, tests or filters something.
func (e *effect) reads() bool {
	return e.about != nil || e.by != nil || e.filter != nil || e.condition != nil || e.count != nil
}

// concerns returns those of an effect while its card is in play.
func (e *effect) concerns() concerns {
	if e.moments != Passive {
		return concerns{moments: e.moments.asAnyoneSees()}
	}
	c := concerns{modifiers: e.modifiers, grants: e.keyword, alters: e.alters(), weight: e.weight()}
	isOfPlay := !e.filter.readsMoreThanPlay() && !e.condition.readsMoreThanPlay() && !e.count.readsMoreThanPlay()
	if !isOfPlay {
		c.modifiers |= e.modifiers.stages()
	}
	isOfItsTarget := e.condition == nil && e.count == nil && e.target.Relation != Beside && !e.filter.readsOthers()
	if e.modifiers.Has(ofStats) && !isOfItsTarget {
		c.modifiers |= readsPlay
	}
	return c
}

// stages returns those on which some modifiers bear.
func (m Modifiers) stages() (stages Modifiers) {
	if m.Has(healthBonus) {
		stages |= HealthStage
	}
	if m.Has(Bonus | Base) {
		stages |= AttackStage
	}
	if m.Has(Grant) {
		stages |= KeywordStage
	}
	return stages
}

func (s *Script) where(meets func(*effect) bool) (effects zones.Numbers) {
	for i := range s.effects {
		if meets(&s.effects[i]) {
			effects = effects.With(uint8(i))
		}
	}
	return effects
}

// At returns the card's own effects of some moments.
func (s *Script) At(when Moments) zones.Numbers {
	return s.where(func(e *effect) bool { return e.moments.Has(when) && !e.isAttached })
}

// Played returns its effects on being played. Mode is the one picked, or 0.
func (s *Script) Played(mode int) zones.Numbers {
	if s.modes == 0 {
		return s.played
	}
	return s.played & s.where(func(e *effect) bool { return e.mode == 0 || int(e.mode) == mode })
}

// Ability returns the effects of an activated ability, by its number from 0.
func (s *Script) Ability(number int) zones.Numbers {
	return s.where(func(e *effect) bool { return e.moments == Activated && int(e.ability) == number })
}

// Modes returns how many the card has.
func (s *Script) Modes() int { return int(s.modes) }

// Choice returns the chosen target of some effects, or nil if they have none.
func (s *Script) Choice(effects zones.Numbers) *Target {
	if e := s.chooser(effects); e != nil {
		return e.target
	}
	return nil
}

// chooser returns the first of some effects that has a chosen target, or nil.
func (s *Script) chooser(effects zones.Numbers) *effect {
	if effects &= s.choosing; effects != 0 {
		return &s.effects[effects.First()]
	}
	return nil
}
