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
//	words.go                  the table of the cards' words: kinds, keywords, triggers, deeds, targets
//	cardcheck.go, cardtext.go what a card may say, and how it reads
//	cardfile.go, deckfile.go  users' files; samples.go has ours
//	deck.go, matchup.go       legal decks, and the start of a duel; advice.go has hints
//
//	game.go, board.go         the state, and what moves cards and life
//	action.go, parts.go       an action's text, and its parts
//	random.go                 random play that spares the listing or the checks
//	list.go, apply.go         the legal actions, and playing one; both use the check functions of:
//	  turn.go, summon.go      phases and draws; summons and positions
//	  combat.go               attacks
//	  spell.go, trap.go       spells and traps
//	  fusion.go, dust.go      Fusion, and returns from the Dust
//	  pending.go              choices in mid-resolution
//	effect.go, target.go      the code of each deed, and what a target word reaches
//
//	partwords.go, draft.go    the words that go with package parts; a card as internal/engine/ability takes it
//	script.go                 the game as the scripts of such cards read and change it, with:
//	  scripted.go, task.go    fights and triggers as scripts change them; their choices
//	  partdeeds.go            the deeds that only scripts have
//	custom.go                 deeds written in Go
//
//	position.go, load.go      the state as plain data, and back
//	view.go, deal.go          what one player sees, and a duel dealt from that
//	narrate.go, books.go      events that take working out, and the changes of each event
//	preview.go, drawing.go    what an attack would do, and the board as text
//	arena.go                  questions about an attack; arenatext.go and arenatable.go word the answers
//	  arenarows.go            a row's best order, by arenasiege.go; arenaguard.go has unknown Guards
//	solve.go, statline.go     what package solve needs; stat lines in place of cards
//	evaluate.go               how the bots judge a position
//	record.go, ruleset.go     saved games, and the game for code that serves all games
package shardbound
