package sharedboardtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

type step = property.Step[sharedboard.Position]

// Properties implements property.Checks.
func (Checks) Properties() []property.Property {
	return []property.Property{
		property.EachStep("every card is in exactly one place", cardsStay),
		property.Always("hand, being and aura limits hold", limitsHold),
		property.EachStep("a card spends its cost less Cheat, and an ability its printed cost", costsAreExact),
		property.EachStep("beings are whole straight after the healing step", beingsHeal),
		property.Always("a being that may attack always has a target", attackersHaveTargets),
		{Name: "a ban or mulligan is not visible before the other player's", Check: choicesStayHidden},
		property.OfOurLog("the log agrees with the position", logAgrees),
	}
}

func sides(at sharedboard.Position) [2]sharedboard.Side {
	return [...]sharedboard.Side{at.North, at.South}
}

func cardsStay(t *property.Trial, s step) {
	if t.Uses("do:create") || !t.Exact && t.HasParts() {
		return // cards come from outside the game, or the engine need not report its tokens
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
	side := at.Side(p)
	return property.Census(side.Hand, side.Deck, side.Afterlife, side.Offered, side.Gone, inPlay)
}

func limitsHold(t *property.Trial, at sharedboard.Position) {
	for _, side := range sides(at) {
		count := map[sharedboard.Kind]int{}
		for _, c := range side.Board {
			count[card(t, c.Card).Kind]++
		}
		t.Holds(len(side.Hand) <= 10, "a side has %d cards in hand", len(side.Hand))
		fits := count[sharedboard.BeingCard]+count[sharedboard.TokenCard] <= 8 && count[sharedboard.AuraCard] <= 4
		t.Holds(fits && count[sharedboard.SpellCard] == 0, "a side has %v on the board", count)
	}
}

// effectsInPlay returns the effects of a side's hero and board, and of some more cards.
func effectsInPlay(t *property.Trial, side *sharedboard.Side, more ...string) (effects []sharedboard.Effect) {
	for _, name := range property.Census(cardsIn(side.Board), []string{side.Hero}, more) {
		effects = append(effects, card(t, name).Effects...)
	}
	return effects
}

func costsAreExact(t *property.Trial, s step) {
	before := s.Before.Side(s.Player)
	after := s.After.Side(s.Player)
	words := strings.Fields(s.Action)
	var played []string
	cost, cheat := 0, before.Cheat
	switch s.Verb() {
	case "play":
		played = []string{property.Named[sharedboard.Card](t, s.Action).Name}
		cost = max(0, card(t, played[0]).Cost-before.Cheat)
		cheat = 0
	case "activate":
		holder, place, ability := before.Hero, 0, 1
		if n, _ := fmt.Sscan(words[1], &place); n == 1 {
			holder = before.Board[place-1].Card
		}
		_, _ = fmt.Sscanf(strings.Join(words[2:], " "), "ability %d", &ability) // the first is not numbered
		effects := slices.Clone(card(t, holder).Effects)
		effects = slices.DeleteFunc(effects, func(e sharedboard.Effect) bool {
			return e.When != sharedboard.Activated || e.Also
		})
		cost = effects[ability-1].Cost
	default:
		return
	}
	if t.Uses("do:cost do:drain") || t.HasParts() && t.Uses("do:energy do:cheat") {
		return
	}
	gains := func(e sharedboard.Effect) bool {
		return e.Do == sharedboard.GainEnergy || e.Do == sharedboard.GainCheat
	}
	if !slices.ContainsFunc(effectsInPlay(t, before, slices.Concat(played, before.Afterlife)...), gains) {
		t.Same("the energy and Cheat left", [...]int{before.Energy - cost, cheat}, [...]int{after.Energy, after.Cheat})
	}
}

// The step is seen from outside, so it is judged where no ability follows it.
func beingsHeal(t *property.Trial, s step) {
	side := s.After.Side(s.After.Active)
	effects := effectsInPlay(t, side, slices.Concat(side.Afterlife, side.Gone, side.Hand)...)
	follows := slices.ContainsFunc(effects, func(e sharedboard.Effect) bool { return e.When == sharedboard.TurnStart })
	if s.After.Turn > s.Before.Turn && !follows && !t.Uses("when:enemy-turn-start") {
		for _, c := range side.Board {
			t.Holds(c.Damage == 0, "%s begins its player's turn with %d damage", c.Card, c.Damage)
		}
	}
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
