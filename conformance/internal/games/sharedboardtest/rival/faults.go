package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
)

// A fault is a deliberate breach of the rulebook. The empty fault is the sound engine.
type fault string

const (
	aliveAtZero      fault = "alive-at-zero"
	cheatExpires     fault = "cheat-expires"
	destroyLosesCard fault = "destroy-loses-card"
	feverBarsAbility fault = "fever-bars-ability"
	firstTurnDraw    fault = "first-turn-draw"
	fixedLife        fault = "fixed-life"
	handOfEleven     fault = "hand-of-eleven"
	healStopsAtAura  fault = "heal-stops-at-aura"
	heroEveryTurn    fault = "hero-every-turn"
	noSecondCheat    fault = "no-second-cheat"
	revivedReady     fault = "revived-ready"
	secondAbility    fault = "second-ability-repeats"
	sharedFifthAura  fault = "shared-fifth-aura"
	sharedUnpaid     fault = "shared-unpaid"
	tokensOverfill   fault = "tokens-overfill"
	tradeEmptyDeck   fault = "trade-empty-deck"
)

var faults = map[fault]string{
	aliveAtZero:      "A life of exactly 0 loses; here only a negative life does.",
	cheatExpires:     "Unused Cheat waits for the first card played; here it is cleared as the turn ends.",
	destroyLosesCard: "A destroyed card belongs in the Afterlife; here one destroyed by Cull the Weak never arrives.",
	feverBarsAbility: "Battle Fever leaves abilities usable; here a being with it cannot activate.",
	firstTurnDraw:    "The starting player skips the first draw; here they take it.",
	fixedLife:        "The hero sets the starting life; here everybody starts with 30.",
	handOfEleven:     "A hand holds 10 and further draws are destroyed; here an eleventh card is kept.",
	healStopsAtAura:  "All of a player's beings heal as their turn starts; here those placed after an aura do not.",
	heroEveryTurn:    "A hero's ability has one use a game; here the use comes back every turn.",
	noSecondCheat:    "The second player gets Cheat again on their fifth turn; here the game's turn number is tested, so it never comes.",
	revivedReady:     "Every arriving being has Battle Fever; here a revived one can attack at once.",
	secondAbility:    "An ability has one use a turn; here a being's second ability is never marked as used.",
	sharedFifthAura:  "A player may have 4 auras; here one from the Sharedboard skips that check.",
	sharedUnpaid:     "Playing a card spends its cost; here a Sharedboard card needs the energy but spends none.",
	tokensOverfill:   "A player may have 8 beings; here room is checked once for a batch of tokens, so a ninth can arrive.",
	tradeEmptyDeck:   "Drawing from an empty deck loses; here the draw of a trade is skipped instead.",
}

func listFaults(w io.Writer) error {
	for _, name := range slices.Sorted(maps.Keys(faults)) {
		if _, err := fmt.Fprintf(w, "%s\t%s\n", name, faults[name]); err != nil {
			return err
		}
	}
	return nil
}
