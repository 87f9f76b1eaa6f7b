package shardbound

import (
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The cards and their words, in the terms of package ability.

var language = &ability.Language{
	Creature:      string(CreatureCard),
	Player:        "Binder",
	Zone:          "field",
	TrapZone:      "traps",
	FirstTrap:     maxPlaces,
	Kinds:         ability.AsWords(kinds...),
	CreatureKinds: ability.AsWords(creatureKinds...),
	Keywords:      ability.AsWords(vocabulary.Words(keywordWords, nil)...),
	Targets:       ability.Meanings(targetWords, (*targetWord).meaning),
	Stats:         stats,
	States:        states,
	Lacks:         []string{"mode", "beside", "cards", "uses"},
	Asks:          true,
	PositionKeys:  []string{"lasting", "attacked_twice", "activated", "token", "borrowed"},
	Rules: ability.Rules{
		Chance:  "SHARD-R29",
		Shuffle: "SHARD-R29",
		Damage:  "SHARD-R31",
		Lasting: "SHARD-R32",
		Trigger: "SHARD-R33",
	},
}

var sortsOf = [things]ability.Sorts{
	aCreature:  ability.Creature,
	aTrap:      ability.Fixture,
	aBinder:    ability.Player,
	aFallen:    ability.Loose,
	aFusion:    ability.Loose,
	aPiledCard: ability.Loose,
}

// sorts returns what the deed can act on in play.
func (w *deedWord) sorts() ability.Sorts {
	sorts := w.means.On
	for _, t := range [...]thing{aCreature, aBinder} {
		if w.does[t] != nil {
			sorts |= sortsOf[t]
		}
	}
	return sorts
}

func (w *deedWord) meaning() ability.Deed {
	means := w.means
	means.Name = string(w.name)
	means.Text = w.text
	means.ActsOn = w.sorts()
	means.HasCode = means.On == 0
	return means
}

func (w *targetWord) meaning() ability.Target {
	means := w.means
	means.Name = string(w.name)
	means.Text = w.text
	means.Sorts |= sortsOf[w.thing]
	means.Sides = w.sides
	means.Chosen = w.chosen
	if w.thing == aCreature {
		means.Again = "that creature"
	}
	return means
}

// moment returns what an effect's When means on the card.
func (c *Card) moment(when Trigger) ability.Trigger {
	usual := ability.Trigger{Text: c.when(), Moments: ability.Played}
	switch {
	case when != "":
		return vocabulary.Find(momentWords, when).AsScripted()
	case c.Kind.isCreature():
		usual.Moments = ability.Summoned
	case c.Kind == TrapCard:
		usual.Subject = ability.Creature
	}
	return usual
}

func flagsOf(keywords ...Keyword) ability.Keywords {
	return ability.Flags(vocabulary.Words(keywordWords, nil), keywords...)
}

func (c *Card) draft(deeds []deedWord) ability.Card {
	card := ability.Card{
		Name:       c.Name,
		Kind:       string(c.Kind),
		Element:    c.Element,
		IsCreature: c.Kind.isCreature(),
		Tags:       c.Tags,
		Printed:    ability.Thing{Keywords: flagsOf(c.Keywords...)},
	}
	card.Scripted = card.Printed.Keywords&^(piercing|crushing) != 0
	numbers := &card.Printed.Numbers
	numbers[ability.Attack] = int32(c.Power)
	numbers[ability.PrintedAttack] = int32(c.Power)
	numbers[ability.Price] = int32(c.Level)
	numbers[guardSlot] = int32(c.Guard)
	card.Effects = make([]ability.Draft, 0, len(c.Effects))
	for i := range c.Effects {
		card.Effects = append(card.Effects, c.draftEffect(&c.Effects[i], deeds))
	}
	return card
}

func (c *Card) draftEffect(from *Effect, deeds []deedWord) ability.Draft {
	e := from.lookUp(deeds)
	draft := ability.Draft{
		Parts:   &from.Parts,
		When:    c.moment(from.When),
		Do:      e.deed.meaning(),
		Target:  e.target.meaning(),
		Amount:  from.Amount,
		Keyword: flagsOf(from.Keyword),
		Brings:  from.Card,
		Blanks:  from.blanks,
		Own:     &e,
	}
	if from.Do == Deploy {
		draft.Target.Sorts |= ability.Creature
	}
	if e.deed.name == "" {
		draft.Do = ability.Unknown(string(from.Do))
	}
	return draft
}

// compileScripts gives each card that uses a part its script, in place of its plain effects.
func (c *Cards) compileScripts() (err error) {
	c.book, err = ability.NewBook(language, c.set.Index, func(card cardset.ID) ability.Card {
		return c.defs[card].draft(c.deeds)
	})
	for _, card := range c.set.AllIDs() {
		if d := &c.defs[card]; c.book.Script(card) != nil {
			d.script = c.book.Script(card)
			d.effects, d.choice = nil, nil
		}
	}
	return err
}
