package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// Listing proposes candidates and keeps those that pass the same checks as
// applying does. It holds no rule of its own.

// Actions appends every legal action of [Game.ToAct] to buf. Conceding and
// waiting are always legal and never listed.
func (g *Game) Actions(buf []Action) []Action {
	p := g.ToAct()
	s := &g.players[p]
	switch {
	case g.ref.Over():
		return buf
	case g.phase == ChoosePhase:
		return append(buf, g.plain(goFirst), g.plain(goSecond))
	case g.phase == BanPhase:
		return g.listBans(buf, zones.Filled(g.players[p.Opponent()].offered[:]))
	case g.phase == MulliganPhase:
		return append(g.listPicks(buf, s, replace), g.plain(keep))
	case g.asking:
		return g.listAnswers(buf)
	case g.trading:
		return g.listExtension(g.listPicks(buf, s, discard), s)
	}
	return g.listLast(g.listBoard(g.listFirst(buf, p), p), s)
}

// listFirst lists the plays, and the hero's abilities.
func (g *Game) listFirst(buf []Action, p core.Player) []Action {
	buf = g.listPlays(buf, p, play, g.players[p].hand.Cards())
	buf = g.listPlays(buf, p, playShared, zones.Filled(g.shared[:]))
	return g.listAbilities(buf, p, heroPlace, g.players[p].hero)
}

// listLast lists what needs no card.
func (g *Game) listLast(buf []Action, s *player) []Action {
	if s.checkTrade().Allowed() {
		buf = append(buf, g.plain(trade))
	}
	return append(g.listExtension(buf, s), g.plain(endTurn))
}

func (g *Game) listBoard(buf []Action, p core.Player) []Action {
	s := &g.players[p]
	var victims victims
	for place := range s.board() {
		c := &s.inPlay[place]
		if c.activates {
			buf = g.listAbilities(buf, p, uint8(place), c.card)
		}
		if c.checkAttacker().Allowed() {
			buf = g.listAttacks(buf, uint8(place), victims.of(c, &g.players[p.Opponent()]))
		}
	}
	return buf
}

func (g *Game) plain(v verb) Action { return g.action(move{verb: v}, target{}) }

func (g *Game) listExtension(buf []Action, s *player) []Action {
	if g.checkExtend(s).Allowed() {
		buf = append(buf, g.plain(extend))
	}
	return buf
}

func (g *Game) listBans(buf []Action, offered []cardset.ID) []Action {
	for i, card := range offered {
		if !slices.Contains(offered[:i], card) {
			buf = append(buf, g.action(move{verb: ban, card: card}, target{}))
		}
	}
	return buf
}

func (g *Game) listPicks(buf []Action, s *player, v verb) []Action {
	hand, seen := s.hand.Cards(), zones.Seen(0)
	for i, card := range hand {
		if !s.picked.Has(uint8(i)) && (!seen.Repeats(hand, i) || s.unpicked(card) == i) {
			buf = append(buf, g.action(move{verb: v, card: card}, target{}))
		}
	}
	return buf
}

func (g *Game) listPlays(buf []Action, p core.Player, v verb, cards []cardset.ID) []Action {
	seen := zones.Seen(0)
	for left := g.withinReach(p, cards); left != 0; left = left.Rest() {
		i := left.First()
		switch m := (move{verb: v, card: cards[i]}); {
		case seen.Repeats(cards, int(i)) || g.checkPlayable(p, m).Forbidden():
		case g.def(m.card).isAimed:
			buf = g.listModes(buf, p, m)
		default:
			buf = append(buf, g.action(m, target{}))
		}
	}
	return buf
}

// withinReach leaves out the cards whose printed cost p cannot pay, unless an effect may change
// that. It takes no branch for a card, and so is much quicker than their checks.
func (g *Game) withinReach(p core.Player, cards []cardset.ID) (places numbers) {
	if g.abilities.ChangesPlays() {
		return zones.FirstNumbers(len(cards))
	}
	s := &g.players[p]
	for i := len(cards) - 1; i >= 0; i-- {
		d := g.def(cards[i])
		places = places<<1 | numbers(zones.OneIf(s.canPay(s.cheated(int32(d.Cost))))|zones.OneIf(d.pricesItself))
	}
	return places
}

func (g *Game) listAbilities(buf []Action, p core.Player, place uint8, card cardset.ID) []Action {
	abilities := g.def(card).abilities
	for i := range abilities {
		switch m := (move{verb: activate, place: place, number: uint16(i)}); {
		case g.checkAbility(&g.players[p], m).Forbidden():
		case abilities[i].isAimed:
			buf = g.listTargets(buf, p, card, m)
		default:
			buf = append(buf, g.action(m, target{}))
		}
	}
	return buf
}

func (g *Game) listModes(buf []Action, p core.Player, m move) []Action {
	modes := uint16(g.def(m.card).script.Modes())
	for m.number = min(1, modes); m.number <= modes; m.number++ {
		buf = g.listTargets(buf, p, m.card, m)
	}
	return buf
}

func (g *Game) listTargets(buf []Action, p core.Player, card cardset.ID, m move) []Action {
	g.eachTarget(p, card, m, func(t target) { buf = append(buf, g.action(m, t)) })
	return buf
}

func (g *Game) listAttacks(buf []Action, place uint8, targets []target) []Action {
	for _, t := range targets {
		buf = append(buf, g.action(move{verb: attack, place: place}, t))
	}
	return buf
}

// victims are what an attacker may attack. That depends only on its keywords, so the next attacker
// can mostly use the same list.
type victims struct {
	targets  [1 + maxBeings]target
	found    int
	keywords keywords
}

func (v *victims) of(attacker *permanent, enemy *player) []target {
	if v.found > 0 && v.keywords == attacker.keywords {
		return v.targets[:v.found]
	}
	legal, bound := v.targets[:0], attacker.isBound(enemy)
	if attacker.checkVictim(nil, bound).Allowed() {
		legal = append(legal, target{})
	}
	board := enemy.board()
	for place := range board {
		if attacker.checkVictim(&board[place], bound).Allowed() {
			legal = append(legal, target{zone: enemyBoard, place: uint8(place)})
		}
	}
	v.found = len(legal)
	v.keywords = attacker.keywords
	return legal
}
