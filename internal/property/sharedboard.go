package property

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/generate"
	"github.com/duelrules/duelrules/sharedboard"
)

func sharedboardProperties() []property {
	return []property{
		eachStep("every card is in exactly one place", boardCardsStay),
		always("hand, being and aura limits hold", boardLimitsHold),
		eachStep("a card spends its cost less Cheat, and an ability its printed cost", boardCostsAreExact),
		eachStep("beings are whole straight after the healing step", boardBeingsHeal),
		always("a being that may attack always has a target", boardAttackersHaveTargets),
		{"a ban or mulligan is not visible before the other player's", boardChoicesStayHidden},
		ofOurLog("the log agrees with the position", boardLogAgrees),
	}
}

func sides(at sharedboard.Position) [2]sharedboard.Side {
	return [...]sharedboard.Side{at.North, at.South}
}

func boardCardsStay(t *trial, s step[sharedboard.Position]) {
	own := func(side sharedboard.Side) []string {
		return census(side.Hand, side.Deck, side.Afterlife, side.Offered, side.Gone, cardsIn(side.Board))
	}
	all := func(at sharedboard.Position) []string { return census(own(at.North), own(at.South), at.Sharedboard) }
	t.same("the set of cards", all(s.before), all(s.after))
	if len(s.before.Sharedboard) == len(s.after.Sharedboard) {
		t.same("North's set of cards", own(s.before.North), own(s.after.North))
	}
}

func boardLimitsHold(t *trial, at sharedboard.Position) {
	for _, side := range sides(at) {
		count := map[sharedboard.Kind]int{}
		for _, c := range side.Board {
			count[card[sharedboard.Card](t, c.Card).Kind]++
		}
		t.holds(len(side.Hand) <= 10 && count[sharedboard.BeingCard] <= 8 && count[sharedboard.AuraCard] <= 4 && count[sharedboard.SpellCard] == 0,
			"a side has %d cards in hand and %v on the board", len(side.Hand), count)
	}
}

// effectsOf returns the effects of a side's hero and board, and of some more cards.
func effectsOf(t *trial, side *sharedboard.Side, more ...string) (effects []sharedboard.Effect) {
	for _, name := range census(cardsIn(side.Board), []string{side.Hero}, more) {
		effects = append(effects, card[sharedboard.Card](t, name).Effects...)
	}
	return effects
}

func boardCostsAreExact(t *trial, s step[sharedboard.Position]) {
	before, after := s.before.Side(s.player), s.after.Side(s.player)
	words := strings.Fields(strings.Replace(s.action, "play shared", "play", 1))
	var played []string
	cost, cheat := 0, before.Cheat
	switch s.verb() {
	case "play":
		played = []string{words[1] + " " + words[2]}
		cost, cheat = max(0, card[sharedboard.Card](t, played[0]).Cost-before.Cheat), 0
	case "activate":
		holder, place, ability := before.Hero, 0, 1
		if n, _ := fmt.Sscan(words[1], &place); n == 1 {
			holder = before.Board[place-1].Card
		}
		_, _ = fmt.Sscanf(strings.Join(words[2:], " "), "ability %d", &ability) // the first is not numbered
		effects := slices.Clone(card[sharedboard.Card](t, holder).Effects)
		cost = slices.DeleteFunc(effects, func(e sharedboard.Effect) bool { return e.When != sharedboard.Activated })[ability-1].Cost
	default:
		return
	}
	if !slices.ContainsFunc(effectsOf(t, before, slices.Concat(played, before.Afterlife)...), func(e sharedboard.Effect) bool {
		return e.Do == sharedboard.GainEnergy || e.Do == sharedboard.GainCheat
	}) {
		t.same("the energy and Cheat left", [...]int{before.Energy - cost, cheat}, [...]int{after.Energy, after.Cheat})
	}
}

// The step is seen from outside, so it is judged where no ability follows it.
func boardBeingsHeal(t *trial, s step[sharedboard.Position]) {
	side := s.after.Side(s.after.Active)
	if s.after.Turn > s.before.Turn && !slices.ContainsFunc(effectsOf(t, side, slices.Concat(side.Afterlife, side.Gone, side.Hand)...),
		func(e sharedboard.Effect) bool { return e.When == sharedboard.TurnStart }) {
		for _, c := range side.Board {
			t.holds(c.Damage == 0, "%s begins its player's turn with %d damage", c.Card, c.Damage)
		}
	}
}

func boardAttackersHaveTargets(t *trial, at sharedboard.Position) {
	legal := t.moves()
	if !slices.Contains(legal, move{at.Active, "end turn"}) {
		return
	}
	seen := view[sharedboard.View](t, at.Active)
	for i, now := range seen.Side(at.Active).Current {
		c := at.Side(at.Active).Board[i]
		listed := slices.ContainsFunc(legal, func(m move) bool { return strings.HasPrefix(m.action, fmt.Sprintf("attack %d ", i+1)) })
		t.same("whether "+c.Card+" has an attack", now.Attack > 0 && !c.Fever && !c.Attacked, listed)
	}
}

// Two games differ only in the starting player's choice, so they must look
// alike to the other player, events included.
func boardChoicesStayHidden(t *trial) {
	seed, phase := t.dice.Uint64(), generate.Pick(t.dice, []sharedboard.Phase{sharedboard.BanPhase, sharedboard.MulliganPhase})
	now := func() sharedboard.Position { return t.position().Interface().(sharedboard.Position) }
	play := func() (known []string) {
		for t.start(t.Decks, seed); now().Phase != phase; {
			t.apply(t.moves()[0])
		}
		starter := now().Active
		for legal := t.moves(); legal[0].player == starter; legal = t.moves() {
			t.apply(generate.Pick(t.dice, legal))
			if narrator, ok := t.Engine.(core.Narrator); ok {
				events, _ := narrator.Events() // an engine without events tells none in either game
				for _, e := range events {
					known = append(known, fmt.Sprintf("%#v", e.For(starter.Opponent())))
				}
			}
		}
		return append(known, t.knowledge(starter.Opponent(), nil)...)
	}
	t.same("what the second player knows", play(), play())
}

func boardLogAgrees(t *trial, s step[sharedboard.Position]) {
	cheat := [...]int{s.before.North.Cheat, s.before.South.Cheat}
	for _, e := range s.told("cheat", "mend") {
		t.holds(e.Amount > 0, "the log tells of nothing: %v", e)
		if e.Rule == "BOARD-4.4" {
			cheat[e.Player] -= e.Amount
		} else if e.Kind == "cheat" {
			cheat[e.Player] += e.Amount
		}
	}
	t.same("the Cheat by the log", cheat, [...]int{s.after.North.Cheat, s.after.South.Cheat})
	for _, e := range s.told("clock", "extend") {
		t.same("the time left by the log", 90+s.after.TimeAdded-s.after.Clock, e.Amount)
	}
}
