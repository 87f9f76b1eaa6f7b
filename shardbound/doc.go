// Package shardbound plays Shardbound, in which two Binders duel.
//
// A [Game] is one duel. Begin one from two decks with [NewMatchup], or from any
// [Position] with [Load]; then list its [Game.Actions] and [Game.Apply] them. A [Record]
// is a game that can be taken back and saved.
//
// [Resolve] answers what one fight does from numbers alone, and an [Arena] gives the
// full answer, the combat tables and grids. Every refusal and event cites one of the
// [Rules], which [FindRule] looks up.
//
// The package is unofficial, and the numbers on its [SampleCards] are invented.
//
// # Files
//
//	rules.go, rulings.go      the catalogue: what the rulebook says, and what it leaves open
//	options.go                the alternatives to rulings
//
//	card.go, cards.go         a card, and a checked set of them
//	words.go                  the tables of the cards' words; with triggerwords.go, deedwords.go and targetwords.go
//	dictionary.go             all those words, for the JSON Schema and for errors
//	compile.go                a card as the rules and internal/engine/ability take it
//	cardcheck.go, cardtext.go what a card may say, and how it reads
//	cardfile.go, deckfile.go  users' files; samples.go has ours
//	deck.go, matchup.go       legal decks, and the start of a duel; advice.go has hints
//
//	game.go, board.go         the state, and what moves cards and life
//	action.go                 an action's text; actionfields.go has what it names
//	random.go                 random play that spares the listing or the checks
//	list.go, apply.go         the legal actions, and playing one; both use the check functions of:
//	  turn.go, summon.go      phases and draws; summons and positions
//	  combat.go               attacks
//	  spell.go, trap.go       spells and traps
//	  fusion.go, dust.go      Fusion, and returns from the Dust
//	  ability.go              activated abilities
//	  pending.go, task.go     choices in mid-resolution
//
//	interpreter.go            the game as the interpreter of its cards reads and changes it
//	effect.go, target.go      the code of each deed, and the choice of a target
//	  move.go, token.go       moves between zones; tokens and changes of side
//	custom.go                 deeds written in Go
//
//	position.go, load.go      the state as plain data, and back
//	view.go, deal.go          what one player sees, and a duel dealt from that
//	narrate.go, changes.go    events that take working out, and the changes of each event
//	preview.go, drawing.go    what an attack would do, and the board as text
//	  trial.go                an attack on a copy, for a preview
//	arena.go                  questions about an attack; arenatext.go and arenatable.go word the answers
//	  arenarows.go            a row's best order, by arenaorder.go; arenaguard.go has unknown Guards
//	  arenaset.go             the odds against set creatures that are not given
//	question.go, unknown.go   a position with unknown cards, and how those are learned
//	drawodds.go               the chance of having drawn a card
//	menu.go                   a board and its actions on one screen
//	solve.go, statline.go     what package solve needs; stat lines in place of cards
//	evaluate.go               how the bots judge a position
//	record.go, ruleset.go     saved games, and the game for code that serves all games
package shardbound
