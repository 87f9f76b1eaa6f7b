package sharedboard

import (
	"fmt"

	"github.com/duelrules/duelrules/internal/engine/actiontext"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// An Action is one choice of a player: a comparable value that comes from
// [Game.Actions] or [Game.ParseAction]. docs/sharedboard.md lists the text forms.
type Action struct {
	names *cardset.Index
	move
	target target
}

// A move is an action without its target.
type move struct {
	card   cardset.ID
	number uint16 // of an ability, from 0; of a mode, from 1; or of seconds
	verb   verb
	place  uint8 // of the player's own card, or heroPlace
}

// A target is a place or a name, as seen by the player who acts.
type target struct {
	zone  zone
	place uint8 // or heroPlace
	card  cardset.ID
}

type zone uint8

const (
	nowhere zone = iota
	ownBoard
	enemyBoard
	byName
)

type verb uint8

const (
	noVerb verb = iota
	goFirst
	goSecond
	ban
	replace
	keep
	playShared
	play
	activate
	attack
	trade
	discard
	extend
	endTurn
	wait
	concede
	choose
	accept
	decline
)

var verbs = []string{
	goFirst: "go first", goSecond: "go second", ban: "ban", replace: "replace", keep: "keep", playShared: "play shared",
	play: "play", activate: "activate", attack: "attack", trade: "trade", discard: "discard", extend: "extend",
	endTurn: "end turn", wait: "wait", concede: "concede", choose: "choose", accept: "accept", decline: "decline",
}

var grammar = actiontext.Grammar{"on", "for", "shared"}

// placeGrammar quotes the name of a choice that could be read as a place.
var placeGrammar = actiontext.Grammar{"on", "for", "shared", "own", "enemy"}

var sideWords = [...]string{ownBoard: "own ", enemyBoard: "enemy "}

func (g *Game) action(m move, t target) Action { return Action{g.ref.Names, m, t} }

func (m move) ability() uint8 { return uint8(m.number) }

// String returns the action's text, which [Game.ParseAction] reads back.
func (a Action) String() string {
	text := a.Verb()
	switch {
	case a.card != cardset.None:
		text += " " + grammar.Name(a.names.Name(a.card))
	case a.verb == wait:
		text += fmt.Sprint(" ", a.number)
	case a.place == heroPlace:
		text += " hero"
	case a.verb == activate || a.verb == attack:
		text += fmt.Sprint(" ", a.place+1)
	}
	if a.verb == activate && a.number > 0 {
		text += fmt.Sprint(" ability ", a.number+1)
	}
	if a.Mode() > 0 {
		text += fmt.Sprint(" for mode ", a.Mode())
	}
	return text + a.targetText()
}

// MarshalText returns the same text, so that a list of actions can be sent as JSON.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

func (a Action) targetText() string {
	switch t := a.target; {
	case a.verb == attack && t.zone == nowhere:
		return " directly"
	case a.verb == attack:
		return fmt.Sprint(" at ", t.place+1)
	case a.verb == choose && t.zone == byName:
		return " " + placeGrammar.Name(a.names.Name(t.card))
	case a.verb == choose:
		return " " + sideWords[t.zone] + t.placeText()
	case t.zone == ownBoard || t.zone == enemyBoard:
		return " on " + sideWords[t.zone] + t.placeText()
	case t.zone == byName:
		return " for " + grammar.Name(a.names.Name(t.card))
	}
	return ""
}

func (t target) placeText() string {
	if t.place == heroPlace {
		return "hero"
	}
	return fmt.Sprint(t.place + 1)
}

// ParseAction reads the text of an action, legal or not, in any letter case.
// Its error is never a *core.Refusal.
func (g *Game) ParseAction(text string) (Action, error) {
	if g.cards == nil {
		return Action{}, referee.ErrNoGame
	}
	r := grammar.Read(text, g.ref.Names)
	a := g.action(move{verb: verb(r.Verb(verbs))}, target{})
	switch a.verb {
	case ban, replace, discard:
		a.card = r.Card()
	case play, playShared:
		a.card = r.Card()
		if g.def(a.card).script.Modes() > 0 && r.Take("for mode") {
			a.number = uint16(r.Number("a mode", 99))
		}
		a.target = readTarget(r)
	case activate:
		a.place = heroPlace
		if !r.Take("hero") {
			a.place = r.Place(`"hero" or a place`)
		}
		if r.Take("ability") {
			a.number = uint16(r.Place("the ability's number"))
		}
		a.target = readTarget(r)
	case attack:
		a.place = r.Place("the attacker's place")
		if r.Need("at", "directly") == 0 {
			a.target = target{zone: enemyBoard, place: r.Place("the target's place")}
		}
	case choose:
		a.target = readChoice(r)
	case wait:
		a.number = r.Seconds()
	}
	if err := r.Done(); err != nil {
		return Action{}, err
	}
	return a, nil
}

func readTarget(r *actiontext.Reader) (t target) {
	switch {
	case r.Take("for"):
		t.zone = byName
		t.card = r.Card()
	case r.Take("on"):
		t = readPlace(r)
	}
	return t
}

func readPlace(r *actiontext.Reader) target {
	t := target{zone: ownBoard + zone(r.Need("own", "enemy")), place: heroPlace}
	if !r.Take("hero") {
		t.place = r.Place("a place")
	}
	return t
}

// readChoice reads a place, or else the name of a card.
func readChoice(r *actiontext.Reader) target {
	ahead := *r
	if t := readPlace(&ahead); ahead.Done() == nil {
		*r = ahead
		return t
	}
	return target{zone: byName, card: r.Card()}
}
