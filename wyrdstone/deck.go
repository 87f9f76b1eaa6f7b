package wyrdstone

import (
	"cmp"
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

const (
	ownEnergy, otherEnergy = 7, 4    // WYRD-1.2
	minDeck, maxDeck       = 30, 120 // WYRD-1.4
	minGroup, maxGroup     = 4, 20   // WYRD-1.5
)

// A Deck is all that a mage brings to a battle. Cards are given by name.
type Deck struct {
	School Element `json:"school"`
	// Kit is for the Neutral school, and KitElement for its ElementalKit.
	Kit        Kit     `json:"kit,omitempty"`
	KitElement Element `json:"kit_element,omitempty"`
	// Energy, unless nil, takes the place of the school's starting energy.
	Energy *Energy `json:"energy,omitempty"`
	// Health is 60 if 0.
	Health int `json:"health,omitempty"`
	// Capacity is the most scrolls that the mage may bring, up to 120; 30 if 0.
	Capacity int `json:"capacity,omitempty"`
	// Scrolls lists the scrolls. Or else Counts has them drawn for each battle.
	Scrolls []string `json:"scrolls,omitempty"`
	Counts  Counts   `json:"counts,omitzero"`
	// Spellbook is the scrolls that the mage owns; all of the set's if empty.
	Spellbook []string `json:"spellbook,omitempty"`
	Belt      []string `json:"belt,omitempty"`
	Skills    []string `json:"skills,omitempty"`
	Artifacts []string `json:"artifacts,omitempty"`
	Tavern    []string `json:"tavern,omitempty"`
}

// A Kit gives a mage of the Neutral school their starting energy (WYRD-R10).
type Kit string

// The kits.
const (
	LichKit      Kit = "lich"
	ElementalKit Kit = "elemental"
)

// Counts are numbers of scrolls, by element.
type Counts struct {
	Fire    int `json:"fire,omitempty"`
	Water   int `json:"water,omitempty"`
	Air     int `json:"air,omitempty"`
	Earth   int `json:"earth,omitempty"`
	Death   int `json:"death,omitempty"`
	Neutral int `json:"neutral,omitempty"`
}

type byGroup[T any] [len(groups)]T

type deck struct {
	mage
	tavern []cardset.ID
	list   *unknown.Range // for dealing
	// Where the scrolls are drawn, so many come from each group of the Spellbook.
	counts    byGroup[int]
	spellbook byGroup[[]cardset.ID]
}

// CheckDeck returns every rule that a deck breaks; nil cards mean the samples.
// The collection, unless nil, is a Spellbook that the deck must also keep to. An
// unknown card or word in the deck is an error.
func CheckDeck(cards *Cards, options Options, d Deck, collection []string) ([]core.Refusal, error) {
	options.lenient = false // so that a belt that is too long is reported
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	_, faults, err := orSamples(cards).checkDeck(options, d, collection)
	return faults, err
}

func (c *Cards) checkDeck(options Options, from Deck, collection []string) (d deck, faults referee.Faults, err error) {
	find, anyLength := c.finder, scrollZone
	find.Faults = &faults
	anyLength.Size = 0
	d.loadout = &loadout{
		scrolls:   find.All("scrolls", from.Scrolls, anyLength),
		skills:    find.All("skills", from.Skills, skillZone),
		artifacts: find.All("artifacts", from.Artifacts, artifactZone),
	}
	d.equipment = slices.Concat(d.skills, d.artifacts)
	copy(d.belt[:], find.All("belt", from.Belt, beltZone(options)))
	d.tavern = find.All("tavern", from.Tavern, tavernZone)
	spellbook := find.All("spellbook", from.Spellbook, anyLength)
	d.health = int32(cmp.Or(from.Health, startingHealth))
	d.counts = byGroup[int]{
		from.Counts.Fire,
		from.Counts.Water,
		from.Counts.Air,
		from.Counts.Earth,
		from.Counts.Death,
		from.Counts.Neutral,
	}
	if err := mistake.First(find.Err(), from.checkForm(), d.takeEnergy(from, &faults)); err != nil {
		return d, nil, err
	}
	d.openSpellbook(c, spellbook, collection)
	d.checkScrolls(c, cmp.Or(from.Capacity, minDeck), &faults)
	return d, faults, nil
}

func (d *Deck) checkForm() error {
	if len(d.Scrolls) > 0 && d.Counts != (Counts{}) {
		return errors.New(`a deck has listed "scrolls" or "counts", not both`)
	}
	return mistake.First(
		mistake.Range("health", d.Health, 0, limit.Stat),
		mistake.Most("skills", len(d.Skills), limit.Loadout),
		mistake.Most("artifacts", len(d.Artifacts), limit.Loadout),
		mistake.Most("tavern", len(d.Tavern), limit.Loadout),
	)
}

// takeEnergy sets the starting energy (WYRD-1.2, 1.3, R10).
func (d *deck) takeEnergy(from Deck, faults *referee.Faults) error {
	optional := append([]Element{""}, groups[:]...)
	err := mistake.First(
		fieldcheck.Pick(&from.School, "school", "a mage", optional...),
		fieldcheck.Pick(&from.Kit, "kit", "a mage", "", LichKit, ElementalKit),
		fieldcheck.Pick(&from.KitElement, "kit_element", "a mage", optional...),
	)
	if err != nil {
		return err
	}
	from.checkKit(faults)
	if from.Energy != nil {
		d.energy = from.Energy.counters()
		return mistake.At(from.Energy.check(limit.Stat), "energy")
	}
	own := from.ownElement()
	for i := range d.energy {
		d.energy[i] = otherEnergy
		if groups[i] == own {
			d.energy[i] = ownEnergy
		}
	}
	return nil
}

func (d *Deck) checkKit(faults *referee.Faults) {
	switch {
	case d.School == "" && d.Energy == nil:
		faults.Add("WYRD-R10", "a mage needs a school")
	case d.School != Neutral && d.Kit != "":
		faults.Add("WYRD-R10", "only a mage of the Neutral school has a kit")
	case (d.Kit == ElementalKit) != (d.KitElement != ""), d.KitElement == Death, d.KitElement == Neutral:
		faults.Add("WYRD-R10", "an Elemental kit, and no other, has an element: Fire, Water, Air or Earth")
	case d.School == Neutral && d.Kit == "" && d.Energy == nil:
		faults.Add("WYRD-R10", "a mage of the Neutral school needs a kit: Lich or Elemental")
	}
}

// ownElement returns the element that has 7 energy. For a lenient battle, a missing kit is
// the Lich's, and a missing element of an Elemental kit is Fire.
func (d *Deck) ownElement() Element {
	switch {
	case d.School != "" && d.School != Neutral:
		return d.School
	case d.Kit != LichKit && d.KitElement != "" && d.KitElement != Neutral:
		return d.KitElement
	case d.Kit == ElementalKit:
		return Fire
	}
	return Death
}

// openSpellbook gathers the scrolls that the mage owns.
func (d *deck) openSpellbook(c *Cards, spellbook []cardset.ID, collection []string) {
	listed := c.set.Count(c.set.Names(spellbook))
	owned := c.set.Count(collection)
	for id := range c.defs {
		card, def := cardset.ID(id), &c.defs[id]
		if def.Kind.isScroll() && (len(spellbook) == 0 || listed[card] > 0) && (collection == nil || owned[card] > 0) {
			group := &d.spellbook[def.Element.index()]
			*group = append(*group, card)
		}
	}
}

func (d *deck) checkScrolls(c *Cards, capacity int, faults *referee.Faults) {
	counts, total := d.counts, 0
	for _, copies := range cardset.Tally(d.scrolls) {
		def := &c.defs[copies.Card]
		if !def.Kind.isScroll() {
			continue // a fault already
		}
		counts[def.Element.index()] += copies.Count
		if copies.Count > 1 {
			faults.Add("WYRD-R11", "%s appears %d times; the scrolls of a deck are all different",
				def.Name, copies.Count)
		}
		if _, owned := slices.BinarySearch(d.spellbook[def.Element.index()], copies.Card); !owned {
			faults.Add("WYRD-1.4", "%s is not in the mage's Spellbook", def.Name)
		}
	}
	for i, count := range counts {
		total += count
		element := groups[i]
		if element == Neutral && (count < 0 || count > maxGroup) {
			faults.Add("WYRD-R11", "the deck has %d Neutral scrolls; it takes 0 to %d", count, maxGroup)
		}
		switch {
		case element != Neutral && (count < minGroup || count > maxGroup):
			faults.Add("WYRD-1.5", "the deck has %d of %s; each element needs %d to %d scrolls",
				count, element.title(), minGroup, maxGroup)
		case d.counts[i] > len(d.spellbook[i]):
			faults.Add("WYRD-1.4", "the deck draws %d of %s, and the Spellbook has %d",
				count, element.title(), len(d.spellbook[i]))
		}
	}
	if capacity < minDeck || capacity > maxDeck {
		faults.Add("WYRD-R11", "the mage's capacity is %d; it goes from %d to %d", capacity, minDeck, maxDeck)
		capacity = maxDeck
	}
	if total < minDeck || total > capacity {
		faults.Add("WYRD-1.4", "the deck has %d scrolls; the least is %d, and the most is the mage's capacity of %d",
			total, minDeck, capacity)
	}
}

// checkRoom checks that the engine can hold a deck that breaks rulings.
func (c *Cards) checkRoom(d *Deck) error {
	find := c.finder
	find.All("belt", d.Belt, beltZone(Options{BeltSize: maxBelt}))
	return mistake.First(find.Err(), mistake.At(mistake.Range("neutral", d.Counts.Neutral, 0, maxDeck), "counts"))
}

// draw returns the mage of one battle, whose scrolls may be drawn at random (WYRD-R11).
func (d *deck) draw(chance *core.Chance) mage {
	m := d.mage
	if len(d.scrolls) == 0 {
		m.loadout = &loadout{skills: d.skills, artifacts: d.artifacts, equipment: d.equipment}
		m.scrolls = make([]cardset.ID, 0, minDeck)
		for i, group := range d.spellbook {
			m.scrolls = zones.AppendSome(m.scrolls, group, d.counts[i], chance)
		}
	}
	return m
}
