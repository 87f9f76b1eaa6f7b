package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
)

// A player is one side of the game. Places count from 0 here, and from 1 in text.
type player struct {
	life, energy, cheat         int32
	hero, heroic                cardset.ID
	heroUsed                    numbers // abilities
	picked                      numbers // cards of the hand, to be replaced or traded
	extensionsUsed              uint8
	deckedOut                   bool
	beings, auras               uint8 // how many are in play
	inPlay                      [maxBeings + maxAuras]permanent
	offered                     [maxOffered]cardset.ID // from the front; the rest are None
	hand, deck, afterlife, gone zones.Pile
	memory                      zones.Memory
}

// A permanent is a being or an aura on the board.
type permanent struct {
	serial                             serial
	card                               cardset.ID
	used                               numbers // abilities, this turn
	damage, attackChange, healthChange int32
	granted                            keywords
	fever, attacked, surfaced          bool
	marks                              marks

	// These are as its card is printed; activates says that it has an activated ability.
	being, activates bool

	// These are worked out by applyPassives. An aura has attack 0 and health 1.
	keywords
	// given are its keywords with those that it has used up, and renewed those of them that
	// lasting effects have given since.
	given, renewed keywords
	attack, health int32
}

// marks are a set of what else can have happened to a being.
type marks uint8

const (
	attackedTwice marks = 1 << iota // this turn
	unshielded
	silenced
	created  // by an effect, so that it is no card of anyone's
	borrowed // from the other side, whose card it is
	doomed   // destroyed outright, whatever its health
	// justSilenced lasts until the effect is done.
	justSilenced
)

func (m marks) has(one marks) bool { return m&one != 0 }

// text returns the card whose abilities it has: None once it is silenced (BOARD-R38).
func (c *permanent) text() cardset.ID {
	if c.marks.has(silenced) {
		return cardset.None
	}
	return c.card
}

// owner returns whose card it is, given its controller.
func (c *permanent) owner(controller core.Player) core.Player {
	if c.marks.has(borrowed) {
		return controller.Opponent()
	}
	return controller
}

// A serial tells a card on the board from any other, as places shift. None has 0.
type serial uint32

type numbers = zones.Numbers

// board returns the side's beings and auras, oldest first.
func (s *player) board() []permanent { return s.inPlay[:s.beings+s.auras] }

// at returns the card in a place, or nil.
func (s *player) at(place uint8) *permanent {
	if board := s.board(); int(place) < len(board) {
		return &board[place]
	}
	return nil
}

func (c *permanent) healthLeft() int32 { return max(0, c.health-c.damage) }

func (s *player) checkRoom(d *definition) referee.Verdict {
	switch {
	case s.beings == maxBeings && d.being:
		return referee.Forbid("BOARD-5.1", "the player has 8 beings already")
	case s.auras == maxAuras && d.aura:
		return referee.Forbid("BOARD-5.2", "the player has 4 auras already")
	}
	return referee.Allow()
}

// enter puts a card on p's board, which has room, as printed (BOARD-R28). The caller
// applies passives.
func (g *Game) enter(p core.Player, card cardset.ID) ability.Ref {
	g.serials++
	if g.def(card).being {
		g.abilities.Note(ability.TurnArrivals, p, card)
	}
	return g.put(p, g.printed(g.serials, card))
}

// printed returns a card as it enters the board. A being has Battle Fever (BOARD-5.3).
func (g *Game) printed(s serial, card cardset.ID) permanent {
	d := g.def(card)
	c := permanent{serial: s, card: card, being: d.being, fever: d.being, health: 1}
	c.activates = len(d.abilities) > 0
	if d.being {
		c.attack, c.health = int32(d.Attack), int32(d.Health)
		c.keywords, c.given = d.keywords, d.keywords
	}
	return c
}

// put makes a card the newest of p's board.
func (g *Game) put(p core.Player, c permanent) ability.Ref {
	s := &g.players[p]
	place := len(s.board())
	s.inPlay[place] = c
	if c.being {
		s.beings++
	} else {
		s.auras++
	}
	r := c.ref(p, place)
	g.abilities.Enter(r)
	return r
}

func (c *permanent) ref(p core.Player, place int) ability.Ref {
	sort := ability.Fixture
	if c.being {
		sort = ability.Creature
	}
	r := ability.PlaceRef(sort, p, place, c.card, uint32(c.serial))
	if c.marks.has(silenced) {
		return r.Silenced()
	}
	return r
}

// permanent returns a card of a board.
func (g *Game) permanent(r ability.Ref) *permanent { return &g.players[r.Side()].inPlay[r.Place()] }

// leave takes a card out of play.
func (g *Game) leave(r ability.Ref) {
	g.abilities.Leave(r)
	g.closeUp(r.Side(), r.Place())
}

// closeUp moves the cards that come after an emptied place of p's down by one.
func (g *Game) closeUp(p core.Player, place int) {
	s := &g.players[p]
	board := s.board()
	if board[place].being {
		s.beings--
	} else {
		s.auras--
	}
	copy(board[place:], board[place+1:])
	g.abilities.CloseUp(p, place)
}

func (s *player) pile(pile ability.Pile) *zones.Pile {
	switch pile {
	case ability.Hand:
		return &s.hand
	case ability.Deck:
		return &s.deck
	case ability.Gone:
		return &s.gone
	}
	return &s.afterlife
}

// lay puts a card in p's Afterlife, unless its mechanic keeps it out (BOARD-5.6, 5.7).
func (g *Game) lay(p core.Player, card cardset.ID, rule core.RuleID) {
	if s := &g.players[p]; !g.abilities.HasRoom(p, &s.gone) || !g.abilities.HasRoom(p, &s.afterlife) {
		return
	}
	if s := &g.players[p]; g.def(card).keywords.has(fleeting) {
		s.gone.Push(card)
		g.ref.Tell("BOARD-5.7", "gone", "{card} is fleeting, and leaves the game", facts{Player: p, Card: card})
	} else {
		s.afterlife.Push(card)
		g.ref.Tell(rule, "afterlife", "{card} goes to {player}'s Afterlife", facts{Player: p, Card: card})
	}
}

// accept puts a card in the hand, and reports whether there was room (BOARD-3.5).
func (s *player) accept(card cardset.ID) bool {
	if hand := &s.hand; hand.Len() < handLimit {
		hand.Push(card)
		return true
	}
	return false
}

// overflow destroys a card for which p's hand has no room (BOARD-3.5, R18).
func (g *Game) overflow(p core.Player, card cardset.ID, rule core.RuleID) {
	g.ref.Tell(rule, "overflow", "{player}'s hand is full, so {card} is destroyed", facts{Player: p, Card: card})
	g.lay(p, card, "BOARD-5.6")
}

// take puts a card in p's hand or else destroys it, and reports whether there was room.
func (g *Game) take(p core.Player, card cardset.ID, rule core.RuleID) bool {
	fits := g.players[p].accept(card)
	if !fits {
		g.overflow(p, card, rule)
	}
	return fits
}

// draw draws cards. The caller checks for a winner.
func (g *Game) draw(p core.Player, count int, rule core.RuleID) {
	s := &g.players[p]
	for range count {
		if s.deck.Len() == 0 {
			s.deckedOut = true
			return
		}
		card, seats := s.deck.Pop(), zones.Seats(0)
		if s.memory.KnowsDeck() {
			seats = s.memory.TakeFromDeck(s.deck.Len())
		}
		if g.take(p, card, "BOARD-3.5") {
			s.memory.Gain(p, card, seats)
			g.ref.Confide(rule, "draw", "{player} draws {card}", "{player} draws a card", facts{Player: p, Card: card})
		}
	}
}

// hurt takes life from p. The caller checks for a winner.
func (g *Game) hurt(p core.Player, amount int32, rule core.RuleID) {
	s := &g.players[p]
	s.life = limit.Add(s.life, -amount)
	if g.options.LifeStopsAtZero { // BOARD-R20
		s.life = max(0, s.life)
	}
	g.ref.Tell(rule, "damage", "{player} takes {n} and has {m} life left",
		facts{Player: p, N: amount, M: s.life, At: referee.AtPlayer(p)})
}

// wound damages a being that has no Shield. The caller checks for deaths.
func (g *Game) wound(p core.Player, c *permanent, amount int32, rule core.RuleID) {
	c.damage = limit.Add(c.damage, amount)
	g.noteHealth(p, c)
	g.tellWound(p, c, amount, rule)
}

func (g *Game) breakShield(r ability.Ref) {
	c := g.permanent(r)
	c.marks |= unshielded
	c.keywords &^= shield
	g.useUp(r, shield)
	g.ref.Tell("BOARD-R36", "shield", "{player}'s {card} loses its Shield, and takes no damage",
		facts{Player: r.Side(), Card: c.card, At: referee.At(r.Side(), r.Place())})
}

// isToken reports whether a being leaves no card behind (BOARD-R38).
func (g *Game) isToken(c *permanent) bool {
	return c.marks.has(created) || g.def(c.card).Kind == TokenCard
}

// fullLife returns the life of a side's hero (BOARD-1.3).
func (g *Game) fullLife(s *player) int32 {
	if s.hero == cardset.None {
		return plainLife
	}
	return int32(g.def(s.hero).Life)
}

// mostLife returns the life above which no effect takes a side (BOARD-R20).
func (g *Game) mostLife(s *player) int32 {
	if g.options.HealingUncapped {
		return limit.Sum
	}
	return g.fullLife(s)
}

func (g *Game) checkForWinner() {
	north, south := &g.players[core.North], &g.players[core.South]
	if north.deckedOut || south.deckedOut {
		g.ref.Judge(g.active, north.deckedOut, south.deckedOut, "BOARD-1.5", "BOARD-R20", "out of cards to draw")
	} else if min(north.life, south.life) <= 0 {
		g.ref.Judge(g.active, north.life <= 0, south.life <= 0, "BOARD-1.4", "BOARD-R20", "out of life")
	}
}

func (g *Game) gainCheat(p core.Player, amount int32, rule core.RuleID) {
	g.players[p].cheat = limit.Add(g.players[p].cheat, amount)
	g.ref.Tell(rule, "cheat", "{player} gains Cheat {n}", facts{Player: p, N: amount})
}

func (g *Game) mend(p core.Player, c *permanent, amount int32, rule core.RuleID) {
	amount = min(amount, c.damage)
	if amount > 0 {
		c.damage -= amount
		g.ref.Tell(rule, "mend", "{player}'s {card} regains {n} and has {m} health",
			facts{Player: p, Card: c.card, N: amount, M: c.healthLeft()})
	}
}
