package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A lookup finds built-in cards, and keeps the first thing that the engine lacks.
type lookup struct {
	err error
}

func (l *lookup) lacks(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf(format, args...)
	}
}

// card returns a blank card for an unknown name.
func (l *lookup) card(name string) *card {
	c := findCard(name)
	if c == nil {
		l.lacks("no card is named %q", name)
		return &card{}
	}
	return c
}

func (l *lookup) cards(list []string) []*card {
	var cards []*card
	for _, name := range list {
		cards = append(cards, l.card(name))
	}
	return cards
}

// loadGame returns an error for a position that the engine cannot play.
func loadGame(p position, planted fault) (*game, error) {
	var l lookup
	g := &game{
		turn: cmp.Or(p.Turn, 1), phase: cmp.Or(p.Phase, mainPhase), clock: p.Clock, timeAdded: p.TimeAdded,
		sharedboard: l.cards(p.Sharedboard), random: newRandom(0), fault: planted,
	}
	g.north = g.loadSide(&l, "north", p.North)
	g.south = g.loadSide(&l, "south", p.South)
	g.active = g.sideNamed(cmp.Or(p.Active, "north"))
	if p.Outcome != nil {
		g.result = p.Outcome.Result
	}
	beforeBans := g.phase == choosePhase || g.phase == banPhase
	switch {
	case l.err != nil:
		return nil, l.err
	case g.active == nil:
		return nil, fmt.Errorf("no player is named %q", p.Active)
	case !beforeBans && g.phase != mulliganPhase && g.phase != mainPhase:
		return nil, fmt.Errorf("no phase is named %q", g.phase)
	case beforeBans && (len(g.north.offered) == 0 || len(g.south.offered) == 0):
		return nil, errors.New("each side must offer a card to ban")
	}
	return g, nil
}

func (g *game) loadSide(l *lookup, name string, p sidePosition) *side {
	s := &side{
		name: name, hero: noHero, energy: p.Energy, cheat: p.Cheat, heroUsed: p.HeroUsed, extensions: p.ExtensionsUsed,
		deck: l.cards(p.Deck), hand: l.cards(p.Hand), afterlife: l.cards(p.Afterlife),
		offered: l.cards(p.Offered), gone: l.cards(p.Gone),
	}
	if p.Hero != "" {
		s.hero = l.card(p.Hero)
	}
	if p.Heroic != "" {
		s.heroic = l.card(p.Heroic)
	}
	s.life = g.startingLife(s.hero)
	if p.Life != nil {
		s.life = *p.Life
	}
	if len(p.Lasting) > 0 {
		l.lacks("no card has a lasting effect")
	}
	for _, u := range p.Board {
		s.board = append(s.board, loadUnit(l, u))
	}
	return s
}

func loadUnit(l *lookup, p unitPosition) *unit {
	if p.Silenced || p.Token || p.Borrowed || len(p.Lasting) > 0 {
		l.lacks("%s has a mark that no card gives", p.Card)
	}
	for _, keyword := range p.Granted {
		if !slices.Contains([]string{guard, aerial, burrow}, keyword) {
			l.lacks("no keyword is named %q", keyword)
		}
	}
	return &unit{
		card: l.card(p.Card), damage: p.Damage, attackChange: p.AttackChange, healthChange: p.HealthChange,
		granted: p.Granted, fever: p.Fever, attacked: p.Attacked, surfaced: p.Surfaced, used: p.Used,
	}
}

// A description is what a request says of a card, less its effects.
type description struct {
	Name, Kind                 string
	Cost, Attack, Health, Life int
	Keywords                   []string
}

// contradicts reports whether a built-in card has this name and is otherwise different.
func (d description) contradicts() bool {
	c := findCard(d.Name)
	if c == nil {
		return false
	}
	sameNumbers := d.Cost == c.cost && d.Attack == c.attack && d.Health == c.health && d.Life == c.life
	return !sameNumbers || cmp.Or(d.Kind, being) != c.kind || !slices.Equal(d.Keywords, c.keywords)
}
