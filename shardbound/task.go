package shardbound

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// A script's effects wait in the table's queue, and run before any pending step but a Fusion
// (SHARD-R33). While the first waits for an answer, a resolving step is on top of the others.

// playUnderScripts is play and settle, for a duel with scripts.
func (g *Game) playUnderScripts(p core.Player, a Action) {
	if g.isOnTop(resolving) && a.verb != concede {
		g.pending.pop()
		g.answer(p, a)
	} else {
		g.play(p, a)
	}
	for g.runTasks() && !g.ref.Over() && g.pending.size > 0 && !g.waits(g.pending.top()) {
		g.runStep()
	}
	g.ref.CheckLength(p)
	if g.ref.Over() {
		g.abilities.Run() // which now only spends the cards
	}
}

func (g *Game) isOnTop(kind stepKind) bool { return g.pending.size > 0 && g.pending.top().kind == kind }

// runTasks reports whether the steps can go on.
func (g *Game) runTasks() bool {
	if g.isOnTop(fusing) {
		g.abilities.Refresh()
		return true
	}
	if g.abilities.Run() {
		return true
	}
	g.awaitTasks()
	return false
}

// awaitTasks has the duel wait for the queue's first question, and reports whether it can be
// waiting so.
func (g *Game) awaitTasks() bool {
	queue := g.abilities.Queue
	if len(queue) == 0 || g.isOnTop(fusing) {
		return true
	}
	g.pending.push(step{kind: resolving, player: g.abilities.Asked(&queue[0])})
	return g.abilities.Question(&queue[0]) != ability.NoQuestion
}

// answers returns those to the first question, with "decline" last.
func (g *Game) answers() (all []Action) {
	u := &g.abilities.Queue[0]
	for _, r := range g.abilities.Options(u) {
		all = append(all, g.action(move{verb: choose}, targetOf(g.abilities.Asked(u), r)))
	}
	if g.abilities.Question(u) == ability.Whether {
		all = append(all, g.action(move{verb: accept}, target{}))
	}
	if g.abilities.CanDecline(u) {
		all = append(all, g.action(move{verb: decline}, target{}))
	}
	return all
}

func (g *Game) answer(p core.Player, a Action) {
	u := &g.abilities.Queue[0]
	about := facts{Player: p, Card: u.Card}
	switch a.verb {
	case accept:
		g.ref.Tell("SHARD-R36", "answer", "{player} goes on with {card}", about)
		g.abilities.Accept()
	case decline:
		g.ref.Tell("SHARD-R36", "answer", "{player} declines the rest of an effect of {card}", about)
		g.abilities.Decline()
	default:
		g.ref.Tell("SHARD-R36", "answer", "{player} chooses for {card}", about)
		g.abilities.Choose(among(g.abilities.Options(u), p, a.target))
	}
}

func targetOf(p core.Player, r ability.Ref) target {
	own, enemy := target{zone: ownField, place: uint8(r.Place)}, enemyField
	switch r.Sort {
	case ability.Fixture:
		own, enemy = target{zone: ownTraps, place: uint8(r.Place) - maxPlaces}, enemyTraps
	case ability.Loose:
		own, enemy = target{zone: byName, card: r.Card}, enemyByName
	}
	if r.Side != p {
		own.zone = enemy
	}
	return own
}

// among returns the one of some things that is p's target, or nothing.
func among(refs []ability.Ref, p core.Player, t target) ability.Ref {
	if i := slices.IndexFunc(refs, func(r ability.Ref) bool { return targetOf(p, r) == t }); i >= 0 {
		return refs[i]
	}
	return ability.Ref{}
}

// useOf returns the effects of a scripted spell or trap of p's.
func (g *Game) useOf(p core.Player, card cardset.ID, rule core.RuleID) ability.Use {
	effects := g.def(card).script.At(ability.Played, 0)
	return ability.Use{Card: card, Effects: effects, Owner: p, Rule: rule, Marks: ability.Told | ability.Spent}
}

func (g *Game) trapUse(window step, card cardset.ID) ability.Use {
	u := g.useOf(window.chooser(), card, "SHARD-6.6")
	u.Subject = g.refAt(window.player, window.place)
	return u
}

// aims returns the targets with which a use would do something (SHARD-6.3, R21).
func (g *Game) aims(u ability.Use) (targets []target) {
	for _, r := range g.abilities.Candidates(&u) {
		targets = append(targets, targetOf(u.Owner, r))
	}
	if !g.def(u.Card).script.Chooses(u.Effects) && g.abilities.WouldAffect(&u) {
		return []target{{}}
	}
	return targets
}

func (g *Game) spellAims(p core.Player, card cardset.ID) []target {
	return g.aims(g.useOf(p, card, ""))
}

// trapAims lets a trap spring for nothing (SHARD-R21).
func (g *Game) trapAims(window step, card cardset.ID) []target {
	if targets := g.aims(g.trapUse(window, card)); len(targets) > 0 {
		return targets
	}
	return []target{{}}
}

func checkAim(aims []target, t target) referee.Verdict {
	switch {
	case len(aims) == 0:
		return idleSpell
	case !slices.Contains(aims, t):
		return wrongTarget
	}
	return referee.Allow()
}

// begin queues a spell or trap with its target.
func (g *Game) begin(u ability.Use, t target) {
	if t.zone != nowhere {
		g.abilities.Aim(&u, among(g.abilities.Candidates(&u), u.Owner, t))
	}
	g.abilities.Enqueue(u)
}

func (g *Game) abilityOf(p core.Player, place uint8) ability.Use {
	self := g.refAt(p, place)
	u := ability.Use{Card: self.Card, Owner: p, Rule: "SHARD-R36", Self: self, Marks: ability.Told}
	if script := g.def(self.Card).script; script != nil && !self.Hidden {
		u.Effects = script.Ability(0)
	}
	return u
}

func (g *Game) checkActivate(p core.Player, place uint8) referee.Verdict {
	b := &g.binders[p]
	switch {
	case !g.mayBuild(p):
		return referee.Forbid("SHARD-R36", "an ability is used in its controller's Build or End")
	case !b.occupied.Has(place) || g.abilityOf(p, place).Effects == 0:
		return referee.Forbid("SHARD-R36", "there is no face-up creature with an ability in that place")
	case b.field[place].marks.has(activated):
		return referee.Forbid("SHARD-R36", "the ability has been used this turn already")
	case len(g.aims(g.abilityOf(p, place))) == 0:
		return referee.Forbid("SHARD-R36", "the ability has nothing to affect")
	}
	return referee.Allow()
}

func (g *Game) activate(p core.Player, place uint8) {
	c := &g.binders[p].field[place]
	c.marks |= activated
	g.ref.Credit(c.card, referee.At(p, int(place)))
	g.ref.Tell("SHARD-R36", "activate", "{player} activates {card}", facts{Player: p, Card: c.card})
	g.abilities.Enqueue(g.abilityOf(p, place))
}

// saveTasks returns the queue as steps, with its first last.
func (g *Game) saveTasks() (steps []Step) {
	if g.abilities == nil {
		return nil
	}
	for _, u := range slices.Backward(g.abilities.Queue) {
		steps = append(steps, Step{Kind: stepNames.String(resolving), Player: u.Owner, Task: g.abilities.Task(&u)})
	}
	return steps
}

func (g *Game) loadTask(from Step) error {
	u, err := g.abilities.LoadTask(from.Player, from.Task)
	if err != nil {
		return err
	}
	if _, err := FindRule(u.Rule); err != nil || from.Place+from.Target != 0 {
		return errStep
	}
	g.abilities.Enqueue(u)
	last := len(g.abilities.Queue) - 1
	copy(g.abilities.Queue[1:], g.abilities.Queue[:last])
	g.abilities.Queue[0] = u
	return nil
}

// resolvingCards returns p's spells and traps that are in no zone, as their effects wait.
func resolvingCards(steps []Step, p core.Player) (cards []string) {
	for _, s := range steps {
		if s.Player == p && ability.IsSpent(s.Task) {
			cards = append(cards, s.Task.Card)
		}
	}
	return cards
}
