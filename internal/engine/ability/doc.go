// Package ability checks, words and plays the effects that are built from the keys of
// package parts, once for all games.
//
// A game describes its words as a [Language], and each card as a [Card]. One that uses a
// part is compiled to a [Script]; the game plays any other by its own shorter code. A game in
// progress has a [Table] only if it has such a card, so the others pay nothing. The table
// decides whether an effect happens, to what and by how much, and the game's [Board] does it.
//
// # Files
//
//	language.go, words.go     what a word can mean, and the words that all games have
//	check.go, checkcount.go   what a card may say; checkcard.go has what spans its effects
//	text.go, phrase.go        how it reads
//	protocol.go               the words that another engine must know for it
//	script.go                 a set's cards, compiled
//
//	board.go, table.go        what a game offers, and the state of its scripts
//	perform.go, question.go   doing a card's effects, and the choices among them
//	reach.go, count.go        targets and filters; amounts and conditions
//	notice.go                 triggers
//	modifier.go, damage.go    what passive and lasting effects do
//	lasting.go, task.go       what outlives an action, and its saved form
//	custom.go                 deeds written in Go
//	rulings.go                the rulings that the games share
package ability
