// Package ability checks, words and plays every card, once for all games.
//
// A game describes its words as a [Language], and each card as a [Card], which is compiled to a
// [Script]. A game in progress holds an [Interpreter]. That decides whether an effect happens, to
// what and by how much, and the game's [Board] does it. It keeps track of what is in force, so a
// question about a stat, a keyword, a price or a hit looks only at what can change it.
//
// # Files
//
//	language.go, words.go     what a word can mean, and the words that all games have
//	  triggerwords.go         those of them that are triggers; deedwords.go has the deeds
//	dictionary.go             the words with their descriptions, and why one does not fit
//	check.go, checkcount.go   what a card may say; checkzone.go has moves, checkcard.go what spans its effects
//	remarks.go                likely slips in cards that are sound
//	text.go, blanks.go        how it reads: its sentences, and what fills a deed's
//	  phrase.go, noun.go      the words for its targets; counttext.go has those for its numbers
//	protocol.go               the words that another engine must know for it
//	compile.go, script.go     a set's cards, compiled; link.go finds the cards that they name
//	summary.go, work.go       what searches and bots know of them, and what they cost a search
//	rulings.go                the rulings that the games share
//
//	board.go, interpreter.go  what a game offers, and the interpreter's state
//	ref.go, set.go            a thing that an effect can reach, and several
//	inplay.go, read.go        what is in play and in force, and what can be read of it
//	trigger.go, queue.go      what sets an effect off, and the effects that wait
//	perform.go, question.go   doing a card's effects, and the choices among them
//	  simple.go               a shortcut for the commonest, while nobody listens
//	  answer.go               the answers to a choice
//	foresee.go                whether a card has something to affect, and what it requires
//	result.go, history.go     what an effect has achieved, and what has happened in a turn
//	move.go, window.go        moves and copies between zones; the top of a deck
//	reveal.go, known.go       looking at hidden cards, and what a view keeps of that
//	strike.go, attachment.go  strikes by an effect; attachments
//	reach.go, relation.go     targets
//	filter.go, count.go       filters; amounts and conditions
//	chance.go                 random picks and shuffles
//	unknown.go                piles whose cards a question does not know
//	modifier.go, price.go     what passive and lasting effects do to stats and keywords, and to plays
//	damage.go                 what they do to a hit
//	lasting.go, overlap.go    effects that last, and several on one thing
//	custom.go                 deeds written in Go
//	narrate.go                the events; contribution.go has those of passive effects
//
//	position.go, task.go      what outlives an action, in a position
//	key.go                    the same, in a search's key
package ability
