package suite

import (
	"regexp"
	"strings"
	"sync"
)

const given, when, then = "Given", "When", "Then"

// A Definition is one shape of step.
type Definition struct {
	Keyword string
	// Example is such a step. It ends in a colon if the step takes a table.
	Example string
	// Needs is the optional ability that the step uses, if any.
	Needs string
	Doc   string

	pattern *regexp.Regexp
	run     any // a method of world
}

// Matches reports whether a step's text has this shape.
func (d Definition) Matches(text string) bool { return d.pattern.MatchString(text) }

// Definitions returns every shape of step.
func Definitions() []Definition { return new(world).steps() }

var shorthand = strings.NewReplacer(
	"WHOSE", `((?:North|South|the coin winner|the coin loser)'s|the)`,
	"WHO", `(North|South|the coin winner|the coin loser|the player to act)`,
	"KEY", `([a-z]+(?: [a-z]+){0,2})`,
	"TURN", `it is (North|South|the coin winner|the coin loser)'s turn(?: (\d+))?(?:, in the ([a-zA-Z-]+) phase)?`,
	"BY", `, by ([A-Z]+-[R\d.]+(?: or [A-Z]+-[R\d.]+)*)`,
)

var patterns sync.Map

func compile(pattern string) *regexp.Regexp {
	compiled, ok := patterns.Load(pattern)
	if !ok {
		compiled = regexp.MustCompile("^" + shorthand.Replace(pattern) + "$")
		patterns.Store(pattern, compiled)
	}
	return compiled.(*regexp.Regexp)
}

func (w *world) steps() (all []Definition) {
	add := func(keyword, pattern string, run any, example, needs, doc string) {
		all = append(all, Definition{keyword, example, needs, doc, compile(pattern), run})
	}
	add(given, `the cards:`, w.defineCards, `the cards:`, "",
		"Defines a card for each row. The columns are keys of the game's cards; a name such as `Pebble 1..30` "+
			"defines thirty alike, unless it is in double quotes.")
	add(given, `the effects:`, w.defineEffects, `the effects:`, "",
		"Adds an effect for each row to the card named in the column `card`. The other columns are keys of an effect.")
	add(given, `the sample cards "(.+)"`, w.useSamples, `the sample cards "Whirlwind, Tempest Roc"`, "",
		"Defines cards as the project's samples of those names.")
	add(given, pinStep, w.pinOption, `the option "creature_places" is 3`, "",
		"Pins one of the game's options.")
	add(given, `TURN`, w.setTurn, `it is North's turn 3, in the battle phase`, "",
		"Sets whose turn it is and, if given, its number and phase.")
	add(given, `WHOSE KEY (?:is|are) (.+)`, w.setPart, `North's field is Hound, _, Wall (defense)`, "",
		"Sets a key of a player's side or, after `the`, of the position.")
	add(given, `(North brings|South brings|both bring):`, w.bring, `North brings:`, "",
		"Sets keys of a deck, from rows of a key and its value. `both bring:` sets them for both players.")
	add(given, `for the next game (North|South) changes:`, w.change, `for the next game North changes:`, "",
		"Sets the keys in which the deck of a series' second game differs.")
	add(given, `(North|South) owns (.+)`, w.own, `North owns 2 x Hound, Wall`, "",
		"Gives the collection against which a deck is checked.")

	add(when, `WHO plays "(.+)"(?: (\d+) times| (until the game ends)|(, if it is listed))?`, w.play,
		`North plays "attack 1 at 2"`, "",
		"Applies an action, which must be listed unless it concedes or lets time pass. It may end with `3 times`, "+
			"`until the game ends` or `, if it is listed`.")
	add(when, `the game starts(?: with seed (\d+))?`, w.start, `the game starts`, "start",
		"Starts a game from what the players bring. It may end with `with seed 7`.")
	add(when, `the next game starts`, w.startNext, `the next game starts`, "series",
		"Starts the next game of the series that `the game starts` began.")

	add(then, `TURN`, w.checkTurn, `it is South's turn 4`, "",
		"Checks whose turn it is and, if given, its number and phase.")
	add(then, `WHOSE KEY (?:is|are) (.+)`, w.checkPart, `South's core is 7300`, "",
		"Checks a key. A list may end with `, in any order`, or be `a shuffle of` at least 20 different cards. "+
			"A number may be `at least 1` or `at most 29`, and any value `either Wall or Hound`.")
	add(then, `WHOSE KEY (?:has|have) (\d+) (?:cards?|of (.+))`, w.checkCount, `North's hand has 5 cards`, "",
		"Counts a list's cards or, as in `has 2 of Hound, Wall`, those among some names.")
	add(then, `nothing else changed`, w.checkRest, `nothing else changed`, "",
		"Checks that the last `When` steps changed only marks, and keys that a `Then` has checked after them.")
	add(then, `WHO must act`, w.checkToAct, `South must act`, "",
		"Checks who must choose.")
	add(then, `WHO can play "(.+)"`, w.checkCanPlay, `North can play "summon Hound"`, "",
		"Checks that an action is listed.")
	add(then, `WHO can only play "(.+)"`, w.checkOnlyPlays, `South can only play "spring 1", "decline"`, "",
		"Checks the whole list of actions, in any order.")
	add(then, `WHO cannot play "(.+)"BY`, w.checkRefused, `North cannot play "attack 1 directly", by SHARD-4.9`, "",
		"Checks that an action is not listed, is refused and changes nothing. Join IDs with `or` where "+
			"several rules forbid it.")
	add(then, `the game goes on`, w.checkUnfinished, `the game goes on`, "",
		"Checks that the game has not ended.")
	add(then, `WHO winsBY`, w.checkWin, `North wins, by SHARD-1.2`, "",
		"Checks the winner, and that no action is left.")
	add(then, `the game ends (in a draw|aborted)BY`, w.checkEnd, `the game ends in a draw, by SHARD-R17`, "",
		"Checks for a draw or, with `ends aborted`, for a limit passed.")
	add(then, `either player can win the coin`, w.checkCoin, `either player can win the coin`, "start",
		"Starts games with up to 64 seeds, and checks that each player is the first to act in one.")
	add(then, `what (North|South) brings (?:is legal|breaks (.+))`, w.checkDeck,
		`what North brings breaks SHARD-9.1, SHARD-9.2`,
		"decks",
		"Checks the rules that a deck breaks or, with `is legal`, that it breaks none.")
	add(then, `the next game cannot startBY`, w.checkNextRefused, `the next game cannot start, by BOARD-7.3`, "series",
		"Checks that the series refuses it.")
	add(then, `the series (goes on|ends in a draw|goes to North|goes to South)`, w.checkSeries,
		`the series goes to North`,
		"series",
		"Checks the series. It may also be that it `goes on` or `ends in a draw`.")
	add(then, `WHO's preview of "(.+)" is:`, w.checkPreview, `North's preview of "attack 1 at 1" is:`, "previews",
		"Checks a preview, which has a row for each result, and that it changes nothing. Only the table's "+
			"columns are compared.")
	add(then, `WHO (sees|does not see) (.+)`, w.checkSight, `South does not see Hound`, "views",
		"Checks that each name is in the player's view or, with `does not see`, in neither their view, their "+
			"actions nor their last events.")
	add(then, `the log says "(.+)"`, w.checkLog, `the log says "2200, printed 1700"`, "events",
		"Checks that an event of the last run of `When` steps has these words.")
	return all
}
