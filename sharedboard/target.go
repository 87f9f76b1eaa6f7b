package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// fits reports whether p's target is of the kind that a word asks for.
func (g *Game) fits(p core.Player, word *targetWord, t target) bool {
	if word.thing.isLaid() {
		return g.players[p].afterlife.Has(t.card) && g.fitsLaid(word, t.card)
	}
	c := g.aimedAt(p, t)
	if c == nil || !word.sides.Has(t.zone == ownBoard) {
		return false
	}
	if t.zone == enemyBoard {
		p = p.Opponent()
	}
	return word.includes(&g.players[p], c, 0)
}

func (g *Game) fitsLaid(word *targetWord, card cardset.ID) bool {
	return word.thing == aLaidCard || g.def(card).being
}

// includes reports whether a card on a side's board is of the kind that the word
// names. Source is the card that has the effect.
func (w *targetWord) includes(s *player, c *permanent, source serial) bool {
	return c.being == (w.thing == aBeing) && (w.fits == nil || w.fits(s, c, source))
}

func isOther(_ *player, c *permanent, source serial) bool { return c.serial != source }
func isHeroic(s *player, c *permanent, _ serial) bool     { return c.card == s.heroic }

// reaches reports whether an effect acts now on a card of a side that it can reach.
func (from *source) reaches(word *targetWord, s *player, c *permanent) bool {
	switch {
	case word.chosen:
		return c.serial == from.chosen
	case word.itself:
		return c.serial == from.serial
	}
	return word.includes(s, c, from.serial)
}

// aimedAt returns the card on a board at a target of p's, or nil.
func (g *Game) aimedAt(p core.Player, t target) *permanent {
	switch t.zone {
	case ownBoard:
		return g.players[p].at(t.place)
	case enemyBoard:
		return g.players[p.Opponent()].at(t.place)
	}
	return nil
}

// checkTarget checks what p has chosen for a word, which is nil if nothing is
// asked. Optional says that the card can be played where no target exists.
func (g *Game) checkTarget(p core.Player, word *targetWord, optional bool, t target) referee.Verdict {
	switch {
	case word == nil && t.zone != nowhere:
		return referee.Forbid("BOARD-R26", "the card takes no target")
	case word == nil, g.fits(p, word, t), optional && t.zone == nowhere && !g.hasTarget(p, word):
		return referee.Allow()
	}
	return referee.Forbid("BOARD-R26", "the card must name a target of the kind that it asks for")
}

func (g *Game) hasTarget(p core.Player, word *targetWord) bool {
	var room targetRoom
	return len(g.targets(room[:0], p, word)) > 0
}

// targetRoom holds the longest list of targets without an allocation.
type targetRoom [zones.PileCapacity]target

// targets returns all that fit a word in the empty buf.
func (g *Game) targets(buf []target, p core.Player, word *targetWord) []target {
	if word.thing.isLaid() {
		cards, seen := g.players[p].afterlife.Cards(), zones.Seen(0)
		for i, card := range cards {
			if g.fitsLaid(word, card) && !seen.Repeats(cards, i) {
				buf = append(buf, target{zone: byName, card: card})
			}
		}
		return buf
	}
	if word.sides.Has(true) {
		buf = word.appendTargets(buf, &g.players[p], ownBoard)
	}
	if word.sides.Has(false) {
		buf = word.appendTargets(buf, &g.players[p.Opponent()], enemyBoard)
	}
	return buf
}

func (w *targetWord) appendTargets(buf []target, s *player, z zone) []target {
	for place := range s.board() {
		if w.includes(s, &s.inPlay[place], 0) {
			buf = append(buf, target{zone: z, place: uint8(place)})
		}
	}
	return buf
}

// aim returns the source of effects that p has aimed at a target.
func (g *Game) aim(p core.Player, card cardset.ID, t target, rule core.RuleID) source {
	from := source{rule: rule, owner: p, card: card, named: t.card}
	if c := g.aimedAt(p, t); c != nil {
		from.chosen = c.serial
	}
	return from
}
