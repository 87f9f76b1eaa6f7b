package wyrdstone

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/enum"
)

// A temporary is a poison, stun or buff (WYRD-R12).
type temporary struct {
	side          core.Player
	lane          int8 // or onMage
	kind          temporaryKind
	due           bool // in the update that is running
	amount, turns int32
}

const onMage = -1

type temporaryKind uint8

const (
	poisoned temporaryKind = iota
	stunned
	buffed
)

var (
	temporaryNames     = enum.New[temporaryKind]("temporary effect", string(Poison), string(Stun), string(Buff))
	temporarySentences = [...]string{
		poisoned: "{player}'s {card} is poisoned: {n} a turn, turns left: {m}",
		stunned:  "{player}'s {card} is stunned, turns left: {m}",
		buffed:   "The attack of {player}'s {card} changes by {n}, turns left: {m}",
	}
)

func (t *temporary) isOn(side core.Player, lane int) bool {
	return t.side == side && int(t.lane) == lane
}

// afflict puts an effect's poison, stun or buff on a creature or a mage.
func (g *Game) afflict(a act, kind temporaryKind) {
	if len(g.temporary) == limit.Lasting {
		g.ref.Abort(a.side, limit.Lasting, "lasting effects at once")
		return
	}
	t := temporary{side: a.side, lane: int8(a.lane), kind: kind, amount: int32(a.Amount), turns: int32(a.Turns)}
	g.temporary = append(g.temporary, t)
	about := facts{Player: a.side, N: t.amount, M: t.turns, At: referee.At(a.side, a.lane)}
	if a.lane == onMage {
		g.ref.Tell(a.rule, "poison", "{player} is poisoned: {n} a turn, turns left: {m}", about)
		return
	}
	about.Card = g.creatureAt(a).card
	g.ref.Tell(a.rule, a.deed.Name, temporarySentences[kind], about)
}

// updateTemporary is the second step of p's turn (WYRD-2.2). A poison can set
// off triggers that add and remove others, so each next one is sought afresh.
func (g *Game) updateTemporary(p core.Player) {
	for i := range g.temporary {
		g.temporary[i].due = g.temporary[i].side == p
	}
	for i := g.nextDue(); i >= 0 && !g.ref.Over(); i = g.nextDue() {
		t := &g.temporary[i]
		t.due = false
		if t.kind == poisoned {
			t.turns--
		}
		updated := *t
		if t.turns == 0 {
			g.temporary = slices.Delete(g.temporary, i, i+1)
		}
		g.takeUpdate(updated)
	}
}

// nextDue returns the index of the oldest due effect on the mage, or else in
// the leftmost lane that has one, or -1.
func (g *Game) nextDue() int {
	next := -1
	for i, t := range g.temporary {
		if t.due && (next < 0 || t.lane < g.temporary[next].lane) {
			next = i
		}
	}
	return next
}

func (g *Game) takeUpdate(t temporary) {
	g.ref.CreditNone()
	if t.kind == poisoned {
		g.abilities.Afflict(g.abilities.At(t.side, int(t.lane)), t.amount, "WYRD-2.2")
	} else if t.turns == 0 {
		g.ref.Tell("WYRD-2.2", "expire", "A spent stun or buff leaves {player}'s {card}",
			facts{Player: t.side, Card: g.mages[t.side].lanes[t.lane].card})
	}
	g.checkDeaths()
}

// countDown spends a turn of each stun and buff on a creature whose moment to
// strike has come, and returns what they do to that strike.
func (g *Game) countDown(p core.Player, lane int) (isStunned bool, bonus int64) {
	for i := range g.temporary {
		if t := &g.temporary[i]; t.isOn(p, lane) && t.kind != poisoned && t.turns > 0 {
			t.turns--
			isStunned = isStunned || t.kind == stunned
			bonus = bonus + int64(t.amount)
		}
	}
	return isStunned, bonus
}

func (g *Game) clearTemporary(p core.Player, lane int) {
	g.temporary = slices.DeleteFunc(g.temporary, func(t temporary) bool { return t.isOn(p, lane) })
}

// buffedAttack returns what a creature's next strike would deal, before its floor.
func (g *Game) buffedAttack(p core.Player, lane int, sight ability.Sight) int64 {
	attack := g.unbuffedAttack(p, lane, sight)
	for _, t := range g.temporary {
		if t.isOn(p, lane) && t.kind == buffed && t.turns > 0 {
			attack += int64(t.amount)
		}
	}
	return attack
}
