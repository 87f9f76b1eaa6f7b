package wyrdstonetest

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/wyrdstone"
)

// How a step can break a written rule on the deck, the equipment or the turn.

func (s shown) deck(p core.Player) wyrdstone.Deck {
	deck, _ := strictjson.Part[wyrdstone.Deck](s.Decks[p], "") // a battle has begun with it
	return deck
}

func equipmentMissing(s shown, p core.Player) string {
	deck, m := s.deck(p), s.after.Side(p)
	isOther := len(m.Skills) != len(deck.Skills) || len(m.Artifacts) != len(deck.Artifacts)
	return invariant.If(isOther && s.After.HasOf(p, "skills", "artifacts"),
		"%v starts without the equipment that they have brought.", p)
}

func moveOutOfTurn(s shown) string {
	isOut := !s.Is("concede", "wait") && s.Before.Has("active") && s.before.Active != s.Player
	return invariant.If(isOut, "%v moves in %v's turn.", s.Player, s.before.Active)
}

func scrollFromNowhere(s shown) string {
	if !s.Is("summon", "cast") || !s.Before.HasOf(s.Player, "scrolls") {
		return ""
	}
	name := s.Named(s.Move)
	isForeign := name != "" && !slices.Contains(s.before.Side(s.Player).Scrolls, name)
	return invariant.If(isForeign, "%v plays %s, which is not among their scrolls.", s.Player, name)
}

func equipped(s shown) string {
	return invariant.If(s.Is("equip"), "%v changes equipment in the battle.", s.Player)
}

func wrongRune(s shown) string {
	if !s.Is("use") {
		return ""
	}
	if slices.ContainsFunc(s.Turn, func(past invariant.Played[wyrdstone.Position]) bool { return past.Verb() == "use" }) {
		return fmt.Sprintf("%v uses a second rune in one turn.", s.Player)
	}
	name := s.Named(s.Move)
	isForeign := name != "" && s.Before.HasOf(s.Player, "belt") && !slices.Contains(s.before.Side(s.Player).Belt, name)
	return invariant.If(isForeign, "%v uses %s, which is not on their belt.", s.Player, name)
}

func scrollLost(s shown, p core.Player) string {
	lost := unseen.Lacking(s.after.Side(p).Scrolls, s.before.Side(p).Scrolls)
	return invariant.If(len(lost) > 0 && s.BothHave(p, "scrolls"), "%v has lost the scroll %s.", p, blame.ItemAt(lost, 1))
}

func equipmentChanged(s shown, p core.Player) string {
	before, after := s.before.Side(p), s.after.Side(p)
	isSame := slices.Equal(property.Census(before.Skills, before.Artifacts), property.Census(after.Skills, after.Artifacts))
	return invariant.If(!isSame && s.BothHave(p, "skills", "artifacts"), "%v's skills or artifacts have changed.", p)
}

// isSameTurn reports whether the turn is seen to go on.
func (s shown) isSameTurn() bool {
	isShown := s.Before.Has("turn", "active") && s.After.Has("turn", "active")
	return isShown && s.before.Turn == s.after.Turn && s.before.Active == s.after.Active && !s.mayBeOver()
}

func turnGoesOn(verbs ...string) func(shown) string {
	return func(s shown) string {
		return invariant.If(s.Is(verbs...) && s.isSameTurn(), "%v's turn goes on after %q.", s.Player, s.Action)
	}
}

func runeEndsTurn(s shown) string {
	hasEnded := s.Is("use") && s.After.Has("active") && s.after.Active != s.Player && !s.mayBeOver()
	return invariant.If(hasEnded && s.Before.Has("active") && s.before.Active == s.Player,
		"%v's turn ends with a rune.", s.Player)
}

func otherClock(s shown) string {
	if !s.Is("wait") {
		return ""
	}
	seconds := s.Waited()
	if seconds > 60 && s.isSameTurn() {
		return fmt.Sprintf("%v's turn goes on after %d seconds.", s.before.Active, seconds)
	}
	hasEnded := s.After.Has(blame.Result) && s.after.Outcome.Over() || s.After.Has("active") &&
		s.after.Active != s.before.Active
	isEarly := s.Opening.Has("clock") && s.Before.Has("active") && s.Opening.At.Clock+seconds < 60
	return invariant.If(hasEnded && isEarly && s.before.Turn < lastTurn,
		"%v's time runs out after %d seconds.", s.before.Active, s.Opening.At.Clock+seconds)
}
