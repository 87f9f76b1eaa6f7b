package sharedboard

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// Deal returns a game that gives the same view, with whatever the view hides
// dealt at random from the rest of the matchup's decks. The same seed gives the
// same game. The decks are an assumption: a card in view need not be in them.
// It fails if they have no card of a kind that the view hides.
func (m *Matchup) Deal(view View, seed uint64) (*Game, error) {
	g, chance := &m.unshuffled, core.Chance(seed)
	at := Position{
		Turn:        view.Turn,
		Active:      view.Active,
		Phase:       view.Phase,
		Clock:       view.Clock,
		TimeAdded:   view.TimeAdded,
		Played:      view.Played,
		Sharedboard: view.Sharedboard,
		Outcome:     view.Outcome,
		Pending:     view.Pending,
		Chance:      core.Chance(chance.Uint64()),
	}
	// The Sharedboard cards of both decks can turn up on either side.
	bothOffers := slices.Concat(m.decks[core.North].offered, m.decks[core.South].offered)
	offered := referee.NewUnseen(g.ref.Names.Names(bothOffers), &chance)
	offered.Saw(view.Sharedboard...)
	deal := func(p core.Player, seen SeenSide) Side {
		side := seen.Side
		unseen := referee.NewUnseen(g.ref.Names.Names(g.players[p].deck.Cards()), &chance)
		shown := slices.Concat(side.Offered, side.Gone, side.Afterlife)
		for _, controller := range referee.Sides(p) {
			for _, c := range view.Side(controller).Board {
				if !c.Token && c.Borrowed == (controller != p) {
					shown = append(shown, c.Card)
				}
			}
		}
		unseen.Saw(append(offered.Saw(shown...), side.Hand...)...)
		side.Hand = slices.Concat(side.Hand, unseen.Take(seen.HandSize-len(side.Hand), nil))
		side.Deck = unseen.Take(seen.DeckSize, nil)
		return side
	}
	at.North = deal(core.North, view.North)
	at.South = deal(core.South, view.South)
	if view.Pending.Decided && view.Viewer != view.Active {
		at.guessChoice(&chance)
	}
	return Load(g.cards, g.options.Options, at)
}

// guessChoice makes up the ban or mulligan that the starting player has made in secret.
func (at *Position) guessChoice(chance *core.Chance) {
	starter, other, picked := at.North, at.South, &at.Pending.North
	if at.Active == core.South {
		starter, other, picked = other, starter, &at.Pending.South
	}
	if len(other.Offered) > 0 {
		at.Pending.Ban = other.Offered[chance.IntN(len(other.Offered))]
	} else {
		*picked = starter.Hand[:chance.IntN(len(starter.Hand)+1)]
	}
}
