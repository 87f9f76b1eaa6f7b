package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/limit"
)

// The game as the scripts of its cards read and change it.

// A board implements ability.Board.
type board struct{ *Game }

func (g *Game) layTable() {
	if g.cards.book != nil {
		g.abilities = g.cards.book.NewTable(board{g}, &g.ref)
	}
}

// dropIdleTable spares a game its table unless one of its cards has a script.
func (g *Game) dropIdleTable() {
	if g.abilities == nil || !g.abilities.IsIdle() {
		return
	}
	cards := slices.Clone(g.shared[:])
	for p := range g.players {
		s := &g.players[p]
		cards = slices.Concat(cards, s.hand.Cards(), s.deck.Cards(), s.afterlife.Cards(), s.offered[:], []cardset.ID{s.hero})
		for _, c := range s.board() {
			cards = append(cards, c.card)
		}
	}
	if !slices.ContainsFunc(cards, func(card cardset.ID) bool { return g.def(card).script != nil }) {
		g.abilities = nil
	}
}

// refAt returns the card in a place of p's.
func (g *Game) refAt(p core.Player, place int) ability.Ref {
	board := g.players[p].board()
	c := &board[place]
	r := ability.Ref{Sort: ability.Fixture, Side: p, Place: int8(place), Card: c.card, Serial: uint32(c.serial)}
	if !c.being {
		return r
	}
	r.Sort = ability.Creature
	r.Mute = c.marks.has(silenced)
	for i := range place {
		if board[i].being {
			r.Lane++
		}
	}
	return r
}

// refOf returns p's card that has a serial, or p if there is none.
func (g *Game) refOf(p core.Player, wanted serial) ability.Ref {
	for place := range g.players[p].board() {
		if g.players[p].inPlay[place].serial == wanted {
			return g.refAt(p, place)
		}
	}
	return ability.PlayerRef(p)
}

func (b board) Active() core.Player                     { return b.active }
func (b board) Places(p core.Player) int                { return len(b.players[p].board()) }
func (b board) At(p core.Player, place int) ability.Ref { return b.refAt(p, place) }
func (b board) Settle()                                 { b.checkDeaths() }
func (b board) Done(ability.Use)                        {}

func (b board) Equipment(p core.Player) []cardset.ID {
	if hero := b.players[p].hero; b.def(hero).script != nil {
		return []cardset.ID{hero}
	}
	return nil
}

func (b board) Pile(p core.Player, pile ability.Pile) []cardset.ID {
	return b.players[p].pile(pile).Cards()
}

// Wait gives a script's trigger its turn among the others (BOARD-R35).
func (b board) Wait(u ability.Use) {
	b.abilities.Enqueue(u)
	if !b.ref.Over() {
		b.triggers = append(b.triggers, trigger{when: whenScripted})
	}
}

func (g *Game) performNext() {
	u := g.abilities.Queue[0]
	g.abilities.Queue = g.abilities.Queue[1:]
	g.abilities.Perform(&u)
}

func (b board) Look(r ability.Ref, thing ability.Thing, sight ability.Sight) ability.Thing {
	switch r.Sort {
	case ability.Player:
		thing = b.lookAtPlayer(r.Side)
	case ability.Creature:
		b.lookAtBeing(r, &thing, sight)
	}
	if thing.Numbers[ability.Wounds] > 0 {
		thing.States |= isDamaged
	}
	if r.Side == b.active {
		thing.States |= isActive
	}
	return thing
}

func (g *Game) lookAtPlayer(p core.Player) (thing ability.Thing) {
	s := &g.players[p]
	thing.Numbers[ability.Health] = max(0, s.life)
	thing.Numbers[ability.Wounds] = max(0, limit.Add(g.fullLife(s), -s.life))
	thing.Numbers[energySlot] = s.energy
	if p == g.active {
		thing.Numbers[playedSlot] = g.played
	}
	return thing
}

func (g *Game) lookAtBeing(r ability.Ref, thing *ability.Thing, sight ability.Sight) {
	s := &g.players[r.Side]
	c := s.inPlay[r.Place]
	if sight != ability.Whole {
		bare := g.scriptedAppraisal(r, ability.Bare)
		c.keywords = bare.keywords
		if sight != ability.WithStats {
			c.attack = max(0, limit.Clamp(bare.attack))
			thing.Deficit = c.attack - limit.Clamp(bare.attack)
		}
		if sight == ability.Bare {
			c.health = max(0, limit.Clamp(bare.health))
		}
	}
	thing.Numbers[ability.Attack] = c.attack
	thing.Numbers[ability.Health] = c.healthLeft()
	thing.Numbers[ability.Wounds] = min(c.damage, max(1, c.health))
	thing.Keywords = ability.Keywords(c.keywords)
	if c.card == s.heroic {
		thing.States |= isHeroicBeing
	}
	if g.abilities.IsUnder(r, ability.Stun) {
		thing.States |= isStunned
	}
}

// scriptedAppraisal returns what a being has before the passive abilities that need no script.
func (g *Game) scriptedAppraisal(r ability.Ref, sight ability.Sight) appraisal {
	c := &g.players[r.Side].inPlay[r.Place]
	d := g.def(c.card)
	sum := appraisal{
		attack:   g.abilities.Attack(r, d.Attack, sight) + int64(c.attackChange),
		health:   int64(d.Health) + int64(c.healthChange) + g.abilities.HealthBonus(r, sight),
		keywords: g.def(c.text()).keywords.with(c.granted).with(keywords(g.abilities.Granted(r, sight))),
	}
	if g.abilities.IsUnder(r, ability.Stun) {
		sum.keywords = sum.keywords.with(noAttack)
	}
	if c.marks.has(unshielded) {
		sum.keywords &^= shield
	}
	return sum
}

// applyScripts appraises once each for health, attack and keywords, as these may rest on the
// stats of any being (BOARD-R32).
func (g *Game) applyScripts() {
	before := g.players
	for range 3 {
		g.appraiseAll()
	}
	for _, p := range [...]core.Player{g.active, g.active.Opponent()} {
		for place, c := range g.players[p].board() {
			if c != before[p].inPlay[place] && c.being {
				g.tellAppraised(p, place)
			}
		}
	}
}

func (b board) Do(a ability.Act) {
	e := *a.Own.(*effect)
	e.Amount, e.Attack, e.Health = int(a.Amount), int(a.Amount), int(a.Health)
	switch a.On.Sort {
	case ability.Creature:
		e.thing = aBeing
	case ability.Fixture:
		e.thing = anAura
	case ability.Player:
		e.thing = aPlayer
	}
	if do := e.deed.does[e.thing]; do != nil && (a.On.Pile != 0 || a.On.Sort != ability.Loose) {
		do(b.Game, act{&e, a.Rule, a.On.Side, a.On.Card, int(a.On.Place), &a})
	}
}

func (b board) Harm(victim ability.Ref, amount int32, rule core.RuleID) int32 {
	if victim.Sort == ability.Player {
		b.hurt(victim.Side, amount, rule)
		return amount
	}
	c := &b.players[victim.Side].inPlay[victim.Place]
	wasShielded := c.has(shield)
	b.wound(victim.Side, c, amount, rule)
	if wasShielded {
		return 0
	}
	return amount
}
