package ability

// What can be read of a thing. A face-down card shows only its states.

// A departure is a creature as it last was in play.
type departure struct {
	Ref
	numbers  [Wounds + 1]int32
	states   States
	keywords Keywords
	// neighbors are the serials of those that stood beside it.
	neighbors [2]uint32
}

// Remembers reports whether any effect of the set may read a creature as it last was.
func (in *Interpreter) Remembers() bool { return in.scripts.remembers }

// Remember notes a creature as it is now, for the effects that read it once it has left play.
// Only the first call counts, so a game calls it for all that leave together before any has left,
// and for one that is destroyed outright before it takes its health.
func (in *Interpreter) Remember(r Ref) {
	if in.scripts.remembers && r.Sort() == Creature && !in.remembered.has(r.index()) {
		in.remember(r)
	}
}

func (in *Interpreter) remember(r Ref) {
	d := departure{Ref: r, states: in.board.States(r), keywords: in.board.Keywords(r, Whole)}
	for slot := range d.numbers {
		d.numbers[slot] = in.stat(r, Slot(slot), Whole)
	}
	hand := 0
	for index := range in.creatures.around(r.index()).all {
		d.neighbors[hand] = in.things[index].Serial()
		hand++
	}
	in.remembered |= only(r.index())
	in.departed = append(in.departed, d)
}

// Forget follows each action, as an effect that is left then reads what has left play as printed.
func (in *Interpreter) Forget() {
	if len(in.results) > 0 {
		in.pruneResults()
	}
	in.departed = in.departed[:0]
	in.remembered = 0
}

// departureOf returns that of a creature which has left play, or nil.
func (in *Interpreter) departureOf(r Ref) *departure {
	for i := len(in.departed) - 1; i >= 0; i-- {
		if in.departed[i].Serial() == r.Serial() {
			return &in.departed[i]
		}
	}
	return nil
}

// lastSeen returns the departure by which a thing is read, or nil if it is read as it is, or as
// printed. One that is about to leave is read by it too.
func (in *Interpreter) lastSeen(r Ref, found bool) *departure {
	if r.Sort() != Creature || found && !in.remembered.has(r.index()) {
		return nil
	}
	return in.departureOf(r)
}

func (in *Interpreter) stat(r Ref, slot Slot, sight Sight) int32 {
	r, found := in.Find(r)
	changes := r.Sort() == Creature && slot <= Wounds
	switch {
	case slot == Attachments:
		return in.countAttachments(r)
	case r.IsFaceDown():
		return 0
	case r.Sort() == Player:
		return in.board.Stat(r, slot, sight)
	case !changes:
		return in.script(r.Card()).numbers[slot]
	}
	if d := in.lastSeen(r, found); d != nil {
		return d.numbers[slot]
	}
	if found {
		return max(0, in.board.Stat(r, slot, sight))
	}
	return in.script(r.Card()).numbers[slot]
}

func (in *Interpreter) keywords(r Ref, sight Sight) Keywords {
	r, found := in.Find(r)
	if d := in.lastSeen(r, found); d != nil {
		return d.keywords
	}
	if found && r.Sort() == Creature {
		return in.board.Keywords(r, sight)
	}
	return in.script(r.Card()).keywords
}

func (in *Interpreter) states(r Ref) States {
	r, found := in.Find(r)
	if d := in.lastSeen(r, found); d != nil {
		return d.states
	}
	if found && r.Sort().Has(Creature|Player|Fixture) {
		return in.board.States(r)
	}
	return 0
}
