package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
)

// inPlay is what is in play, and what that keeps in force. A question about a stat, a keyword,
// a price, a hit or a trigger first asks inForce, and then visits only the cards that it names.
// None of it is in a position: loading builds it anew.
type inPlay struct {
	things              [indexes]Ref
	creatures, fixtures set
	lanes               set
	// passives and watchers are the things that have a passive effect, and a trigger.
	passives, watchers set
	// remembered are the creatures that have a departure already.
	remembered set
	// seen are the set cards that their opponent has seen, and shown those that everyone has.
	seen, shown set
	equipment   [2][]cardset.ID
	equipped    [2]concerns
	inForce     concerns
	// printed has each keyword that a card has brought into play, whether or not that is still there.
	printed Keywords
	// unsettled are the stages in which what is in force may have changed.
	unsettled Modifiers
}

// concerns are what some effects can answer or change while they are in force.
type concerns struct {
	moments   Moments
	modifiers Modifiers
	// grants are the keywords that they can give.
	grants Keywords
	// alters are the causes of the hits that they can change.
	alters causes
	// weight is how many of them a question may have to work out.
	weight int32
}

func (c concerns) with(more concerns) concerns {
	c.moments |= more.moments
	c.modifiers |= more.modifiers
	c.grants |= more.grants
	c.alters |= more.alters
	c.weight += more.weight
	return c
}

// At returns the card in a place of p's, the empty lane, or for the place -1 the player.
func (in *Interpreter) At(p core.Player, place int) Ref { return in.thing(indexOf(p, place)) }

func (in *Interpreter) thing(index uint8) Ref {
	if r := in.things[index%indexes]; r.Sort() != 0 {
		return r
	}
	return refOf(Vacancy, index, cardset.None, 0)
}

// Equip gives a player the abilities of some cards, such as a hero, for the whole game.
func (in *Interpreter) Equip(p core.Player, cards []cardset.ID) {
	in.equipment[p] = cards
	for _, card := range cards {
		in.equipped[p] = in.equipped[p].with(in.script(card).own)
	}
	in.addSource(indexOf(p, -1), in.equipped[p])
}

// Enter notes a card that has come into an empty place.
func (in *Interpreter) Enter(r Ref) {
	index := r.index()
	in.things[index] = r
	if r.Sort() == Creature {
		in.creatures |= only(index)
	} else {
		in.fixtures |= only(index)
	}
	script := in.script(r.Card())
	in.printed |= script.keywords
	if script.own != (concerns{}) && r.hasAbilities() {
		in.addSource(index, script.own)
	}
	in.noteChange()
}

func (in *Interpreter) addSource(index uint8, own concerns) {
	if own.modifiers != 0 {
		in.passives |= only(index)
	}
	if own.moments != 0 {
		in.watchers |= only(index)
	}
	in.inForce = in.inForce.with(own)
	in.unsettled |= own.modifiers.stages()
}

// Change notes that the card in a place has turned over, been silenced or become another.
func (in *Interpreter) Change(now Ref) {
	in.Lift(now)
	in.Enter(now)
}

// Leave notes a card that is about to leave play. What lasts on it ends, without an event.
func (in *Interpreter) Leave(r Ref) {
	in.Remember(r)
	in.Clear(r)
	in.Lift(r)
}

// Lift empties a card's place. Unless it leaves play, it enters another at once.
func (in *Interpreter) Lift(r Ref) {
	in.noteChange()
	if in.passives.has(r.index()) {
		in.unsettled |= in.concernsAt(r.index()).modifiers.stages()
	}
	others := ^only(r.index())
	wasSource := (in.passives|in.watchers)&^others != 0
	in.things[r.index()] = Nothing
	in.creatures &= others
	in.fixtures &= others
	in.passives &= others
	in.watchers &= others
	in.remembered &= others
	in.seen &= others
	in.shown &= others
	if wasSource {
		in.survey()
	}
}

// CloseUp moves each card that comes after an empty place of p's down by one.
func (in *Interpreter) CloseUp(p core.Player, place int) {
	empty := indexOf(p, place)
	for index := range ((in.creatures | in.fixtures) & later(empty)).all {
		r := in.things[index] - 1 // in its index
		in.things[r.index()] = r
		in.things[index] = Nothing
	}
	in.creatures = in.creatures.closedUp(empty)
	in.fixtures = in.fixtures.closedUp(empty)
	in.passives = in.passives.closedUp(empty)
	in.watchers = in.watchers.closedUp(empty)
	in.remembered = in.remembered.closedUp(empty)
}

// survey works out afresh what is in force.
func (in *Interpreter) survey() {
	var all concerns
	for index := range (in.passives | in.watchers).all {
		all = all.with(*in.concernsAt(index))
	}
	for i := range in.lasting {
		all = all.with(in.concernsOf(&in.lasting[i]))
	}
	in.inForce = all
}

// concernsAt returns those of a source's own card, or of its equipment.
func (in *Interpreter) concernsAt(index uint8) *concerns {
	if index%perSide == 0 {
		return &in.equipped[index/perSide%2]
	}
	return &in.script(in.things[index%indexes].Card()).own
}

// noteChange follows any card's coming or going.
func (in *Interpreter) noteChange() {
	if in.inForce.modifiers.Has(readsPlay | Attach) {
		in.unsettled |= in.inForce.modifiers.stages()
	}
}

// Unsettled reports whether what effects add to stats and keywords may have changed since
// [Interpreter.Settled]. It is for a game that keeps its creatures' stats worked out, and
// that works out those of a card which has entered or changed by itself.
func (in *Interpreter) Unsettled() bool { return in.UnsettledIn(allStages) }

// UnsettledIn is Unsettled for one stage, such as HealthStage.
func (in *Interpreter) UnsettledIn(stage Modifiers) bool {
	return (in.unsettled|in.inForce.modifiers)&stage != 0
}

// Settled notes that the game has worked them out.
func (in *Interpreter) Settled() {
	in.unsettled = 0
	in.countWork()
}

// IsInForce reports whether any effect is passive or lasts.
func (in *Interpreter) IsInForce() bool { return in.inForce.modifiers != 0 }

// KeepsAnything reports whether it has anything that a view shows: what is in force, what has happened in
// this turn, or a set card that has been seen.
func (in *Interpreter) KeepsAnything() bool {
	return in.IsInForce() || len(in.history) > 0 || in.seen != 0
}

// Find returns a thing as it is now. A card that has left play is as it last was, and is not found.
func (in *Interpreter) Find(r Ref) (now Ref, found bool) {
	if r.Serial() == 0 {
		return r, r.Sort().Has(Player | Vacancy | Loose)
	}
	if now := in.things[r.index()]; now.Serial() == r.Serial() {
		return now, true
	}
	return in.findMoved(r)
}

func (in *Interpreter) findMoved(r Ref) (now Ref, found bool) {
	for index := range (in.creatures | in.fixtures).all {
		if now := in.things[index]; now.Serial() == r.Serial() {
			return now, true
		}
	}
	if d := in.departureOf(r); d != nil {
		return d.Ref, false
	}
	return r, false
}

// A holding is a card whose effects a thing has: its own, equipment, or an attachment.
type holding struct {
	holder   Ref
	card     cardset.ID
	owner    core.Player
	attached bool
}

// concerns returns what its effects can answer or change.
func (h holding) concerns(script *Script) concerns {
	if h.attached {
		return script.attached
	}
	return script.own
}

// withAttachments returns some sources, and all else that may hold an attached effect.
func (in *Interpreter) withAttachments(sources set) set {
	if in.inForce.modifiers.Has(Attach) {
		return sources | bothPlayers | in.creatures
	}
	return sources
}

// eachHolding visits a thing's own card or equipment, and then its attachments.
func (in *Interpreter) eachHolding(holder Ref, visit func(holding)) {
	if holder.Sort() == Player {
		for _, card := range in.equipment[holder.Side()] {
			visit(holding{holder, card, holder.Side(), false})
		}
	} else if holder.hasAbilities() {
		visit(holding{holder, holder.Card(), holder.Side(), false})
	}
	if in.inForce.modifiers.Has(Attach) {
		in.eachAttachment(holder, visit)
	}
}

func (in *Interpreter) eachAttachment(holder Ref, visit func(holding)) {
	for i := range in.lasting {
		if l := &in.lasting[i]; l.modifiers == Attach && l.holder.is(holder) {
			visit(holding{holder, l.card, l.owner, true})
		}
	}
}
