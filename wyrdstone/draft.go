package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
)

// The cards and their words, in the terms of package ability.

var language = &ability.Language{
	Creature:      string(CreatureCard),
	Player:        "mage",
	Zone:          "lanes",
	Kinds:         ability.AsWords(CreatureCard, SpellCard),
	CreatureKinds: ability.AsWords(creatureKinds...),
	Keywords:      ability.AsWords(vocabulary.Words(keywordWords, nil)...),
	Elements:      ability.AsWords(groups[:]...),
	Targets:       ability.Meanings(targetWords, (*targetWord).meaning),
	Stats:         stats,
	States:        states,
	Lacks:         []string{"mode", "optional", "also", "picks", "min_picks", "attached"},
	PositionKeys:  []string{"lasting"},
	Rules:         ability.Rules{Chance: "WYRD-R27", Damage: "WYRD-R29", Lasting: "WYRD-R30", Trigger: "WYRD-R31"},
}

var scriptMoments = [moments]ability.Moments{
	whenPlayed:        ability.Played,
	whenSummoned:      ability.Summoned,
	whenDead:          ability.Died,
	atTurnStart:       ability.TurnStart,
	whenAllyDies:      ability.AllyDied,
	whenEnemyDies:     ability.EnemyDied,
	whenEnergyChanges: ability.EnergyChange,
	atSetup:           ability.Setup,
}

var sortsOf = [things]ability.Sorts{aCreature: ability.Creature, aMage: ability.Player, aLane: ability.Vacancy}

func (w *triggerWord) meaning() ability.Trigger {
	if w.means.Scripted {
		return w.means
	}
	means := ability.Trigger{Name: string(w.name), Text: w.text, Moments: scriptMoments[w.moment]}
	if w.moment == whenAllyDies || w.moment == whenEnemyDies {
		means.Subject = ability.Creature
	}
	return means
}

// sorts returns what the deed can act on in play.
func (w *deedWord) sorts() ability.Sorts {
	sorts := w.on
	for _, t := range [...]thing{aCreature, aMage} {
		if w.does[t] != nil {
			sorts |= sortsOf[t]
		}
	}
	return sorts
}

func (w *deedWord) meaning() ability.Deed {
	return ability.Deed{
		Name:     string(w.name),
		Text:     w.text,
		Modifies: w.modifies,
		On:       w.on,
		ActsOn:   w.sorts(),
		HasCode:  w.on == 0,
		Brings:   w.brings,
		Custom:   w.custom,
		Scripted: w.scripted,
	}
}

func (w *targetWord) meaning() ability.Target {
	means := w.means
	means.Name = string(w.name)
	means.Text = w.text
	means.Again = "that creature"
	means.Sorts |= sortsOf[w.thing]
	means.Sides = w.sides
	means.Chosen = w.chosen
	return means
}

func flagsOf(keywords ...Keyword) ability.Keywords {
	return ability.Flags(vocabulary.Words(keywordWords, nil), keywords...)
}

func (c *Card) draft(deeds []deedWord) ability.Card {
	card := ability.Card{
		Name:       c.Name,
		Kind:       string(c.Kind),
		Element:    string(c.Element),
		IsCreature: c.Kind.isCreature(),
		Tags:       c.Tags,
		Printed:    ability.Thing{Keywords: flagsOf(c.Keywords...)},
	}
	card.Scripted = card.Printed.Keywords&^first != 0
	costs := c.Costs.list()
	numbers := &card.Printed.Numbers
	numbers[ability.Attack] = int32(c.Attack)
	numbers[ability.PrintedAttack] = int32(c.Attack)
	numbers[ability.Health] = int32(c.Health)
	numbers[ability.Price] = int32(max(c.Cost, slices.Max(costs[:])))
	card.Effects = make([]ability.Draft, 0, len(c.Effects))
	for i := range c.Effects {
		card.Effects = append(card.Effects, c.Effects[i].draft(deeds))
	}
	return card
}

func (from *Effect) draft(deeds []deedWord) ability.Draft {
	e := from.lookUp(deeds)
	draft := ability.Draft{
		Parts:   &from.Parts,
		When:    e.trigger.meaning(),
		Do:      e.deed.meaning(),
		Target:  e.target.meaning(),
		Amount:  from.Amount,
		Keyword: flagsOf(from.Keyword),
		Brings:  from.Card,
		Blanks:  from.blanks,
		Own:     &e,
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
	if c.book == nil {
		return err
	}
	for _, card := range c.set.AllIDs() {
		if script := c.book.Script(card); script != nil {
			c.defs[card].takeScript(script)
		}
	}
	c.markBringers()
	return nil
}

func (d *definition) takeScript(script *ability.Script) {
	d.script = script
	d.needsTable = true
	d.on = [moments][]effect{}
	d.moments = 0
	for when, means := range scriptMoments {
		if script.At(means, 0) != 0 {
			d.moments = d.moments.With(moment(when))
		}
	}
}

// markBringers has each plain card need a table if it can bring one that does.
func (c *Cards) markBringers() {
	bringers := map[cardset.ID][]cardset.ID{}
	var marked []cardset.ID
	for _, card := range c.set.AllIDs() {
		for _, e := range slices.Concat(c.defs[card].on[:]...) {
			bringers[e.brings] = append(bringers[e.brings], card)
		}
		if c.defs[card].needsTable {
			marked = append(marked, card)
		}
	}
	for i := 0; i < len(marked); i++ {
		for _, card := range bringers[marked[i]] {
			if d := &c.defs[card]; !d.needsTable {
				d.needsTable = true
				marked = append(marked, card)
			}
		}
	}
}
