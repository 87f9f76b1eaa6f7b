package ability

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/enum"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Book is a set's cards, compiled. It never changes once a game has it.
type Book struct {
	*Language
	names *cardset.Index
	pages []page // by ID
	// tagged has the cards with each tag that an effect brings by, in the order of their names,
	// so that chance picks alike in any set that has them.
	tagged map[parts.Word][]cardset.ID
	reads  map[parts.Word]bool
	// passive has a bit for each modifier that a card of the set has as a passive effect.
	passive uint32
}

// A page is what a filter can ask of a card, and its script if it has one.
type page struct {
	name          cardset.ID // by which filters know it
	kind, element parts.Word
	isCreature    bool
	tags          []parts.Word
	printed       Thing
	script        *Script
}

// A Script is a card's effects, compiled.
type Script struct {
	effects []effect
	// passive has a bit for each modifier of its passive effects.
	passive uint32
}

type effect struct {
	Draft
	index                uint8
	ability              int // the number, from 0, of the activated one that it belongs to
	about, filter, cards *filter
	condition, count     *count
	// candidates are the cards among which chance picks the one that it brings.
	candidates []cardset.ID
}

// NewBook compiles the cards of a set, which have been checked. It returns nil if none needs
// a script. An error's path starts at the card's index.
func NewBook(l *Language, names *cardset.Index, card func(cardset.ID) Card) (*Book, error) {
	ids := names.AllIDs()
	b := &Book{Language: l, names: names, pages: make([]page, len(ids)+1), reads: map[parts.Word]bool{}}
	var scripted []cardset.ID
	for _, id := range ids {
		c := card(id)
		b.pages[id] = page{
			name:       id,
			kind:       parts.Word(c.Kind),
			element:    parts.Word(enum.Standard(c.Element)),
			isCreature: c.IsCreature,
			tags:       c.Tags,
			printed:    c.Printed,
		}
		if c.IsScripted() {
			scripted = append(scripted, id)
		}
	}
	if len(scripted) == 0 {
		return nil, nil
	}
	b.indexTags()
	for _, id := range scripted {
		var err error
		if b.pages[id].script, err = b.compile(card(id).Effects); err != nil {
			return nil, mistake.At(err, int(id)-1)
		}
	}
	return b, nil
}

func (b *Book) indexTags() {
	ids := b.names.AllIDs()
	slices.SortFunc(ids, func(x, y cardset.ID) int { return strings.Compare(b.names.Name(x), b.names.Name(y)) })
	b.tagged = map[parts.Word][]cardset.ID{}
	for _, id := range ids {
		for _, tag := range b.pages[id].tags {
			b.tagged[tag] = append(b.tagged[tag], id)
		}
	}
}

// Script returns a card's, or nil if it needs none. The book may be nil.
func (b *Book) Script(card cardset.ID) *Script {
	if b == nil {
		return nil
	}
	return b.pages[card].script
}

// Reads reports whether a card of the set reads a stat. The book may be nil.
func (b *Book) Reads(stat parts.Word) bool { return b != nil && b.reads[stat] }

// Alias has filters know a card by another's name, as for a copy that had to be renamed. The
// book may be nil.
func (b *Book) Alias(card, name cardset.ID) {
	if b != nil && name != cardset.None {
		b.pages[card].name = name
	}
}

func (b *Book) compile(drafts []Draft) (*Script, error) {
	s := &Script{}
	abilities := abilitiesOf(drafts)
	for i, draft := range drafts {
		e, err := b.compileEffect(draft)
		if err != nil {
			return nil, mistake.At(err, "effects", i)
		}
		e.index = uint8(i)
		e.ability = abilities[i]
		if e.When.Moments == Passive {
			s.passive |= 1 << e.Do.Modifies
		}
		s.effects = append(s.effects, e)
	}
	b.passive |= s.passive
	return s, nil
}

func (b *Book) compileEffect(draft Draft) (effect, error) {
	e := effect{Draft: draft}
	var errs [6]error
	e.about, errs[0] = b.compileFilter(&e.About, "about")
	e.filter, errs[1] = b.compileFilter(&e.Filter, "filter")
	e.cards, errs[2] = b.compileFilter(&e.Cards, "cards")
	e.condition, errs[3] = b.compileCount(&e.If.Count, "if")
	e.count, errs[4] = b.compileCount(&e.Count, "count")
	if e.Do.Brings {
		e.candidates, errs[5] = b.brought(&e)
	}
	return e, mistake.First(errs[:]...)
}

// brought returns the cards that an effect can bring. Only creatures come into play.
func (b *Book) brought(e *effect) ([]cardset.ID, error) {
	fits := func(id cardset.ID) bool {
		if e.Do.ToHand {
			return b.canBeHeld(id)
		}
		return b.pages[id].isCreature
	}
	if e.Tagged == "" {
		id, err := b.names.Lookup(e.Brings)
		if err == nil && !fits(id) {
			err = fmt.Errorf("%q cannot bring the %s %q", e.Do.Name, b.pages[id].kind, e.Brings)
		}
		return []cardset.ID{id}, mistake.At(err, "card")
	}
	cards := b.tagged[e.Tagged]
	if slices.ContainsFunc(cards, func(id cardset.ID) bool { return !fits(id) }) {
		cards = slices.DeleteFunc(slices.Clone(cards), func(id cardset.ID) bool { return !fits(id) })
	}
	if len(cards) == 0 {
		tag := spelling.Quote(string(e.Tagged))
		return nil, mistake.At(fmt.Errorf("the set has no card with the tag %s that %q can bring", tag, e.Do.Name), "tagged")
	}
	return cards, nil
}

func (b *Book) canBeHeld(card cardset.ID) bool { return slices.Contains(b.Held, b.pages[card].kind) }

// named returns the card that a filter names under a key, or None if the key is left out.
func (b *Book) named(name, key string) (cardset.ID, error) {
	if name == "" {
		return cardset.None, nil
	}
	id, err := b.names.Lookup(name)
	return id, mistake.At(err, key)
}

// abilitiesOf returns, for each activated effect, the number of its ability, from 0.
func abilitiesOf(drafts []Draft) []int {
	numbers := make([]int, len(drafts))
	next := 0
	for i, e := range drafts {
		if e.When.Moments == Activated {
			if !e.Also {
				next++
			}
			numbers[i] = next - 1
		}
	}
	return numbers
}

func (s *Script) where(meets func(*effect) bool) (effects zones.Numbers) {
	for i := range s.effects {
		if meets(&s.effects[i]) {
			effects = effects.With(uint8(i))
		}
	}
	return effects
}

// At returns the card's own effects of some moments. Mode is the one picked, or 0.
func (s *Script) At(when Moments, mode int) zones.Numbers {
	return s.where(func(e *effect) bool {
		return e.When.Moments.Has(when) && !e.Attached && (e.Mode == 0 || e.Mode == mode)
	})
}

// Ability returns the effects of an activated ability, by its number from 0.
func (s *Script) Ability(number int) zones.Numbers {
	return s.where(func(e *effect) bool { return e.When.Moments == Activated && e.ability == number })
}

// Keep returns those of some effects whose Own meets a test.
func (s *Script) Keep(effects zones.Numbers, meets func(own any) bool) zones.Numbers {
	return s.where(func(e *effect) bool { return effects.Has(e.index) && meets(e.Own) })
}

// Modes returns how many the card has. The script may be nil.
func (s *Script) Modes() (modes int) {
	if s == nil {
		return 0
	}
	for i := range s.effects {
		modes = max(modes, s.effects[i].Mode)
	}
	return modes
}

// chooser returns the first of some effects that has a chosen target, or nil.
func (s *Script) chooser(effects zones.Numbers) *effect {
	for i := range effects.All {
		if s.effects[i].Target.Chosen {
			return &s.effects[i]
		}
	}
	return nil
}

// Chooses reports whether one of some effects has a chosen target.
func (s *Script) Chooses(effects zones.Numbers) bool { return s.chooser(effects) != nil }
