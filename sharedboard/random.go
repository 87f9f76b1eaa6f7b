package sharedboard

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// PlayRandom plays up to most actions, and returns how many. Each is the one that
// chance.IntN would pick from [Game.Actions], so this is random play, only faster.
func (g *Game) PlayRandom(chance *core.Chance, most int) (played int) {
	var room [128]Action // enough for nearly any position
	for ; played < most && !g.ref.Over(); played++ {
		if g.phase == MainPhase && !g.trading && !g.asking {
			g.carryOut(g.active, g.pickInMain(chance, room[:0]))
		} else {
			legal := g.Actions(room[:0])
			g.carryOut(g.ToAct(), legal[chance.IntN(len(legal))])
		}
	}
	return played
}

// A counted is a move whose targets are counted, and not listed: an attack, or the play of a card.
type counted struct {
	move
	// listed is the number of the listed actions that come before them.
	ways, listed uint16
}

// mostCounted is one for each being, and each card of a full hand and of the Sharedboard.
const mostCounted = maxBeings + handLimit + maxShared

// pickInMain goes in the order of list.go.
func (g *Game) pickInMain(chance *core.Chance, listed []Action) Action {
	p := g.active
	s, enemy := &g.players[p], &g.players[p.Opponent()]
	var room [mostCounted]counted
	var victims victims
	listed, moves := g.listPayable(listed, room[:0], play, s.hand.Cards())
	listed, moves = g.listPayable(listed, moves, playShared, zones.Filled(g.shared[:]))
	if s.heroUsed != zones.FirstNumbers(len(g.def(s.hero).abilities)) {
		listed = g.listAbilities(listed, p, heroPlace, s.hero)
	}
	board := s.board()
	for left := s.mayAct(); left != 0; left = left.Rest() {
		place := left.First()
		c := &board[place]
		if c.activates {
			listed = g.listAbilities(listed, p, place, c.card)
		}
		if c.checkAttacker().Allowed() {
			moves = append(moves, counted{move{verb: attack, place: place}, uint16(victims.count(c, enemy)), uint16(len(listed))})
		}
	}
	listed = g.listLast(listed, s)
	actions := len(listed)
	for i := range moves {
		actions += int(moves[i].ways)
	}
	number := chance.IntN(actions)
	for i := range moves {
		m := &moves[i]
		switch way := number - int(m.listed); {
		case way < 0:
			return listed[number]
		case way >= int(m.ways):
			number -= int(m.ways)
		case m.verb == attack:
			return g.action(m.move, victims.of(&board[m.place], enemy)[way])
		default:
			return g.listModes(listed[:0], p, m.move)[way]
		}
	}
	return listed[number]
}

// listPayable is listPlays, without a second look at a price that no effect can change. It counts
// the plays of a card that has a chosen target and no modes.
func (g *Game) listPayable(buf []Action, moves []counted, v verb, cards []cardset.ID) ([]Action, []counted) {
	p := g.active
	if g.abilities.ChangesPlays() {
		return g.listPlays(buf, p, v, cards), moves
	}
	s, seen := &g.players[p], zones.Seen(0)
	for left := g.withinReach(p, cards); left != 0; left = left.Rest() {
		i := int(left.First())
		switch m, d := (move{verb: v, card: cards[i]}), g.def(cards[i]); {
		case seen.Repeats(cards, i), s.checkRoom(d).Forbidden():
		case (d.pricesItself || d.requires) && g.checkPlayable(p, m).Forbidden():
		case d.isAimed && d.script.Modes() == 0:
			moves = append(moves, counted{m, uint16(g.countTargets(p, m)), uint16(len(buf))})
		case d.isAimed:
			buf = g.listModes(buf, p, m)
		default:
			buf = append(buf, g.action(m, target{}))
		}
	}
	return buf, moves
}

// countTargets is the number of eachTarget's, for the play of a card that has a chosen target.
func (g *Game) countTargets(p core.Player, m move) int {
	var u ability.Use
	g.prepareUse(&u, p, m.card, m)
	return max(g.abilities.CountCandidates(&u), zones.OneIf(g.def(m.card).stays()))
}

// mayAct leaves out, without a branch for each, the cards that surely have no action.
func (s *player) mayAct() (places numbers) {
	board := s.board()
	for i := len(board) - 1; i >= 0; i-- {
		c := &board[i]
		isReady := zones.OneIf(c.being) &^ zones.OneIf(c.fever) &^ zones.OneIf(c.attacked)
		isUnusual := zones.OneIf(c.has(swift|twice)) | zones.OneIf(c.activates)
		places = places<<1 | numbers(isReady|isUnusual)
	}
	return places
}

// count is the number of of's, which it spares where no enemy has a keyword that bears on them.
func (v *victims) count(attacker *permanent, enemy *player) int {
	if v.found == 0 {
		var all keywords
		board := enemy.board()
		for i := range board {
			all = all.with(board[i].keywords)
		}
		if !all.has(guard | aerial | burrow) {
			return 1 + int(enemy.beings)
		}
	}
	return len(v.of(attacker, enemy))
}
