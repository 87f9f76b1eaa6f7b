// Package unknown lets a game be played with cards and rolls that nobody has given. It is the one
// handling of the unknown that the solver, the arenas, the advice and the bots share.
//
// An unknown card is a stand-in, which moves from zone to zone like any other. It is learned only when
// a rule reads it, so a card that cannot matter costs nothing. A [Case] says what each card and roll of
// one action turns out to be; playing the action once for each case covers all that can happen.
//
//	range.go   what a side's unknown cards can be
//	case.go    one way in which an action can go, and the step to the next
//	state.go   what a game calls when it reads a card, rolls or shuffles
//	table.go   opening a question on a game, and hiding what a player cannot see
//	deal.go    giving every unknown card a name at once
package unknown
