package ability

import (
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/changes"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/write/drawing"
)

// What a seat knows of the hidden piles: in a view, in its changes, and in a game that is dealt from it.

// Known returns that of one side's, as a view has it.
func (in *Interpreter) Known(viewer, side core.Player) parts.Known {
	known := in.remembers(viewer, side)
	known.Found = in.scripts.names.Sorted(in.Found(viewer, side))
	return known
}

func (in *Interpreter) remembers(viewer, side core.Player) parts.Known {
	names, memory := in.scripts.names, in.board.Memory(side)
	known := parts.Known{Shown: names.Sorted(memory.Shown.Cards())}
	if viewer == side.Opponent() {
		known.Seen = names.Sorted(memory.Seen.Cards())
	}
	deck, places := in.board.Pile(side, Deck).Cards(), memory.Deck(viewer)
	for i := len(deck) - 1; places != 0 && i >= places.Lowest(); i-- {
		name := cardset.StandInName
		if places.Has(i) {
			name = names.Name(deck[i])
		}
		known.SeenDeck = append(known.SeenDeck, name)
	}
	return known
}

// NoteKnownChanges notes how what is known of a side differs from that of an earlier copy of the game.
// It leaves out the cards that are found, which a game tells only once it waits for the pick.
func (in *Interpreter) NoteKnownChanges(part changes.Part, was *Interpreter, side core.Player) {
	before, now := was.board.Memory(side), in.board.Memory(side)
	if *before == *now && !now.KnowsDeck() {
		return
	}
	names := in.scripts.names
	changes.List(part, "shown", names.Sorted(before.Shown.Cards()), names.Sorted(now.Shown.Cards()))
	for viewer := range core.Onlooker + 1 {
		before, now := was.remembers(viewer, side), in.remembers(viewer, side)
		changes.List(part.Only(viewer), "seen", before.Seen, now.Seen)
		changes.List(part.Only(viewer), "seen_deck", before.SeenDeck, now.SeenDeck)
	}
}

// NoteFoundChanges is NoteKnownChanges for those. Each copy counts only if it waits for a choice.
func (in *Interpreter) NoteFoundChanges(l *changes.Notes, was *Interpreter, waited, waits bool) {
	found := func(in *Interpreter, isWaiting bool, viewer, side core.Player) []string {
		if !isWaiting {
			return nil
		}
		return in.scripts.names.Sorted(in.Found(viewer, side))
	}
	for _, viewer := range referee.Sides(core.North) {
		for _, p := range referee.Sides(core.North) {
			changes.List(l.Side(p).Only(viewer), "found", found(was, waited, viewer, p), found(in, waits, viewer, p))
		}
	}
}

// Found returns the cards of a side's deck among which a search is asking a player to pick, in order of ID.
func (in *Interpreter) Found(asked, side core.Player) (cards []cardset.ID) {
	if len(in.Waiting()) == 0 || in.running {
		return nil
	}
	u := in.Waiting()[0]
	if in.Question(&u) != Pick || in.Asked(&u) != asked || !in.first(&u).searches() {
		return nil
	}
	in.options(&u, in.Question(&u), func(r Ref) bool {
		if r.Side() == side {
			cards = append(cards, r.Card())
		}
		return true
	})
	return cards
}

// ShownIn implements unknown.Zones' Shown, for a game with piles.
func (in *Interpreter) ShownIn(viewer, side unknown.Side, zone unknown.Zone) []cardset.ID {
	memory := in.board.Memory(core.Player(side))
	switch zone {
	case unknown.Hand:
		return slices.Sorted(slices.Values(slices.Concat(memory.Shown.Cards(), memory.Seen.Cards())))
	case unknown.Deck:
		return in.Found(core.Player(viewer), core.Player(side))
	}
	return nil
}

// KnownIn is the same for its Known.
func (in *Interpreter) KnownIn(viewer, side unknown.Side, zone unknown.Zone) (known unknown.Places) {
	p := core.Player(side)
	var setCards set
	switch zone {
	case unknown.Deck:
		return unknown.Places(in.board.Memory(p).Deck(core.Player(viewer)))
	case unknown.SetCreatures:
		setCards = in.creatures
	case unknown.Traps:
		setCards = in.fixtures
	}
	bit := unknown.Places(1)
	for index := range (setCards & sideOf(p)).all {
		if r := in.things[index]; r.IsFaceDown() {
			known |= bit * unknown.Places(zones.OneIf(in.Seeing(r).Has(core.Player(viewer))))
			bit <<= 1
		}
	}
	return known
}

// KnownHand returns the cards of the opponent's hand that a view names.
func KnownHand(known *parts.Known) []string { return slices.Concat(known.Shown, known.Seen) }

// KnownDeck returns a deck from its top, as far as a view names its cards, with "?" for the others. Those
// that a search has found lie below any that it has put back on top.
func KnownDeck(known *parts.Known, size int) []string {
	if len(known.Found) == 0 {
		return known.SeenDeck
	}
	deck := slices.Clone(known.SeenDeck)
	for _, name := range known.Found {
		if i := slices.Index(deck, cardset.StandInName); i >= 0 {
			deck[i] = name
		} else if len(deck) < size {
			deck = append(deck, name)
		}
	}
	return deck
}

// LoadKnown is the reverse of [Interpreter.Known], once the piles have those cards.
func (in *Interpreter) LoadKnown(viewer, side core.Player, known *parts.Known) error {
	memory := in.board.Memory(side)
	err := mistake.First(
		in.loadShown(&memory.Shown, "shown", known.Shown),
		in.loadShown(&memory.Seen, "seen", known.Seen),
		in.loadShown(new(zones.Shown), "found", known.Found),
	)
	deck := in.board.Pile(side, Deck).Cards()
	for i := range min(len(known.SeenDeck), len(deck)) {
		if known.SeenDeck[i] != cardset.StandInName {
			memory.SeeDeck(zones.Indexes(0).With(len(deck)-1-i), seatsWith(viewer))
		}
	}
	return err
}

func (in *Interpreter) loadShown(shown *zones.Shown, key string, names []string) error {
	for i, name := range names {
		card, err := in.scripts.names.Lookup(name)
		if err != nil {
			return mistake.At(err, key, i)
		}
		shown.Add(card)
	}
	return nil
}

// FindOnly changes a deck that has been dealt, so that a search of it finds just what it did. Each other
// card that it finds becomes a copy of one of those.
func (in *Interpreter) FindOnly(viewer, side core.Player, names []string) {
	var found []cardset.ID
	for _, name := range names {
		found = append(found, in.scripts.names.Find(name))
	}
	slices.Sort(found)
	in.findOnly(viewer, side, found)
}

// Deal names every stand-in at random, so that a search which is asking a player finds what it did.
func (in *Interpreter) Deal(asked core.Player, dice *core.Chance) error {
	found := [...][]cardset.ID{in.Found(asked, core.North), in.Found(asked, core.South)}
	err := in.board.Table().Deal(dice)
	for _, side := range referee.Sides(asked) {
		in.findOnly(asked, side, found[side])
	}
	return err
}

func (in *Interpreter) findOnly(viewer, side core.Player, found []cardset.ID) {
	deck := in.board.Pile(side, Deck)
	dealt, seen := *deck, in.board.Memory(side).Deck(viewer)
	for _, copied := range found {
		*deck = dealt
		for range deck.Len() {
			now := in.Found(viewer, side)
			if slices.Equal(now, found) {
				return
			}
			for i, card := range deck.Cards() {
				if slices.Contains(now, card) && !slices.Contains(found, card) && !seen.Has(i) {
					deck.Cards()[i] = copied
				}
			}
		}
	}
}

// DrawKnown adds what a viewer knows of a side to a drawing of the board.
func DrawKnown(d *drawing.Drawing, known *parts.Known, isHandHidden bool) {
	if isHandHidden {
		d.Zone("Seen in hand", KnownHand(known))
	}
	if len(known.SeenDeck) > 0 {
		d.Line("  Deck, from the top: " + strings.Join(known.SeenDeck, ", "))
	}
}
