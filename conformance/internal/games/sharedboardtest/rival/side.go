package main

import "slices"

const (
	maxHand   = 10
	maxBeings = 8
	maxAuras  = 4
)

// A unit is a being or an aura on the board.
type unit struct {
	card                               *card
	damage, attackChange, healthChange int
	granted                            []string
	fever, attacked, surfaced          bool
	used                               []int
}

// A side is one player and all that they hold.
type side struct {
	name                                 string
	hero, heroic                         *card
	life, energy, cheat, extensions      int
	heroUsed                             []int
	board                                []*unit
	deck, hand, afterlife, offered, gone []*card

	// The cards that it has named so far for a ban, a mulligan or a trade.
	marked []*card
}

func (u *unit) has(keyword string) bool {
	return slices.Contains(u.card.keywords, keyword) || slices.Contains(u.granted, keyword)
}

func (s *side) beings() []*unit {
	isAura := func(u *unit) bool { return u.card.kind == aura }
	return slices.DeleteFunc(slices.Clone(s.board), isAura)
}

func (s *side) place(u *unit) int {
	return slices.Index(s.board, u) + 1
}

func (s *side) hasRoom(c *card) bool {
	beings := len(s.beings())
	if c.kind == aura {
		return len(s.board)-beings < maxAuras
	}
	return c.kind == spell || beings < maxBeings
}

// passives adds up what the side's other cards give to u.
func (s *side) passives(u *unit) (attack, health int) {
	for _, other := range s.board {
		if other != u {
			attack += other.card.allyAttack
			health += other.card.allyHealth
		}
	}
	return attack, health
}

func (s *side) attackOf(u *unit) int {
	bonus, _ := s.passives(u)
	return max(0, u.card.attack+u.attackChange+bonus)
}

func (s *side) healthLeft(u *unit) int {
	_, bonus := s.passives(u)
	return u.card.health + u.healthChange + bonus - u.damage
}

func (s *side) remove(u *unit) {
	s.board = without(s.board, u)
}

func (s *side) toAfterlife(c *card) {
	if c.kind != token {
		s.afterlife = append(s.afterlife, c)
	}
}

// toHand destroys the card if the hand is at the limit.
func (s *side) toHand(c *card, limit int) {
	if len(s.hand) >= limit {
		s.toAfterlife(c)
		return
	}
	s.hand = append(s.hand, c)
}

// unmarked is the hand less the marked cards.
func (s *side) unmarked() []*card {
	return without(s.hand, s.marked...)
}

// without returns a copy of list that lacks one occurrence of each item.
func without[T comparable](list []T, items ...T) []T {
	rest := slices.Clone(list)
	for _, item := range items {
		if i := slices.Index(rest, item); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}

func distinct[T comparable](list []T) []T {
	var once []T
	for _, item := range list {
		if !slices.Contains(once, item) {
			once = append(once, item)
		}
	}
	return once
}
