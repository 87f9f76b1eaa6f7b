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
	case g.trading:
		return g.listExtension(g.listPicks(buf, s, discard), s)
	}
	buf = g.listPlays(buf, p, play, s.hand.Cards())
	buf = g.listPlays(buf, p, playShared, zones.Filled(g.shared[:]))
	buf = g.listAbilities(buf, p, heroPlace, s.hero)
	buf = g.listBoard(buf, p)
	if s.checkTrade().Allowed() {
		buf = append(buf, g.plain(trade))
	}
	return append(g.listExtension(buf, s), g.plain(endTurn))
}

func (g *Game) listBoard(buf []Action, p core.Player) []Action {
	s := &g.players[p]
	var prey prey
	for place := range s.board() {
		c := &s.inPlay[place]
		if len(g.def(c.text()).on[whenActivated]) > 0 {
			buf = g.listAbilities(buf, p, uint8(place), c.card)
		}
		if c.checkAttacker().Allowed() {
			buf = g.listAttacks(buf, uint8(place), prey.of(c, &g.players[p.Opponent()]))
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
	s, seen := &g.players[p], zones.Seen(0)
	for i, card := range cards {
		switch d := g.priced(p, card); {
		case s.checkPlayable(d).Forbidden() || seen.Repeats(cards, i):
		case d.script != nil:
			buf = g.listModes(buf, p, move{verb: v, card: card})
		case d.choice == nil:
			buf = append(buf, g.action(move{verb: v, card: card}, target{}))
		default:
			buf = g.listTargets(buf, p, move{verb: v, card: card}, d.choice, d.stays())
		}
	}
	return buf
}

func (g *Game) listAbilities(buf []Action, p core.Player, place uint8, card cardset.ID) []Action {
	abilities := g.def(card).on[whenActivated]
	for i := range abilities {
		switch m := (move{verb: activate, place: place, number: uint16(i)}); {
		case g.checkAbility(&g.players[p], m).Forbidden():
		case g.def(card).script != nil:
			buf = g.listAims(buf, p, card, m)
		default:
			buf = g.listTargets(buf, p, m, abilities[i].choice, false)
		}
	}
	return buf
}

func (g *Game) listTargets(buf []Action, p core.Player, m move, word *targetWord, optional bool) []Action {
	listed := len(buf)
	if word != nil {
		var room targetRoom
		for _, t := range g.targets(room[:0], p, word) {
			buf = append(buf, g.action(m, t))
		}
	}
	if word == nil || len(buf) == listed && g.checkTarget(p, word, optional, target{}).Allowed() {
		buf = append(buf, g.action(m, target{}))
	}
	return buf
}

func (g *Game) listModes(buf []Action, p core.Player, m move) []Action {
	modes := uint16(g.def(m.card).script.Modes())
	for m.number = min(1, modes); m.number <= modes; m.number++ {
		buf = g.listAims(buf, p, m.card, m)
	}
	return buf
}

func (g *Game) listAims(buf []Action, p core.Player, card cardset.ID, m move) []Action {
	for _, t := range g.aims(p, card, m) {
		buf = append(buf, g.action(m, t))
	}
	return buf
}

func (g *Game) listAttacks(buf []Action, place uint8, targets []target) []Action {
	for _, t := range targets {
		buf = append(buf, g.action(move{verb: attack, place: place}, t))
	}
	return buf
}

// Prey is what an attacker may attack. That depends only on its keywords, so the next attacker
// can mostly use the same list.
type prey struct {
	targets  [1 + maxBeings]target
	count    int
	keywords keywords
}

func (p *prey) of(attacker *permanent, enemy *player) []target {
	if p.count > 0 && p.keywords == attacker.keywords {
		return p.targets[:p.count]
	}
	found, bound := p.targets[:0], attacker.isBound(enemy)
	if attacker.checkVictim(nil, bound).Allowed() {
		found = append(found, target{})
	}
	for place := range enemy.board() {
		if attacker.checkVictim(&enemy.inPlay[place], bound).Allowed() {
			found = append(found, target{zone: enemyBoard, place: uint8(place)})
		}
	}
	p.count = len(found)
	p.keywords = attacker.keywords
	return found
}
