package ability

// A shortcut for the commonest effects, while nobody listens. It must do just what begin and
// resolve do; a property holds that, as it plays each game with a listener and without.

// findSimple reports whether an effect always happens, once, as printed, to a chosen thing or
// to all that its target names in play.
func (e *effect) findSimple() bool {
	isSure := e.condition == nil && !e.isElse && !e.isOptional && e.repeat == 1 && e.perTurn == 0
	isAimed := e.target.Pile == 0 && e.random+e.picks == 0 && (e.form == ofPlay || e.form == ofAnchor && e.filter == nil)
	return e.isDirect && e.count == nil && e.deed.Needs == 0 && isSure && isAimed
}

func (in *Interpreter) performSimple(u *Use, e *effect) {
	if !u.Marks.Has(Told) && !in.ref.CountTrigger(u.Owner) {
		return
	}
	u.Marks |= Told
	if in.scripts.Asks {
		u.Marks |= Lingers
	}
	var affected int
	switch {
	case e.target.Chosen:
		affected = in.applySimple(u, e, u.Chosen)
	case e.form == ofAnchor:
		affected = in.applySimple(u, e, u.anchor(e.target.Anchor))
	default:
		affected = in.applySimpleToAll(u, e)
	}
	in.board.Settle()
	u.finish(e, affected)
}

func (in *Interpreter) applySimpleToAll(u *Use, e *effect) (affected int) {
	things := in.selected(u, &e.selection)
	if things.isOne() {
		return in.applySimple(u, e, in.thing(things.lowest()))
	}
	before := in.things // as the deed may move them
	for index := range things.from(u.Owner) {
		affected += in.applySimple(u, e, before[index%indexes])
	}
	return affected
}

func (in *Interpreter) applySimple(u *Use, e *effect, r Ref) (affected int) {
	r, found := in.Find(r)
	if !found || in.ref.Over() {
		return 0
	}
	in.prepareAct(u, e, r, e.amount, e.health)
	in.board.Do(&in.act)
	return 1
}
