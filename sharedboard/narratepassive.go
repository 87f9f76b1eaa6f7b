package sharedboard

import (
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// The events of passive abilities. They retell, one source at a time, what passive.go has worked out at once.

// passivesByBeing returns what the passive abilities give each being.
func (g *Game) passivesByBeing() map[serial][]ability.Contribution {
	all := map[serial][]ability.Contribution{}
	g.eachBeing(func(p core.Player, place int, c *permanent) {
		all[c.serial] = g.abilities.Contributions(c.ref(p, place))
	})
	return all
}

// tellPassives is appraiseAll for a listener.
func (g *Game) tellPassives() {
	before := g.players
	g.appraiseAll()
	b, kept := g.ref.Log.Tracker.(*tracker)
	if !kept {
		return
	}
	after, applied := g.players, g.passivesByBeing()
	g.players = before
	g.eachBeing(func(p core.Player, place int, c *permanent) {
		r := c.ref(p, place)
		g.tellSources(r, b.applied[c.serial], applied[c.serial])
		g.tellAppraised(r, after[p].inPlay[place])
	})
	b.applied = applied
}

// tellSources takes away each source that has ceased to reach a being, and then adds each new one.
func (g *Game) tellSources(r ability.Ref, had, has []ability.Contribution) {
	applied := slices.Clone(had)
	for _, lost := range had {
		if !slices.ContainsFunc(has, lost.HasSourceOf) {
			applied = slices.DeleteFunc(applied, lost.HasSourceOf)
			g.tellSource(r, lost, applied, "Without {other}, {player}'s {card} is {n}/{m}")
		}
	}
	for _, gained := range has {
		if !slices.ContainsFunc(had, gained.HasSourceOf) {
			applied = append(applied, gained)
			g.tellSource(r, gained, applied, "With {other}, {player}'s {card} is {n}/{m}")
		}
	}
}

func (g *Game) tellSource(r ability.Ref, from ability.Contribution, applied []ability.Contribution, sentence string) {
	c := g.permanent(r)
	before := c.current()
	g.applyOnly(r, applied)
	if !reflect.DeepEqual(c.current(), before) {
		about := statFacts(r, c)
		about.Other = from.Card
		source := g.placeOf(from.Source.Side(), serial(from.Source.Serial()))
		g.ref.TellOf(from.Card, source, "BOARD-6.4", "passive", sentence+c.keywordsText(), about)
	}
}

// applyOnly gives a being what it has with just some of the passive abilities.
func (g *Game) applyOnly(r ability.Ref, applied []ability.Contribution) {
	p, place, c := r.Side(), r.Place(), g.permanent(r)
	attack := g.abilities.AttackBonus(p, place, ability.Bare)
	health := g.abilities.HealthBonus(p, place, ability.Bare)
	granted := g.abilities.Granted(p, place, ability.Bare)
	for _, from := range applied {
		attack += from.Attack
		health += from.Health
		granted |= from.Keywords
	}
	c.attack = max(0, g.attackWith(c, attack))
	c.health = max(0, g.healthWith(c, health))
	g.settleKeywords(r, c, g.keywordsWith(c, keywords(granted)))
}

// tellAppraised makes a being what it has been worked out to be, and tells that if its sources have not.
func (g *Game) tellAppraised(r ability.Ref, now permanent) {
	c := g.permanent(r)
	was := *c
	*c = now
	was.given, was.renewed = now.given, now.renewed // which no view has
	if was != now {
		g.ref.Tell("BOARD-R32", "passive", "{player}'s {card} is now {n}/{m}"+c.keywordsText(), statFacts(r, c))
	}
}

func statFacts(r ability.Ref, c *permanent) facts {
	return facts{Player: r.Side(), Card: c.card, N: c.attack, M: c.healthLeft(), At: referee.At(r.Side(), r.Place())}
}

func (c *permanent) keywordsText() (text string) {
	for _, keyword := range c.words() {
		text += ", " + string(keyword)
	}
	return text
}
