package sharedboard

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The cards and their words, in the terms of package ability.

var language = &ability.Language{
	Creature:      string(BeingCard),
	Player:        "player",
	Zone:          "board",
	Kinds:         ability.AsWords(deckKinds...),
	CreatureKinds: ability.AsWords(beingKinds...),
	Held:          ability.AsWords(deckKinds...),
	Keywords:      ability.AsWords(vocabulary.Words(keywordWords, nil)...),
	Elements:      []parts.Word{},
	Targets:       ability.Meanings(targetWords, func(w *targetWord) ability.Target { return w.meaning(w.thing) }),
	Stats:         stats,
	States:        states,
	Lacks:         []string{"element", "optional", "picks", "min_picks"},
	PositionKeys:  []string{"lasting", "played", "attacked_twice", "unshielded", "silenced", "token", "borrowed"},
	Rules: ability.Rules{
		Chance:  "BOARD-R31",
		Shuffle: "BOARD-R31",
		Damage:  "BOARD-R33",
		Lasting: "BOARD-R34",
		Trigger: "BOARD-R35",
	},
}

var scriptMoments = [moments]ability.Moments{
	whenPlayed:        ability.Played,
	whenActivated:     ability.Activated,
	whileInPlay:       ability.Passive,
	atTurnStart:       ability.TurnStart,
	atTurnEnd:         ability.TurnEnd,
	whenDestroyed:     ability.Died,
	whenAllyDestroyed: ability.AllyDied,
}

var sortsOf = [things]ability.Sorts{
	nothing:        ability.Creature, // for "self" in a count
	aBeing:         ability.Creature,
	anAura:         ability.Fixture,
	aLaidBeing:     ability.Loose | ability.Creature,
	aLaidCard:      ability.Loose,
	aPlayer:        ability.Player,
	aBeingOrPlayer: anyone,
	aPiledCard:     ability.Loose,
}

func (w *triggerWord) meaning() ability.Trigger {
	if w.means.Scripted {
		return w.means
	}
	means := ability.Trigger{Name: string(w.name), Text: w.text, Moments: scriptMoments[w.moment]}
	if w.moment == whenAllyDestroyed {
		means.Subject = ability.Creature
	}
	return means
}

// sorts returns what the deed can act on in play.
func (w *deedWord) sorts() ability.Sorts {
	sorts := w.means.On
	for _, t := range [...]thing{aBeing, anAura, aPlayer} {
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

// meaning is given what the word names on its card.
func (w *targetWord) meaning(names thing) ability.Target {
	means := w.means
	means.Name = string(w.name)
	means.Text = w.text
	means.Again = "that card"
	means.Sorts |= sortsOf[names]
	means.Sides = w.sides
	means.Chosen = w.chosen
	if w.itself {
		means.Anchor = ability.Self
	}
	if names.isLaid() {
		means.Pile = ability.Discards
	}
	if names == aBeingOrPlayer {
		means.Again = "that target"
	}
	return means
}

func (c *Card) draft(deeds []deedWord) ability.Card {
	card := ability.Card{
		Name:       c.Name,
		Kind:       string(c.Kind),
		IsCreature: c.Kind.isBeing(),
		IsFixture:  c.Kind == AuraCard,
		Tags:       c.Tags,
		Printed:    ability.Thing{Keywords: ability.Keywords(keywordsOf(c.Keywords...))},
	}
	numbers := &card.Printed.Numbers
	numbers[ability.Attack] = int32(c.Attack)
	numbers[ability.PrintedAttack] = int32(c.Attack)
	numbers[ability.Health] = int32(c.Health)
	numbers[ability.Price] = int32(c.Cost)
	card.Effects = make([]ability.Draft, 0, len(c.Effects))
	for i := range c.Effects {
		card.Effects = append(card.Effects, c.Effects[i].draft(c.Kind, deeds))
	}
	return card
}

func (from *Effect) draft(kind Kind, deeds []deedWord) ability.Draft {
	e := from.lookUp(kind, deeds)
	draft := ability.Draft{
		Parts:   &from.Parts,
		When:    vocabulary.Find(triggerWords, from.When).meaning(),
		Do:      e.deed.meaning(),
		Target:  e.target.meaning(e.thing),
		Amount:  cmp.Or(from.Amount, from.Attack),
		Health:  from.Health,
		Keyword: ability.Keywords(e.grants),
		Brings:  from.Card,
		Blanks:  from.blanks,
		Own:     &e,
	}
	if kind == SpellCard && from.When == OnPlay {
		draft.When.Text = ""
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
	c.countsPlays = c.book.Reads("played")
	for _, card := range c.set.AllIDs() {
		d := &c.defs[card]
		if d.script = c.book.Script(card); d.script == nil {
			continue
		}
		abilities := slices.DeleteFunc(d.on[whenActivated], func(e effect) bool { return e.Also })
		d.on = [moments][]effect{whenActivated: abilities}
		c.creates = c.creates || slices.ContainsFunc(d.Effects, func(e Effect) bool {
			return e.Do == Create || vocabulary.Find(c.deeds, e.Do).means.Custom != nil
		})
	}
	return err
}
