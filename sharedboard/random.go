package sharedboard

import (
	"github.com/duelrules/duelrules/core"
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

// An attacker is a being whose attacks are counted, and not listed.
type attacker struct {
	place, attacks uint8
	// listed is the number of the listed actions that come before them.
	listed uint16
}

// pickInMain goes in the order of list.go.
func (g *Game) pickInMain(chance *core.Chance, listed []Action) Action {
	p := g.active
	s, enemy := &g.players[p], &g.players[p.Opponent()]
	var room [maxBeings]attacker
	var victims victims
	attackers, attacks := room[:0], 0
	listed = g.listPayable(listed, play, s.hand.Cards())
	listed = g.listPayable(listed, playShared, zones.Filled(g.shared[:]))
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
			count := victims.count(c, enemy)
			attackers = append(attackers, attacker{place, uint8(count), uint16(len(listed))})
			attacks += count
		}
	}
	listed = g.listLast(listed, s)
	number := chance.IntN(len(listed) + attacks)
	for _, a := range attackers {
		switch way := number - int(a.listed); {
		case way < 0:
			return listed[number]
		case way < int(a.attacks):
			return g.action(move{verb: attack, place: a.place}, victims.of(&board[a.place], enemy)[way])
		}
		number -= int(a.attacks)
	}
	return listed[number]
}

// listPayable is listPlays, without a second look at a price that no effect can change.
func (g *Game) listPayable(buf []Action, v verb, cards []cardset.ID) []Action {
	p := g.active
	if g.abilities.ChangesPlays() {
		return g.listPlays(buf, p, v, cards)
	}
	s, seen := &g.players[p], zones.Seen(0)
	for left := g.withinReach(p, cards); left != 0; left = left.Rest() {
		i := int(left.First())
		switch m, d := (move{verb: v, card: cards[i]}), g.def(cards[i]); {
		case seen.Repeats(cards, i), s.checkRoom(d).Forbidden():
		case (d.pricesItself || d.requires) && g.checkPlayable(p, m).Forbidden():
		case d.isAimed:
			buf = g.listModes(buf, p, m)
		default:
			buf = append(buf, g.action(m, target{}))
		}
	}
	return buf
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
