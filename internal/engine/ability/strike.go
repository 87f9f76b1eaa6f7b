package ability

// Whom a creature strikes, when an effect has it strike or has changed its aim.

// Victims appends what a strike of a creature in a lane hits: what the latest aim on it names, or else the
// creature that faces it, or else the enemy player.
func (in *Interpreter) Victims(victims []Ref, striker Ref) []Ref {
	var aim influence
	in.influences(Aim, only(striker.index()), Whole, func(f influence) { aim = f })
	if aim.effect != nil {
		return in.appendVictims(victims, &Use{Owner: aim.owner, Self: aim.source, each: striker}, aim.at)
	}
	if facing := striker.index() ^ perSide; in.creatures.has(facing) {
		return append(victims, in.things[facing])
	}
	return append(victims, PlayerRef(striker.Side().Opponent()))
}

// IsAimed reports whether an effect in force may change whom a creature strikes.
func (in *Interpreter) IsAimed() bool { return in.inForce.modifiers.Has(Aim) }

func (in *Interpreter) appendVictims(victims []Ref, u *Use, at *selection) []Ref {
	in.reach(u, at, func(r Ref) bool {
		if r.Sort().Has(Creature | Player) {
			victims = append(victims, r)
		}
		return true
	})
	return victims
}

// strikeNow has a creature strike each of an effect's victims.
func (in *Interpreter) strikeNow(u *Use, e *effect, striker Ref) {
	if striker.Sort() != Creature || striker.IsFaceDown() {
		return
	}
	var room room
	victims := room[:0]
	if e.at == nil {
		victims = in.Victims(victims, striker)
	} else {
		u.each = striker
		victims = in.appendVictims(victims, u, e.at)
		u.each = Nothing
	}
	for _, victim := range victims {
		striker, stands := in.Find(striker)
		victim, isThere := in.Find(victim)
		if stands && isThere && !in.ref.Over() {
			had := in.healthOf(victim)
			in.board.Strike(striker, victim)
			in.noteChangeOf(u.recording, victim, had)
		}
	}
}
