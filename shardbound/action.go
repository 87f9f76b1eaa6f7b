package shardbound

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/engine/actiontext"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// An Action is one choice of a Binder: a comparable value that comes from
// [Game.Actions] or [Game.ParseAction]. docs/shardbound.md lists the text forms.
type Action struct {
	names *cardset.Index
	move
	target target
}

// A move is an action without its target.
type move struct {
	card       cardset.ID // from the hand
	verb       verb
	place      uint8 // of the Binder's own creature or trap
	sacrifices places
}

// A target is a place or a name, as seen by the Binder who acts.
type target struct {
	zone  zone
	place uint8
	card  cardset.ID
}

type zone uint8

const (
	nowhere zone = iota
	ownField
	enemyField
	enemyTraps
	byName
	ownTraps
	enemyByName
)

type verb uint8

const (
	noVerb verb = iota
	summon
	summonInDefense
	set
	flip
	switchPosition
	cast
	beginBattle
	attack
	endBattle
	endTurn
	spring
	decline
	choose
	pick
	discard
	concede
	activate
	accept
)

var verbs = []string{
	summon: "summon", summonInDefense: "summon", set: "set", flip: "flip", switchPosition: "switch", cast: "cast",
	beginBattle: "begin battle", attack: "attack", endBattle: "end battle", endTurn: "end turn",
	spring: "spring", decline: "decline", choose: "choose", pick: "pick", discard: "discard", concede: "concede",
	activate: "activate", accept: "accept",
}

var grammar = actiontext.Grammar{"in", "sacrificing", "on", "for", "own", "enemy"}

func (g *Game) action(m move, t target) Action { return Action{g.ref.Names, m, t} }

// String returns the action's text, which [Game.ParseAction] reads back.
func (a Action) String() string {
	words := []string{a.Verb()}
	switch a.verb {
	case summon, set, cast, discard:
		words = append(words, grammar.Name(a.names.Name(a.card)))
	case summonInDefense:
		words = append(words, grammar.Name(a.names.Name(a.card)), "in defense")
	case flip, switchPosition, attack, spring, activate:
		words = append(words, fmt.Sprint(a.place+1))
	}
	if a.sacrifices != 0 {
		words = append(words, "sacrificing")
	}
	for _, place := range a.sacrifices.List() {
		words = append(words, fmt.Sprint(place+1))
	}
	return strings.Join(append(words, a.targetWords()...), " ")
}

// MarshalText returns the same text, so that a list of actions can be sent as JSON.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

var zoneWords = [...]string{ownField: "own ", enemyField: "enemy ", ownTraps: "own trap ", enemyTraps: "enemy trap "}

func (a Action) targetWords() []string {
	number := fmt.Sprint(a.target.place + 1)
	var text, link string
	switch {
	case a.verb == attack && a.target.zone == nowhere:
		return []string{"directly"}
	case a.verb == attack:
		return []string{"at", number}
	case a.target.zone == nowhere:
		return nil
	case a.target.zone == byName:
		link = "for"
		text = grammar.Name(a.names.Name(a.target.card))
	case a.target.zone == enemyByName:
		text = "enemy " + strconv.Quote(a.names.Name(a.target.card)) // so that no name reads as a place
	case a.verb == pick:
		text = number
	default:
		link = "on"
		text = zoneWords[a.target.zone] + number
	}
	if a.verb == choose || a.verb == pick {
		return []string{text}
	}
	return []string{link, text}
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
	case summon, set:
		a.card = r.Card()
		if a.verb == summon && (r.Take("in defense") || r.Take("in defence")) {
			a.verb = summonInDefense
		}
		a.sacrifices = readSacrifices(r)
	case discard:
		a.card = r.Card()
	case flip, switchPosition, activate:
		a.place = r.Place("a place")
	case cast:
		a.card = r.Card()
		a.target = readLinkedTarget(r)
	case spring:
		a.place = r.Place("a trap's place")
		a.target = readLinkedTarget(r)
	case attack:
		a.place = r.Place("the attacker's place")
		if !r.Take("directly") {
			r.Need("at", "directly")
			a.target = target{zone: enemyField, place: r.Place("the target's place")}
		}
	case choose:
		a.target = readChoice(r)
	case pick:
		if r.AtNumber() {
			a.target = target{zone: ownField, place: r.Place("a place")}
		} else {
			a.target = target{zone: byName, card: r.Card()}
		}
	}
	if err := r.Done(); err != nil {
		return Action{}, err
	}
	return a, nil
}

func readSacrifices(r *actiontext.Reader) (sacrifices places) {
	for more := r.Take("sacrificing"); more; more = r.Take("and") || r.AtNumber() {
		place := uint8(r.Number("a place", maxPlaces) - 1)
		if sacrifices.Has(place) {
			r.Fail(errors.New("one creature cannot be sacrificed twice"))
		}
		sacrifices = sacrifices.With(place)
	}
	return sacrifices
}

func readLinkedTarget(r *actiontext.Reader) (t target) {
	switch {
	case r.Take("for"):
		t = target{zone: byName, card: r.Card()}
	case r.Take("on"):
		t = readPlace(r)
		if t.zone == nowhere {
			r.Need("own", "enemy")
		}
	}
	return t
}

// readChoice reads a place, or the name of a card of either Binder's.
func readChoice(r *actiontext.Reader) target {
	ahead := *r
	if ahead.Take("enemy") {
		card := ahead.Card()
		if ahead.Done() == nil && !isPlace(*r) {
			*r = ahead
			return target{zone: enemyByName, card: card}
		}
	}
	if t := readPlace(r); t.zone != nowhere {
		return t
	}
	return target{zone: byName, card: r.Card()}
}

func isPlace(r actiontext.Reader) bool {
	readPlace(&r)
	return r.Done() == nil
}

func readPlace(r *actiontext.Reader) target {
	switch {
	case r.Take("own trap"):
		return target{zone: ownTraps, place: r.Place("a trap's place")}
	case r.Take("own"):
		return target{zone: ownField, place: r.Place("a place")}
	case r.Take("enemy trap"):
		return target{zone: enemyTraps, place: r.Place("a trap's place")}
	case r.Take("enemy"):
		return target{zone: enemyField, place: r.Place("a place")}
	}
	return target{}
}
