package sharedboardtest

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/sharedboard"
)

// What an audit must know to follow a record.

// Life implements audit.Checks.
func (Checks) Life() string { return "life" }

// Consequences implements audit.Checks.
func (Checks) Consequences() map[blame.Key][]blame.Key {
	return map[blame.Key][]blame.Key{
		"*.board": nil,
		"*.life":  {blame.Outcome},
		"*.deck":  {blame.Outcome, "*.hand"},
		"*.cheat": {"*.energy"},
	}
}

// ReviewStart implements audit.Checks.
func (Checks) ReviewStart(blame.Step) (n blame.Notes) {
	n.Cite("BOARD-1.3", "start", "*.life")
	n.Cite("BOARD-1.1", "start", "*.hero")
	n.Cite("BOARD-2.1", "start", "active", "phase")
	n.Suspect("BOARD-2.3", "start", "*.hand", "*.deck")
	n.Doubt("BOARD-R1:winner-chooses", "phase", blame.Extra("ban"))
	n.Doubt("BOARD-R2:not-in-the-set-up,not-with-the-coin", "*.cheat")
	n.Doubt("BOARD-R4:own-turn", "*.energy")
	n.Doubt("BOARD-R6:shuffled-first,three-shared,only-three", "*.deck", "*.offered")
	n.Doubt("BOARD-R7:one-zone", "sharedboard", "*.offered")
	return n
}

// Grounds implements audit.Checks.
func (Checks) Grounds(d blame.Dispute) []blame.Key {
	switch at := d.At.(sharedboard.Position); {
	case at.Outcome.Rule == "BOARD-1.4":
		return []blame.Key{blame.OfLoser(at.Outcome, "life")}
	case at.Outcome.Over():
		return []blame.Key{"*.life", "*.deck"}
	case at.Phase == sharedboard.MainPhase && d.RefusedBy("BOARD-2.1", "BOARD-2.2", "BOARD-2.5", "BOARD-3.1"):
		return nil
	case d.RefusedBy("BOARD-1.2") && !slices.ContainsFunc(d.Cards, refreshes):
		return nil
	case d.RefusedBy("BOARD-5.1", "BOARD-5.2", "BOARD-5.3", "BOARD-6.2"):
		return []blame.Key{blame.Of(d.Player, boardCards)}
	case d.RefusedBy("BOARD-4.2", "BOARD-R16"):
		return []blame.Key{blame.Of(d.Player, "energy"), blame.Of(d.Player, "cheat")}
	}
	return []blame.Key{"*.board", "*.hand"}
}

func refreshes(card undertest.Card) bool { return card.Has("do:refresh") }

// IsIdle implements audit.Checks.
func (Checks) IsIdle(blame.Move) bool { return false }

// Blanks implements unseen.Game. One that is lost to a full hand is fleeting, so that it is
// nothing in the Afterlife that a card would have to name.
func (Checks) Blanks() []any {
	return unseen.Blanks(func(name string) any {
		return sharedboard.Card{Name: name, Health: 1, Keywords: []sharedboard.Keyword{sharedboard.Fleeting}}
	})
}

// NewTracker implements unseen.Game.
func (Checks) NewTracker(t blame.Setup, _ [2]json.RawMessage, start any) unseen.Tracker {
	piles := unseen.Piles{Traits: definition{}, Rule: "BOARD-3.3", Deck: "deck", Hand: "hand"}
	piles.Lost = []string{"gone", "afterlife"}
	piles.LostTo = func(name string) string {
		if slices.Contains(blame.CardOf[sharedboard.Card](t, name).Keywords, sharedboard.Fleeting) {
			return "gone"
		}
		return "afterlife"
	}
	return unseen.NewDecks(piles, t, start)
}

// Needs implements unseen.Game. The cards that are picked stay in the hand until the last.
func (Checks) Needs(t blame.Setup, at any, p core.Player, actions []any) (claims []unseen.Claim, _ core.RuleID) {
	pending, action := at.(*sharedboard.Position).Pending, actions[0].(sharedboard.Action)
	picked := [...][]string{pending.North, pending.South}[p]
	if slices.Contains([]string{"play", "replace", "discard"}, action.Verb()) {
		claims = append(claims, unseen.Claim{Player: p, Pile: "hand", Cards: append(picked, action.Card())})
	}
	if action.Verb() == "choose" {
		return claimsOfPick(t, pending, action), ""
	}
	if laid := action.Target().Card; laid != "" {
		claims = append(claims, unseen.Claim{Player: p, Pile: "afterlife", Cards: []string{laid}})
	}
	return claims, ""
}

// claimsOfPick returns the card that is picked from a hand, if one is.
func claimsOfPick(t blame.Setup, pending sharedboard.Pending, pick sharedboard.Action) []unseen.Claim {
	name := cmp.Or(pick.Card(), pick.Target().Card)
	if len(pending.Tasks) == 0 || name == "" {
		return nil
	}
	task := pending.Tasks[len(pending.Tasks)-1]
	hands := map[sharedboard.Target]core.Player{sharedboard.OwnHand: task.Player, sharedboard.EnemyHand: task.Player.Opponent()}
	holder, isOfHand := hands[blame.CardOf[sharedboard.Card](t, task.Card).Effects[task.Effects[0]-1].Target]
	if !isOfHand {
		return nil
	}
	return []unseen.Claim{{Player: holder, Pile: "hand", Cards: []string{name}}}
}
