package wyrdstonetest

import (
	"cmp"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A round is two turns that have each ended with a scroll. Whenever creatures strike, one that
// has stood through it has struck.
type round struct {
	first, second shown
}

// round returns the one that a step ends, if it has been shown and no card can have weakened a strike.
func (s shown) round() (r round, isKnown bool) {
	first := *s.Step
	first.Played, first.After = s.Previous, s.Before
	r = round{readStep(&first), s}
	weakens := func(a act) bool {
		return a.Do == wyrdstone.Stun || a.Do == wyrdstone.Transform || a.Do == wyrdstone.Summon || a.Amount < 0 &&
			a.Do != wyrdstone.ChangeEnergy
	}
	for _, turn := range []shown{r.first, r.second} {
		isShown := turn.Before.Has("*."+laneCards, "*.lanes.*.attack_change", "*.lanes.*.effects", "*.health")
		if !turn.Is("summon", "cast") || !turn.passesTurn() || !isShown || slices.ContainsFunc(turn.acts(), weakens) {
			return r, false
		}
	}
	isWhole := len(s.Turn) == 0 && s.After.Has("*."+laneCards, "*.health")
	return r, isWhole && !s.AnyCardHas(strikeWords+" do:prevent do:cap do:grant")
}

// stood returns what was in a lane as the round began, and whether that has been there throughout.
// A lane into which a creature was summoned has not.
func (r round) stood(p core.Player, lane int) (c wyrdstone.Creature, hasStood bool) {
	c = blame.ItemAt(r.first.before.Side(p).Lanes, lane)
	for _, turn := range []shown{r.first, r.second} {
		if blame.ItemAt(turn.after.Side(p).Lanes, lane).Card != c.Card || turn.Player == p && laneOf(turn.Move) == lane {
			return c, false
		}
	}
	return c, true
}

// hasLostAny reports whether a creature of a side has left, after which a reading may close up its lanes.
func (r round) hasLostAny(p core.Player) bool {
	summoned := 0
	for _, turn := range []shown{r.first, r.second} {
		if turn.Player == p && turn.Is("summon") {
			summoned++
		}
	}
	before, after := cardsIn(r.first.before.Side(p).Lanes), cardsIn(r.second.after.Side(p).Lanes)
	return len(property.Census(after)) < len(property.Census(before))+summoned
}

// unstruck returns, for one way in which lanes face each other, the damage that a mage has been
// spared, and whether a creature of theirs has outlived a strike that kills it.
func (r round) unstruck(p core.Player, facing func(lane int) int) (spared int, hasOutlived bool) {
	for i := range r.first.before.Side(p.Opponent()).Lanes {
		striker, hasStood := r.stood(p.Opponent(), i+1)
		target, isSameTarget := r.stood(p, facing(i+1))
		card := r.first.card(striker.Card)
		isReady := len(striker.Effects) == 0 && !slices.Contains(card.Keywords, wyrdstone.NoAttack)
		switch attack := max(0, card.Attack+striker.AttackChange); {
		case !hasStood || !isSameTarget || !isReady:
		case target.Card == "":
			spared += attack
		case attack >= r.first.card(target.Card).Health:
			hasOutlived = true
		}
	}
	for _, turn := range []shown{r.first, r.second} {
		healing, isBounded := turn.most(p, wyrdstone.Heal)
		if !isBounded {
			return 0, hasOutlived
		}
		spared -= healing
	}
	lost := r.first.before.Side(p).Health.Or(0) - r.second.after.Side(p).Health.Or(0)
	return spared - lost, hasOutlived
}

// neverStruck finds a round in which a mage, or else a creature, has escaped a strike however the lanes face.
func neverStruck(isOfMage bool) func(shown, core.Player) string {
	return func(s shown, p core.Player) string {
		r, isKnown := s.round()
		if !isKnown || r.hasLostAny(core.North) || r.hasLostAny(core.South) {
			return ""
		}
		lanes := cmp.Or(blame.OptionsOf[wyrdstone.Options](s.Setup).Lanes, 6)
		spared, hasOutlived := r.unstruck(p, func(lane int) int { return lane })
		mirroredSpared, mirroredHasOutlived := r.unstruck(p, func(lane int) int { return lanes + 1 - lane })
		if mirroredSpared <= 0 && !mirroredHasOutlived {
			return ""
		}
		if isOfMage {
			return invariant.If(spared > 0, "In a whole round, %v loses %d less than the creatures that nothing faces strike for.", p, spared)
		}
		return invariant.If(hasOutlived, "A creature of %v's outlives a whole round, facing one whose strike kills it.", p)
	}
}
