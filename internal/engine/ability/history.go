package ability

import (
	"errors"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/fingerprint"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// What has happened in this turn: the lists that a count can be of, and the effects with a limit.

// A happened is one entry of those lists.
type happened struct {
	list Pile
	side core.Player
	card cardset.ID
}

// mostHappened is how many entries one list can have.
const mostHappened = len(pileRoom{})

// Note adds a card of a side's to a list, if the set reads that. An event must follow.
func (in *Interpreter) Note(list Pile, side core.Player, card cardset.ID) {
	if in.scripts.notes&(1<<list) != 0 {
		in.note(happened{list, side, card})
	}
}

func (in *Interpreter) note(h happened) {
	if in.countHappened(h.list) == mostHappened {
		in.ref.Abort(h.side, int32(mostHappened), "plays, arrivals or deaths in a turn")
		return
	}
	in.history = append(in.history, h)
}

func (in *Interpreter) countHappened(list Pile) (count int) {
	for _, h := range in.history {
		count += zones.OneIf(h.list == list)
	}
	return count
}

// passingInHistory goes by side, as a position does not give the order across them.
func (in *Interpreter) passingInHistory(u *Use, s *selection, yield func(Ref) bool) {
	for _, side := range referee.Sides(u.Owner) {
		for _, h := range in.history {
			if h.list != s.target.Pile || h.side != side || s.onlyCreatures && !in.script(h.card).isCreature {
				continue
			}
			if r := CardRef(side, h.list, h.card); in.passes(u, s.filter, r) && !yield(r) {
				return
			}
		}
	}
}

// HistoryKeys are those of the lists in a position.
var HistoryKeys = []string{"turn_plays", "turn_arrivals", "turn_deaths"}

// ThisTurn returns a side's lists, as a position has them.
func (in *Interpreter) ThisTurn(side core.Player) parts.ThisTurn {
	return parts.ThisTurn{
		TurnPlays:    in.namesIn(TurnPlays, side),
		TurnArrivals: in.namesIn(TurnArrivals, side),
		TurnDeaths:   in.namesIn(TurnDeaths, side),
	}
}

func (in *Interpreter) namesIn(list Pile, side core.Player) (names []string) {
	for _, h := range in.history {
		if h.list == list && h.side == side {
			names = append(names, in.scripts.names.Name(h.card))
		}
	}
	return names
}

// LoadThisTurn is the reverse of [Interpreter.ThisTurn].
func (in *Interpreter) LoadThisTurn(side core.Player, turn *parts.ThisTurn) error {
	for i, names := range [...][]string{turn.TurnPlays, turn.TurnArrivals, turn.TurnDeaths} {
		list := TurnPlays + Pile(i)
		if err := mistake.Most(HistoryKeys[i], in.countHappened(list)+len(names), mostHappened); err != nil {
			return err
		}
		for place, name := range names {
			card, err := in.scripts.names.Lookup(name)
			if err != nil {
				return mistake.At(err, HistoryKeys[i], place)
			}
			in.history = append(in.history, happened{list, side, card})
		}
	}
	return nil
}

// NoteTurnChanges notes how a side's lists differ from those of an earlier copy of the game.
func (in *Interpreter) NoteTurnChanges(part changes.Part, was *Interpreter, side core.Player) {
	for i, key := range HistoryKeys {
		list := TurnPlays + Pile(i)
		changes.List(part, key, was.namesIn(list, side), in.namesIn(list, side))
	}
}

func (in *Interpreter) appendHistory(key []byte) []byte {
	for list := TurnPlays; len(in.history) > 0 && list <= TurnDeaths; list++ {
		for _, side := range referee.Sides(core.North) {
			for _, h := range in.history {
				if h.list == list && h.side == side {
					key = fingerprint.Numbers(append(key, byte(list), byte(side)), int32(h.card))
				}
			}
		}
	}
	return key
}

// countTime counts that an effect with a limit is to happen, and reports whether it still may. The count
// is kept on what has the effect, as a lasting note.
func (in *Interpreter) countTime(u *Use, e *effect) bool {
	holder, found := in.Find(u.Self)
	if !found {
		holder = PlayerRef(u.Owner)
	}
	if l := in.tallyOf(u, e, holder); l != nil {
		isWithin := l.amount < int32(e.perTurn)
		l.amount += int32(zones.OneIf(isWithin))
		return isWithin
	}
	if !in.hasRoomToLast(u.Owner) {
		return false
	}
	in.addLasting(lasting{effect: e, holder: holder, card: u.Card, owner: u.Owner, modifiers: tally, amount: 1})
	return true
}

// HasUseLeft reports whether an ability can be used again in this turn by its "per_turn".
func (in *Interpreter) HasUseLeft(u *Use) bool {
	e := in.first(u)
	l := in.tallyOf(u, e, u.Self)
	return e.perTurn > 1 && l != nil && l.amount < int32(e.perTurn)
}

// CountUse counts that an ability is used, if it has "per_turn". An event must follow.
func (in *Interpreter) CountUse(u *Use) {
	if e := in.first(u); e.perTurn > 1 {
		in.countTime(u, e)
	}
}

func (in *Interpreter) tallyOf(u *Use, e *effect, holder Ref) *lasting {
	for i := range in.lasting {
		if l := &in.lasting[i]; l.modifiers == tally && l.effect == e && l.owner == u.Owner && l.holder.is(holder) {
			return l
		}
	}
	return nil
}

func (in *Interpreter) loadTally(l lasting, from parts.Lasting) error {
	if from != (parts.Lasting{Card: from.Card, Effect: from.Effect, Enemy: from.Enemy, Times: from.Times}) {
		return mistake.At(errors.New(`it goes with no other key than "card", "effect" and "enemy"`), "times")
	}
	l.modifiers, l.amount = tally, int32(from.Times)
	in.addLasting(l)
	return mistake.First(
		fieldcheck.Unused("times", `an effect without "per_turn"`, l.effect.perTurn == 0),
		mistake.Range("times", from.Times, 1, int(l.effect.perTurn)),
	)
}
