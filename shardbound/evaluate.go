package shardbound

import "github.com/duelrules/duelrules/core"

// The bots' judgement of a position. It is no rule, and its numbers come from trial.

const (
	heldWorth   = 400  // a card in the hand
	trapWorth   = 600  // a set trap
	bodyWorth   = 300  // a creature, before its stats
	usualStat   = 1200 // stands for those of a set creature that cannot be seen
	lowCore     = 2500 // below which Core counts double
	emptyDeck   = 3000
	choiceWorth = 300 // an effect that is about to get its target
)

// Evaluate returns how far p is ahead, for the bots of package sim. It reads only what p can
// see. A good creature is worth about 2000. The numbers may change between releases. It panics
// for anyone but North and South.
func (g *Game) Evaluate(p core.Player) int {
	own, enemy := g.survey(p, true), g.survey(p.Opponent(), false)
	lead := g.standing(p, &own, &enemy) - g.standing(p.Opponent(), &enemy, &own)
	if p == g.active { // so that a bot with nothing better to do goes on to the next phase
		lead += int(g.phase)
	}
	return lead + g.promise(p)
}

// A survey is one side's creatures, as far as they can be seen.
type survey struct {
	room  [maxPlaces]sighting
	count int
	// strongest is the most Power that could attack, and weakest the least that an attack must beat.
	strongest, weakest int
}

type sighting struct {
	power, guard int
	boost        int // the part of its Power that ends with the turn
	attacks      bool
}

func (s *survey) all() []sighting { return s.room[:s.count] }

func (g *Game) survey(p core.Player, seesSet bool) (s survey) {
	b := &g.binders[p]
	for _, place := range b.occupied.List() {
		c := &b.field[place]
		seen := sighting{power: usualStat, guard: usualStat}
		if seesSet || c.stance != FaceDown {
			seen = sighting{int(g.power(c)), g.def(c.card).Guard, int(c.turnChange), c.stance == AttackPosition}
		}
		s.strongest = max(s.strongest, seen.power-seen.boost)
		if s.count == 0 || seen.resistance() < s.weakest {
			s.weakest = seen.resistance()
		}
		s.room[s.count] = seen
		s.count++
	}
	return s
}

func (s sighting) resistance() int {
	if s.attacks {
		return s.power
	}
	return s.guard
}

func (g *Game) standing(p core.Player, own, enemy *survey) int {
	b := &g.binders[p]
	total := int(b.core+min(b.core, lowCore))/2 + b.hand.Len()*heldWorth + b.trapped().Count()*trapWorth
	if b.deck.Len() == 0 {
		total -= emptyDeck
	}
	hasBattleAhead := p == g.active && g.phase != EndPhase && g.turn > 1
	for _, c := range own.all() {
		worth := creatureWorth(c.power-c.boost, c.guard)
		total += worth
		beatsSomething := c.attacks && c.power > enemy.weakest
		switch {
		case beatsSomething && hasBattleAhead:
			total += worth / 4
		case c.resistance() >= enemy.strongest:
		case c.attacks:
			total -= worth/4 + (enemy.strongest-c.power)/2
		default:
			total -= worth / 4
		}
	}
	return total
}

func creatureWorth(power, guard int) int { return bodyWorth + max(power, guard*2/3) }

// promise returns what p is about to gain from a choice that has begun.
func (g *Game) promise(p core.Player) int {
	if g.pending.size == 0 || g.pending.top().player != p {
		return 0
	}
	switch g.pending.top().kind {
	case onSummon, resolving:
		return choiceWorth
	case fusing:
		d := g.def(g.fusion.creature)
		spent := 1 + len(d.recipe) - len(g.fusion.picked.cards())
		return creatureWorth(d.Power, d.Guard) - spent*heldWorth
	}
	return 0
}
