package sharedboardtest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// How the result of an action can break a written rule on the set-up, the turn or the cards.

func survivedEmptyDeck(s shown) string {
	drawer := s.Player
	if s.Is("end") {
		drawer = s.Player.Opponent()
	}
	isEmpty := s.Before.HasOf(drawer, "deck") && len(s.before.Side(drawer).Deck) == 0
	isDue := s.Is("end") || s.Is("trade") && len(s.Choices) == 3
	goesOn := s.After.Has(blame.Result) && !s.after.Outcome.Over()
	mayRefill := s.may(sharedboard.Move, sharedboard.Copy)
	return invariant.If(isDue && isEmpty && goesOn && !mayRefill, "The game goes on, though %v had to draw from an empty deck.", drawer)
}

func lossWithoutCause(s shown) string {
	winner, hasWon := s.after.Outcome.Winner()
	loser := winner.Opponent()
	if !hasWon || !s.After.Has(blame.Result) || !s.After.HasOf(loser, "life") || s.Is("concede", "wait", "ban", "keep") {
		return ""
	}
	life := s.after.Side(loser).Life.Or(0)
	canDraw := s.Before.HasOf(loser, "deck") && len(s.before.Side(loser).Deck) > 0
	mayBeEmptied := s.may(sharedboard.Move, sharedboard.Discard, sharedboard.Fetch, sharedboard.Deploy)
	isDue := (s.Is("end") || s.Chose("discard")) && (!canDraw || mayBeEmptied)
	return invariant.If(life > 0 && !isDue && !s.may(sharedboard.Draw, sharedboard.Heal, sharedboard.SetHealth),
		"%v loses with %d life, and without having to draw from an empty deck.", loser, life)
}

func bannedCardShared(s shown) string {
	if !s.Is("ban") || len(s.Earlier) == 0 || !s.After.Has("sharedboard") {
		return ""
	}
	name := s.Named(s.Move)
	offered := invariant.Copies(name, s.before.North.Offered, s.before.South.Offered, s.before.Sharedboard)
	isKnown := s.Before.HasOf(core.North, "offered") && s.Before.HasOf(core.South, "offered") && offered > 0
	isShared := invariant.Copies(name, s.after.Sharedboard) >= offered && s.after.Phase != sharedboard.BanPhase
	return invariant.If(isKnown && isShared, "%s has been banned, and is on the Sharedboard.", name)
}

func otherOpeningHand(s shown, p core.Player) string {
	isDealt := s.Is("ban") && s.After.Has("phase") && s.after.Phase == sharedboard.MulliganPhase
	held := len(s.after.Side(p).Hand)
	isOther := s.BothHave(p, "hand") && len(s.before.Side(p).Hand) == 0 && held != 4 && held > 0
	return invariant.If(isDealt && isOther && !s.mayBeOver(), "%v opens with %d cards.", p, held)
}

func drawOnFirstTurn(s shown) string {
	starts := s.Is("keep") && s.After.Has("phase", "active") && s.after.Phase == sharedboard.MainPhase
	p := s.after.Active
	hasDrawn := s.BothHave(p, "hand") && len(s.before.Side(p).Hand) == 4 && len(s.after.Side(p).Hand) > 4
	return invariant.If(starts && hasDrawn && !s.may(handDeeds...), "%v, who starts, draws a card on turn 1.", p)
}

func unhealedBeing(s shown) string {
	p := s.Player.Opponent()
	if !s.passesTurn() || s.mayHurtAtTurnStart() {
		return ""
	}
	for i, c := range s.after.Side(p).Board {
		if c.Damage > 0 && s.After.Has(blame.Of(p, "board", i+1, "damage")) {
			return fmt.Sprintf("%v's %s starts its turn with %d damage.", p, c.Card, c.Damage)
		}
	}
	return ""
}

// mayHurtAtTurnStart reports whether anything can follow the healing that damages a being.
func (s shown) mayHurtAtTurnStart() bool {
	effects := s.possibleEffects()
	starts := func(e sharedboard.Effect) bool {
		return e.When == sharedboard.TurnStart || e.When == sharedboard.EnemyTurnStart
	}
	hurts := func(e sharedboard.Effect) bool {
		isOnPlayers := slices.Contains([]sharedboard.Target{sharedboard.Owner, sharedboard.Opponent,
			sharedboard.BothPlayers}, e.Target)
		return e.Do == sharedboard.Damage && !isOnPlayers || e.Do == sharedboard.TakeControl ||
			e.Do == sharedboard.Strike || e.Do == sharedboard.Redirect
	}
	return slices.ContainsFunc(effects, hurts) && (slices.ContainsFunc(effects, starts) || mayOverflow(nil, true, s.before))
}

func enemyHealed(s shown) string {
	before, after := s.before.Side(s.Player).Board, s.after.Side(s.Player).Board
	if !s.passesTurn() || !slices.Equal(cardsIn(before), cardsIn(after)) {
		return ""
	}
	for i, c := range after {
		damage := blame.Of(s.Player, "board", i+1, "damage")
		isPrinted := before[i].HealthChange == c.HealthChange && len(before[i].Lasting) == 0
		if c.Damage < before[i].Damage && isPrinted && s.Before.Has(damage) && s.After.Has(damage) && !s.mayMend() {
			return fmt.Sprintf("%v's %s heals as the opponent's turn starts.", s.Player, c.Card)
		}
	}
	return ""
}

func (s shown) mayMend() bool {
	mends := []sharedboard.Deed{sharedboard.Heal, sharedboard.Boost, sharedboard.SetHealth, sharedboard.Swap,
		sharedboard.Silence}
	return s.may(slices.Concat(mends, movingDeeds)...) || s.AnyCardHas("key:lasts")
}

func otherDraw(s shown) string {
	p := s.Player.Opponent()
	if !s.passesTurn() || !s.BothHave(p, "hand") {
		return ""
	}
	before, after := len(s.before.Side(p).Hand), len(s.after.Side(p).Hand)
	isOther := after != min(10, before+1) && after <= 10 && !s.may(handDeeds...)
	return invariant.If(isOther, "%v's hand goes from %d cards to %d as the turn starts.", p, before, after)
}

func otherTrade(s shown) string {
	if !s.Is("trade") || len(s.Choices) == 0 || s.mayBeOver() {
		return ""
	}
	before, after := s.before.Side(s.Player), s.after.Side(s.Player)
	isDone := len(s.Choices) == 3
	switch {
	case len(s.Choices) > 3:
		return fmt.Sprintf("%v discards %d cards in a trade.", s.Player, len(s.Choices))
	case isDone && s.BothHave(s.Player, "hand") && len(after.Hand) != len(before.Hand)-2 && !s.mayAlsoInATrade(handDeeds...):
		return fmt.Sprintf("%v's trade takes the hand from %d cards to %d.", s.Player, len(before.Hand), len(after.Hand))
	case isDone && s.BothHave(s.Player, "energy") && after.Energy < before.Energy && !s.may(energyDeeds...):
		return fmt.Sprintf("%v's trade costs %d energy.", s.Player, before.Energy-after.Energy)
	}
	return ""
}

// mayAlsoInATrade is may, unless nothing on a board or among the discards answers a destroyed card.
func (s shown) mayAlsoInATrade(deeds ...sharedboard.Deed) bool {
	cards := s.Standing(*s.before, standingKeys)
	for _, m := range s.Choices {
		cards = append(cards, s.Find(s.Named(m))...)
	}
	answers := func(c undertest.Card) bool { return c.Has("when:destroyed when:ally-destroyed when:any-death") }
	isKnown := s.Before.HasOf(core.North, boardCards) && s.Before.HasOf(core.South, boardCards)
	return (!isKnown || slices.ContainsFunc(cards, answers)) && s.may(deeds...)
}

func earlyTimeout(s shown) string {
	if !s.Is("wait") || !s.passesTurn() || !s.Opening.Has("clock") {
		return ""
	}
	seconds := s.Opening.At.Clock + s.Waited()
	return invariant.If(seconds < 90, "%v's turn ends after %d seconds.", s.Player, seconds)
}

// fallenVanished looks in both Afterlives, as a reading may return a shared card to the side that offered it.
func fallenVanished(s shown) string {
	if !s.Is("attack", "play", "activate") || !s.BothHave(core.North, boardCards, "afterlife") ||
		!s.BothHave(core.South, boardCards, "afterlife") {
		return ""
	}
	cardsOf := func(at *sharedboard.Position) []string {
		return slices.Concat(cardsIn(at.North.Board), cardsIn(at.South.Board), at.North.Afterlife, at.South.Afterlife)
	}
	before, after := cardsOf(s.before), cardsOf(s.after)
	for _, name := range before {
		if invariant.Copies(name, after) < invariant.Copies(name, before) && s.leavesACard(name) && !s.mayBeOver() &&
			!s.may(movingDeeds...) {
			return fmt.Sprintf("%s has left the board, and is not in the Afterlife.", name)
		}
	}
	return ""
}

// leavesACard reports whether a card of a name is sure to go to the Afterlife.
func (s shown) leavesACard(name string) bool {
	card := s.card(name)
	keepsItOut := func(e sharedboard.Effect) bool {
		return e.Card == name || e.Tagged != "" || e.Keyword == sharedboard.Fleeting || e.Do == sharedboard.Copy
	}
	return card.Kind != sharedboard.TokenCard && !slices.Contains(card.Keywords, sharedboard.Fleeting) &&
		!slices.ContainsFunc(allEffects(s.Cards), keepsItOut)
}

// fleetingKept is about a card that leaves the board, as one that is discarded is not destroyed.
func fleetingKept(s shown, p core.Player) string {
	if !s.BothHave(p, "afterlife") || !s.Before.HasOf(p, boardCards) || s.Is("trade") {
		return ""
	}
	for _, name := range cardsIn(s.before.Side(p).Board) {
		hasArrived := invariant.Copies(name, s.after.Side(p).Afterlife) > invariant.Copies(name, s.before.Side(p).Afterlife)
		if hasArrived && slices.Contains(s.card(name).Keywords, sharedboard.Fleeting) &&
			!s.AnyCardHas("do:silence do:discard do:move") {
			return fmt.Sprintf("%v's %s is fleeting, and has gone to the Afterlife.", p, name)
		}
	}
	return ""
}

func returnedAndKept(s shown) string {
	name := s.NamedFor(s.Move)
	if name == "" || name == s.Named(s.Move) || !s.BothHave(s.Player, boardCards, "afterlife", "hand") {
		return ""
	}
	copies := func(at *sharedboard.Position) int {
		side := at.Side(s.Player)
		return invariant.Copies(name, cardsIn(side.Board), side.Afterlife, side.Hand)
	}
	hasLeft := invariant.Copies(name, s.after.Side(s.Player).Afterlife) < invariant.Copies(name,
		s.before.Side(s.Player).Afterlife)
	mayCopy := func(e sharedboard.Effect) bool { return e.Card == name || e.Tagged != "" }
	isKept := copies(s.after) > copies(s.before) && !hasLeft && !slices.ContainsFunc(allEffects(s.Cards), mayCopy)
	return invariant.If(isKept && !s.AnyCardHas("do:control do:fetch do:deploy do:move do:copy") && s.hasSameDeck(),
		"%s has come back, and is still in the Afterlife.", name)
}

// hasSameDeck reports whether the acting player cannot have drawn another copy.
func (s shown) hasSameDeck() bool {
	before, after := s.before.Side(s.Player), s.after.Side(s.Player)
	if s.BothHave(s.Player, "deck") {
		return len(before.Deck) == len(after.Deck)
	}
	return !s.may(sharedboard.Draw) || len(after.Hand) < len(before.Hand) && len(before.Hand) < 10
}
