// Package adapt hides a game's own types behind text and JSON, so that the code which serves
// every game need not name them. A game implements [Typed], and [NewSetup] makes a [Setup] of
// that. [NewEngine] makes a core.Engine of a setup, and [NewRuleset] an anygame.Ruleset, with
// its pools, matchups and saved games.
package adapt
