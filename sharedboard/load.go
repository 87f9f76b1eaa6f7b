package sharedboard

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Load builds a game at a position; nil cards mean the samples. A name that no card has
// may be a stat line, such as "3/2", which stands for a plain being. An error names
// the field at fault, and wraps a *core.Refusal if a rule makes it impossible.
func Load(cards *Cards, options Options, at Position) (*Game, error) {
	return loadAny(cards, options, at, false)
}

// loadAny is Load for a position that may, if it is open, have cards that are not known.
func loadAny(cards *Cards, options Options, at Position, isOpen bool) (*Game, error) {
	g, err := load(cards, options, at, isOpen)
	if question.LacksStatLine(err) {
		return loadStatLines(orSamples(cards), options, at, isOpen)
	}
	return g, err
}

func load(cards *Cards, options Options, at Position, isOpen bool) (*Game, error) {
	settings, err := options.resolved()
	if err != nil {
		return nil, err
	}
	g := newGame(orSamples(cards), settings)
	g.ref.DeckLeftOut = [...]bool{at.North.Deck == nil && at.Actions == 0, at.South.Deck == nil && at.Actions == 0}
	if isOpen {
		g.ref.Unknown.Expect()
	}
	if err := g.loadZones(&at); err != nil {
		return nil, err
	}
	err = mistake.First(
		mistake.At(g.checkCardCount(core.North, len(at.North.Deck)), "position", "north"),
		mistake.At(g.checkCardCount(core.South, len(at.South.Deck)), "position", "south"),
	)
	if err == nil {
		err = g.finishLoading(&at.Pending)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

// loadZones is the first step of loading a new game. Counting the cards is the second.
func (g *Game) loadZones(at *Position) error {
	return mistake.At(mistake.First(
		g.ref.Resume(at.Active, at.Outcome, at.Chance, at.Actions),
		g.loadTurn(at),
		mistake.At(g.loadSide(core.North, &at.North), "north"),
		mistake.At(g.loadSide(core.South, &at.South), "south"),
	), "position")
}

// finishLoading is the last.
func (g *Game) finishLoading(pending *Pending) error {
	g.appraiseAll()
	return mistake.At(mistake.First(
		mistake.At(g.checkAlive(core.North), "north"),
		mistake.At(g.checkAlive(core.South), "south"),
		mistake.At(g.loadPending(pending), "pending"),
	), "position")
}

var (
	pileZone    = referee.Zone[Kind]{Rule: "BOARD-1.1", Name: "a deck or a pile", Kinds: deckKinds}
	handZone    = referee.Zone[Kind]{Rule: "BOARD-3.5", Name: "a hand", Kinds: deckKinds, Size: handLimit, Hidden: true}
	deckZone    = referee.Zone[Kind]{Rule: pileZone.Rule, Name: pileZone.Name, Kinds: deckKinds, Hidden: true}
	sharedZone  = referee.Zone[Kind]{Rule: "BOARD-R7", Name: "the Sharedboard", Kinds: deckKinds, Size: maxShared}
	offeredZone = referee.Zone[Kind]{
		Rule:  "BOARD-R6",
		Name:  "a side's Sharedboard cards",
		Kinds: deckKinds,
		Size:  maxOffered,
	}
	boardZone  = referee.Zone[Kind]{Rule: "BOARD-R19", Name: "a place on the board", Kinds: boardKinds}
	heroZone   = referee.Zone[Kind]{Rule: "BOARD-1.1", Name: "the hero's place", Kinds: []Kind{HeroCard}}
	heroicZone = referee.Zone[Kind]{Rule: "BOARD-R9", Name: "the Heroic being's place", Kinds: []Kind{BeingCard}}
)

func (g *Game) loadTurn(at *Position) error {
	var room [maxShared]cardset.ID
	find := g.finder()
	copy(g.shared[:], find.Append(room[:0], "sharedboard", at.Sharedboard, sharedZone))
	at.Turn = cmp.Or(at.Turn, 1)
	g.turn = int32(at.Turn)
	g.active = at.Active
	g.phase = at.Phase
	g.clock = int32(at.Clock)
	g.timeAdded = int32(at.TimeAdded)
	g.played = int32(at.Played)
	var impossible error
	beforeBans := at.Phase == ChoosePhase || at.Phase == BanPhase
	offersFit := beforeBans == (len(at.North.Offered) > 0) && beforeBans == (len(at.South.Offered) > 0)
	switch {
	case at.Phase != MainPhase && (at.Turn > 1 || at.Clock != 0 || at.TimeAdded != 0):
		impossible = referee.Impossible("BOARD-2.3", "the set-up comes before turn 1 and its clock")
	case at.Phase == ChoosePhase && g.options.WinnerStarts:
		impossible = referee.Impossible("BOARD-R1", "with the option winner_starts nobody chooses")
	case !offersFit, beforeBans && len(at.Sharedboard) > 0:
		impossible = referee.Impossible("BOARD-2.2",
			"until the bans, and only then, both sides have offered cards; the Sharedboard comes after")
	case at.Clock >= turnSeconds+at.TimeAdded && !g.ref.Over():
		impossible = referee.ImpossibleAt("clock", "BOARD-3.6", "the turn's time has run out")
	}
	return mistake.First(
		find.Err(),
		mistake.Range("turn", at.Turn, 1, limit.Sum),
		mistake.At(phaseNames.Check(at.Phase), "phase"),
		mistake.Range("time_added", at.TimeAdded, 0, maxExtensions*limit.Stat),
		mistake.Range("clock", at.Clock, 0, limit.Sum),
		mistake.Range("played", at.Played, 0, limit.Actions+1),
		impossible,
	)
}

// checkCardCount checks the number of p's cards, with those that p can still gain: the shared,
// and the opponent's offered. It is also what keeps every pile within its capacity. Once cards can
// have been created, lay does that. The deck's size is given, as a pile holds only so many.
func (g *Game) checkCardCount(p core.Player, deck int) error {
	if g.cards.scripts.Adds && g.phase == MainPhase {
		return mistake.Most("deck", deck, zones.PileCapacity)
	}
	s := &g.players[p]
	total := deck + s.hand.Len() + s.afterlife.Len() + s.gone.Len() + len(zones.Filled(g.shared[:]))
	for _, controller := range referee.Sides(p) {
		side := &g.players[controller]
		total += len(zones.Filled(side.offered[:]))
		for place := range side.board() {
			if c := &side.inPlay[place]; c.owner(controller) == p && !g.isToken(c) {
				total++
			}
		}
	}
	if total > deckSize+maxShared {
		return referee.Impossible("BOARD-R6", "a side has at most %d cards with those that it can gain, not %d",
			deckSize+maxShared, total)
	}
	return nil
}

func (g *Game) loadSide(p core.Player, from *Side) error {
	var room [zones.PileCapacity]cardset.ID
	s, find := &g.players[p], g.finder()
	s.hero = find.Optional("hero", from.Hero, heroZone)
	g.abilities.Equip(p, g.def(s.hero).alone)
	s.heroic = find.Optional("heroic", from.Heroic, heroicZone)
	s.hand = zones.PileOf(find.Append(room[:0], "hand", from.Hand, handZone))
	s.deck = zones.DeckOf(find.Append(room[:0], "deck", from.Deck, deckZone))
	s.afterlife = zones.PileOf(find.Append(room[:0], "afterlife", from.Afterlife, pileZone))
	s.gone = zones.PileOf(find.Append(room[:0], "gone", from.Gone, pileZone))
	copy(s.offered[:], find.Append(room[:0], "offered", from.Offered, offeredZone))
	err := mistake.First(
		find.Err(),
		mistake.Most("afterlife", len(from.Afterlife), zones.PileCapacity),
		mistake.Most("gone", len(from.Gone), zones.PileCapacity),
	)
	if err != nil {
		return err
	}
	err = mistake.First(
		g.loadNumbers(s, from),
		mistake.At(g.loadUsed(&s.heroUsed, s.hero, from.HeroUsed), "hero_used"),
		g.abilities.LoadLasting(ability.PlayerRef(p), from.Lasting),
		g.abilities.LoadThisTurn(p, &from.ThisTurn),
	)
	if err != nil {
		return err
	}
	for place := range from.Board {
		if err := g.loadPermanent(p, &from.Board[place]); err != nil {
			return mistake.At(err, "board", place)
		}
	}
	return nil
}

func (g *Game) loadNumbers(s *player, from *Side) error {
	full := int(g.fullLife(s))
	life := from.Life.Or(full)
	s.life = int32(life)
	s.energy = int32(from.Energy)
	s.cheat = int32(from.Cheat)
	s.extensionsUsed = uint8(from.ExtensionsUsed)
	switch {
	case life <= 0 && !g.ref.Over():
		return referee.ImpossibleAt("life", "BOARD-1.4", "a player with %d life has lost", life)
	case life < 0 && g.options.LifeStopsAtZero:
		return referee.ImpossibleAt("life", "BOARD-R20", "with the option life_stops_at_zero life cannot be %d", life)
	case life > full && !g.options.HealingUncapped:
		return referee.ImpossibleAt("life", "BOARD-R20", "life cannot be above the hero's %d", full)
	case from.Energy < 0:
		return referee.ImpossibleAt("energy", "BOARD-4.2", "energy cannot be overspent, so it cannot be %d",
			from.Energy)
	case from.ExtensionsUsed > g.options.extensions:
		return referee.ImpossibleAt("extensions_used", "BOARD-R21", "a player has %d extensions", g.options.extensions)
	}
	return mistake.First(
		mistake.Range("life", life, -limit.Sum, int(g.mostLife(s))),
		mistake.Range("energy", from.Energy, 0, limit.Sum),
		mistake.Range("cheat", from.Cheat, 0, limit.Sum),
		mistake.Range("extensions_used", from.ExtensionsUsed, 0, maxExtensions),
	)
}

func (g *Game) loadUsed(used *numbers, card cardset.ID, list []int) error {
	for _, n := range list {
		if n < 1 || n > len(g.def(card).abilities) {
			return fmt.Errorf("the card has no ability %d", n)
		}
		*used = used.With(uint8(n - 1))
	}
	return nil
}

func (g *Game) loadPermanent(p core.Player, from *Permanent) error {
	find := g.finder()
	card := find.One("card", from.Card, boardZone)
	if err := mistake.First(find.Err(), g.players[p].checkRoom(g.def(card)).Err()); err != nil {
		return err
	}
	granted := from.Granted
	badWords := fieldcheck.PickAll(&granted, "granted", "a being", fightingKeywords...)
	g.serials++
	c := g.printed(g.serials, card)
	printed := c
	c.damage = int32(from.Damage)
	c.attackChange = int32(from.AttackChange)
	c.healthChange = int32(from.HealthChange)
	c.granted = keywordsOf(granted...)
	c.fever = from.Fever
	c.attacked = from.Attacked
	c.surfaced = from.Surfaced || from.Attacked && !from.Submerged
	c.marks = from.marks()
	if !c.being && (c != printed || from.Submerged) {
		return referee.Impossible("BOARD-R19", "the aura %s has nothing of a being's", from.Card)
	}
	if c.being {
		c.given = ^keywords(0) // so that loading renews none
	}
	badUses := g.loadUsed(&c.used, card, from.Used)
	return mistake.First(
		badWords,
		g.abilities.LoadLasting(g.put(p, c), from.Lasting),
		mistake.At(badUses, "used"),
		fieldcheck.Unused("submerged", "a being that has surfaced", from.Submerged && from.Surfaced),
		mistake.Range("damage", from.Damage, 0, limit.Sum),
		mistake.Range("attack_change", from.AttackChange, -limit.Sum, limit.Sum),
		mistake.Range("health_change", from.HealthChange, -limit.Sum, limit.Sum),
	)
}

func (g *Game) checkAlive(p core.Player) error {
	board := g.players[p].board()
	for place := range board {
		if c := &board[place]; c.healthLeft() == 0 {
			err := referee.Impossible("BOARD-R11", "%s has %d health and %d damage, and is destroyed",
				g.def(c.card).Name, c.health, c.damage)
			return mistake.At(err, "board", place)
		}
	}
	return nil
}

var errPending = errors.New(`the game cannot have reached this choice; leave "pending" out of a position that you edit`)

func (g *Game) loadPending(from *Pending) error {
	g.trading = from.Trading
	g.decided = from.Decided
	g.ban = g.ref.Names.Find(from.Ban)
	for p, picked := range [...][]string{from.North, from.South} {
		s, starts := &g.players[p], core.Player(p) == g.active
		mayPick := g.phase == MulliganPhase && (starts || g.decided) || g.trading && starts && len(picked) < tradeCost
		for _, name := range picked {
			if !mayPick || s.unpicked(g.ref.Names.Find(name)) < 0 {
				return errPending
			}
			s.pick(g.ref.Names.Find(name))
		}
	}
	if !g.canHaveReached(from) {
		return errPending
	}
	return g.loadTasks(from.Tasks)
}

// canHaveReached reports whether play can lead to the trade or the hidden choice.
func (g *Game) canHaveReached(from *Pending) bool {
	switch {
	case g.trading && (g.phase != MainPhase || g.players[g.active].checkTrade().Forbidden()):
		return false
	case g.decided && g.phase == BanPhase:
		offered := zones.Filled(g.players[g.active.Opponent()].offered[:])
		return slices.Contains(offered, g.ban)
	case g.decided && g.phase != MulliganPhase:
		return false
	}
	return from.Ban == ""
}
