package sharedboardtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/sharedboard"
)

type step = property.Step[sharedboard.Position]

// Properties implements property.Checks.
func (Checks) Properties() []property.Property {
	return []property.Property{
		property.EachStep("every card is in exactly one place", cardsStay),
		property.Always("a being that may attack always has a target", attackersHaveTargets),
		{Name: "a ban or mulligan is not visible before the other player's", Check: choicesStayHidden},
		property.OfOurLog("the log agrees with the position", logAgrees),
	}
}

func sides(at sharedboard.Position) [2]sharedboard.Side {
	return [...]sharedboard.Side{at.North, at.South}
}

func cardsStay(t *property.Trial, s step) {
	if t.Uses("do:create do:copy key:whose") || !t.Exact && t.HasParts() {
		return // cards are made or change hands, or the engine need not report its tokens
	}
	all := func(at sharedboard.Position) []string {
		return property.Census(cardsOf(t, at, core.North), cardsOf(t, at, core.South), at.Sharedboard)
	}
	t.Same("the set of cards", all(s.Before), all(s.After))
	if len(s.Before.Sharedboard) == len(s.After.Sharedboard) {
		t.Same("North's set of cards", cardsOf(t, s.Before, core.North), cardsOf(t, s.After, core.North))
	}
}

// cardsOf returns the cards that p owns, wherever they are.
func cardsOf(t *property.Trial, at sharedboard.Position, p core.Player) []string {
	var inPlay []string
	for holder, side := range sides(at) {
		for _, c := range side.Board {
			isToken := c.Token || card(t, c.Card).Kind == sharedboard.TokenCard
			if !isToken && c.Borrowed == (core.Player(holder) != p) {
				inPlay = append(inPlay, c.Card)
			}
		}
	}
	for _, task := range at.Pending.Tasks {
		if task.Player == p && ability.IsSpent(task.Task) && card(t, task.Card).Kind == sharedboard.SpellCard {
			inPlay = append(inPlay, task.Card)
		}
	}
	side := at.Side(p)
	return property.Census(side.Hand, side.Deck, side.Afterlife, side.Offered, side.Gone, inPlay)
}

func attackersHaveTargets(t *property.Trial, at sharedboard.Position) {
	legal := t.Moves()
	if !slices.Contains(legal, property.Move{Player: at.Active, Action: "end turn"}) {
		return
	}
	seen := property.View[sharedboard.View](t, at.Active)
	for i, now := range seen.Side(at.Active).Current {
		c := at.Side(at.Active).Board[i]
		attack := fmt.Sprintf("attack %d ", i+1)
		listed := slices.ContainsFunc(legal, func(m property.Move) bool { return strings.HasPrefix(m.Action, attack) })
		has := func(keyword sharedboard.Keyword) bool { return slices.Contains(now.Keywords, keyword) }
		isReady := (!c.Fever || has(sharedboard.Swift)) && !has(sharedboard.NoAttack)
		isSpent := c.AttackedTwice || c.Attacked && !has(sharedboard.Twice)
		t.Same("whether "+c.Card+" has an attack", now.Attack > 0 && isReady && !isSpent, listed)
	}
}

// Two games differ only in the starting player's choice, so they must look
// alike to the other player, events included.
func choicesStayHidden(t *property.Trial) {
	seed := t.Chance.Uint64()
	phase := generate.Pick(t.Chance, []sharedboard.Phase{sharedboard.BanPhase, sharedboard.MulliganPhase})
	now := func() sharedboard.Position { return property.Position[sharedboard.Position](t) }
	play := func() (known []string) {
		for t.Start(t.Decks, seed); now().Phase != phase; {
			t.Apply(t.Moves()[0])
		}
		starter := now().Active
		for legal := t.Moves(); legal[0].Player == starter; legal = t.Moves() {
			t.Apply(generate.Pick(t.Chance, legal))
			if narrator, ok := t.Engine.(core.Narrator); ok {
				events, _ := narrator.Events() // an engine without events tells none in either game
				for _, e := range core.Events(events).For(starter.Opponent()) {
					known = append(known, fmt.Sprintf("%#v", e))
				}
			}
		}
		return append(known, t.Knowledge(starter.Opponent(), nil)...)
	}
	t.Same("what the second player knows", play(), play())
}

func logAgrees(t *property.Trial, s step) {
	cheat := [...]int{s.Before.North.Cheat, s.Before.South.Cheat}
	for _, e := range s.Told("cheat", "mend") {
		t.Holds(e.Amount > 0, "the log tells of nothing: %v", e)
		if e.Rule == "BOARD-4.4" {
			cheat[e.Player] -= e.Amount
		} else if e.Kind == "cheat" {
			cheat[e.Player] += e.Amount
		}
	}
	t.Same("the Cheat by the log", cheat, [...]int{s.After.North.Cheat, s.After.South.Cheat})
	for _, e := range s.Told("clock", "extend") {
		t.Same("the time left by the log", 90+s.After.TimeAdded-s.After.Clock, e.Amount)
	}
}

func card(t *property.Trial, name string) sharedboard.Card {
	return property.Card[sharedboard.Card](t, name)
}

func cardsIn(board []sharedboard.Permanent) (names []string) {
	for _, c := range board {
		names = append(names, c.Card)
	}
	return names
}
