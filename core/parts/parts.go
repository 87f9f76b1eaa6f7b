// Package parts has the keys that an effect has in every game: conditions, counted
// amounts, filters, chance and durations.
//
// Each game's Effect embeds [Parts]. All of its types are plain comparable values, and the
// zero value of each is "left out". docs/cards.md teaches them, and each game's page lists
// the words that they take there.
package parts

import "github.com/duelrules/duelrules/core"

// A Word is one of a game's words, such as a target or a stat, or a tag. Letter case does
// not matter.
type Word string

// Parts say when an effect happens, to what, by how much and for how long.
type Parts struct {
	// About narrows the subject of the trigger, such as the creature that has died.
	About Filter `json:"about,omitzero"`
	// From narrows damage to that of a "fight", a "spell", an "ability", or either
	// of the last two: an "effect".
	From Word `json:"from,omitempty"`
	// By narrows damage, or a ward, to that of some cards.
	By Filter `json:"by,omitzero"`
	// PerTurn is how often in one turn the trigger can set the effect off, or its ability be used.
	PerTurn int `json:"per_turn,omitempty"`

	// If must hold as the effect's moment comes.
	If Condition `json:"if,omitzero"`
	// Else has the effect happen only if the last If before it has failed.
	Else bool `json:"else,omitempty"`
	// Mode, from 1, has the effect happen only if the player picks that mode of the card.
	Mode int `json:"mode,omitempty"`
	// Optional lets the owner decline this effect, and those that follow it.
	Optional bool `json:"optional,omitempty"`
	// Required keeps the card from being played, or its ability from being used, unless this effect can happen in full.
	Required bool `json:"required,omitempty"`
	// Also adds an activated effect to the ability before it.
	Also bool `json:"also,omitempty"`

	// Filter narrows the target.
	Filter Filter `json:"filter,omitzero"`
	// Top narrows a deck to that many cards, and Rest to what is left of those of the last Top.
	Top  int  `json:"top,omitempty"`
	Rest bool `json:"rest,omitempty"`
	// Random is how many of the targets chance picks, and Picks how many a player does.
	Random int `json:"random,omitempty"`
	Picks  int `json:"picks,omitempty"`
	// MinPicks is the number after which the player may stop; Picks if left out.
	MinPicks core.Optional `json:"min_picks,omitzero"`
	// Picker is who picks: "owner" or "opponent". It is a hand's holder if left out, and otherwise the owner.
	Picker Word `json:"picker,omitempty"`
	// Repeat is how often the effect happens; once if 0.
	Repeat int `json:"repeat,omitempty"`

	// Count multiplies the effect's numbers. The amount is then 1 if left out.
	Count Count `json:"count,omitzero"`
	// Percent changes damage by a share, in place of an amount.
	Percent int `json:"percent,omitempty"`
	// Cards narrows the cards that a change of cost, or a bar, is about.
	Cards Filter `json:"cards,omitzero"`
	// Tagged has chance pick the card that a deed brings, among those of the set with this tag.
	Tagged Word `json:"tagged,omitempty"`

	// At is the target that a strike hits.
	At Word `json:"at,omitempty"`
	// To is the zone to which a card is moved or copied, and Whose says if that is the "own", the "enemy"
	// or "its" own side's.
	To    Word `json:"to,omitempty"`
	Whose Word `json:"whose,omitempty"`
	// Shown has everyone see a card that goes from one hidden zone to another.
	Shown bool `json:"shown,omitempty"`

	// Lasts is the number of turns, of either player and with this one, after which the effect ends.
	Lasts int `json:"lasts,omitempty"`
	// Uses is the number of hits, or of cards played, after which it ends.
	Uses int `json:"uses,omitempty"`
	// Attached makes the effect no ability of its card, but one that the card's "attach" gives.
	Attached bool `json:"attached,omitempty"`
}

// A Filter narrows some creatures, players or cards to those of which all its keys are true.
type Filter struct {
	// Side is "own" or "enemy", as the card's owner sees it.
	Side Word `json:"side,omitempty"`
	// Kind is a kind of card, or "player".
	Kind    Word   `json:"kind,omitempty"`
	Name    string `json:"name,omitempty"`
	Tag     Word   `json:"tag,omitempty"`
	NotTag  Word   `json:"not_tag,omitempty"`
	Element Word   `json:"element,omitempty"`
	Keyword Word   `json:"keyword,omitempty"`
	// Is and Not are states, such as "damaged" or "self".
	Is  Word `json:"is,omitempty"`
	Not Word `json:"not,omitempty"`
	// Beside is the name of a card that one of its neighbors must be.
	Beside string `json:"beside,omitempty"`
	// Stat must lie from AtLeast to AtMost.
	Stat    Word          `json:"stat,omitempty"`
	AtLeast core.Optional `json:"at_least,omitzero"`
	AtMost  core.Optional `json:"at_most,omitzero"`
	// LessThan and MoreThan are numbers of the game with which Stat is compared.
	LessThan Reading `json:"less_than,omitzero"`
	MoreThan Reading `json:"more_than,omitzero"`
	// Highest and Lowest keep all that tie for that end of a stat.
	Highest Word `json:"highest,omitempty"`
	Lowest  Word `json:"lowest,omitempty"`
	// Limit keeps that many: from that end of the stat, or else the first.
	Limit int `json:"limit,omitempty"`
}

// A Count is a number that is read from the game. Its keys apply in this order, and it
// is never below 0.
type Count struct {
	// Read is a stat, which is added up over all that Of and Filter name. Or else it is
	// "count", the default, for their number; "amount", for that of the triggering event; or
	// "affected", for the number that the effect before has reached; "killed", for how many of
	// those have left play; or "achieved", for the health that they have really lost or regained.
	Read Word `json:"read,omitempty"`
	// Of is a target that needs no choice; or "chosen"; or "each", for what is being affected.
	Of     Word   `json:"of,omitempty"`
	Filter Filter `json:"filter,omitzero"`
	// Roll, in place of those, has chance pick a number from 1 to this: once, or anew if Of is "each".
	Roll int `json:"roll,omitempty"`
	// Less is taken off.
	Less  Reading `json:"less,omitzero"`
	Times int     `json:"times,omitempty"`
	// Divide rounds down, unless RoundUp.
	Divide  int  `json:"divide,omitempty"`
	RoundUp bool `json:"round_up,omitempty"`
	Plus    int  `json:"plus,omitempty"`
	// Max is the cap; there is none if it is 0.
	Max int `json:"max,omitempty"`
}

// A Reading is a number of the game. Its keys mean the same as those of a [Count].
type Reading struct {
	Read Word `json:"read,omitempty"`
	Of   Word `json:"of,omitempty"`
}

// A Condition holds if a count lies from AtLeast to AtMost. With neither, it must be at least 1.
type Condition struct {
	Count
	AtLeast core.Optional `json:"at_least,omitzero"`
	AtMost  core.Optional `json:"at_most,omitzero"`
}
