// Package calls answers the requests of duelrules.js, in JSON. It keeps nothing between them.
//
//	call.go      what every request has, and the list of calls
//	commands.go  those that give the command's JSON
//
// The others serve the page's screens, and may change with them:
//
//	cards.go     a game's decks and cards, and the cards that a link needs
//	saved.go     opening a user's saved game
//	table.go     a position with its actions
//	explain.go   previews, wins and advice, as lines for people
//	duel.go      a practice duel
//	combat.go    combat tables and grids
package calls
