package main

func deal(amount int) effect {
	return func(g *game, _ *side, t target) {
		if t.unit == nil {
			g.damagePlayer(t.side, amount)
			return
		}
		t.unit.damage += amount
	}
}

func drawCards(count int) effect {
	return func(g *game, me *side, _ target) { g.draw(me, count) }
}

func healOwner(amount int) effect {
	return func(g *game, me *side, _ target) { g.healPlayer(me, amount) }
}

func healIfLow(g *game, me *side, _ target) {
	if me.life <= 15 {
		g.healPlayer(me, 5)
	}
}

func takeToll(g *game, me *side, _ target) {
	g.damagePlayer(g.opponent(me), 1)
}

func damageForEachBeing(g *game, me *side, _ target) {
	g.damagePlayer(g.opponent(me), len(me.beings()))
}

func damageEnemyBeings(g *game, me *side, _ target) {
	for _, u := range g.opponent(me).beings() {
		u.damage++
	}
}

func summonSaplings(g *game, me *side, _ target) {
	room := me.hasRoom(sapling)
	for range 2 {
		if g.fault != tokensOverfill {
			room = me.hasRoom(sapling)
		}
		if room {
			g.enter(me, sapling)
		}
	}
}

func destroy(g *game, _ *side, t target) {
	t.side.remove(t.unit)
	if g.fault != destroyLosesCard {
		t.side.toAfterlife(t.unit.card)
	}
	g.trigger(t.side, t.unit.card.onDestroyed)
}

func revive(g *game, me *side, t target) {
	me.afterlife = without(me.afterlife, t.card)
	u := g.enter(me, t.card)
	if g.fault == revivedReady {
		u.fever = false
	}
}

func returnToHand(_ *game, _ *side, t target) {
	t.side.remove(t.unit)
	if t.unit.card.kind != token {
		t.side.toHand(t.unit.card, maxHand)
	}
}

func makeGuard(_ *game, _ *side, t target) {
	t.unit.attackChange++
	t.unit.healthChange += 2
	if !t.unit.has(guard) {
		t.unit.granted = append(t.unit.granted, guard)
	}
}
