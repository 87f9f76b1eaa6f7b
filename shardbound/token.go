package shardbound

// The code of the deeds that make a creature, or have it change sides, which the rows of deedwords.go name (SHARD-R35).

func (g *Game) takeControl(a act) {
	from, to := &g.binders[a.side], &g.binders[a.by.Owner]
	isFull := g.checkRoom(to, 0).Forbidden()
	if isFull && a.ends {
		g.destroy(a.side, a.place, a.rule)
	}
	if isFull && !a.ends && from != to {
		g.tellNoRoom(a.by.Owner, "SHARD-R2")
	}
	if isFull || from == to {
		return
	}
	g.learnCreature(&from.field[a.place])
	c := from.field[a.place]
	g.abilities.Lift(a.on)
	from.lift(a.place)
	c.stance = min(c.stance, DefensePosition)
	c.arrived, c.attacked, c.materials = true, false, materials{}
	c.marks &^= attackedTwice
	if !c.marks.has(created) {
		c.marks ^= borrowed
	}
	g.put(a.by.Owner, to.occupied.FirstFree(), c)
	g.ref.Tell("SHARD-R35", "control", "{player} takes control of {card}", facts{Player: a.by.Owner, Card: c.card})
	g.dropSteps(a.side, a.place)
}

func (g *Game) summonTokens(a act) {
	b, about := &g.binders[a.side], facts{Player: a.side, Card: a.brings}
	for range a.Amount {
		if g.checkRoom(b, 0).Forbidden() {
			g.tellNoRoom(a.side, "SHARD-R2")
			return
		}
		place := g.enter(a.side, about.Card, AttackPosition)
		b.field[place].marks = created
		g.abilities.Made(a.record, b.field[place].ref())
		g.ref.Tell("SHARD-R35", "token", "{player} summons a token of {card}", about)
		g.welcome(a.side, place)
	}
}
