package wyrdstone

import (
	"fmt"

	"github.com/duelrules/duelrules/internal/engine/actiontext"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
)

// An Action is one choice of a mage: a comparable value that comes from
// [Game.Actions] or [Game.ParseAction]. docs/wyrdstone.md lists the text forms.
type Action struct {
	names *cardset.Index
	move
	target
}

// A move is an action without its target.
type move struct {
	card    cardset.ID
	verb    verb
	seconds uint16
}

// A target is a lane, as seen by the mage who acts.
type target struct {
	zone zone
	lane uint8
}

type zone uint8

const (
	nowhere zone = iota
	ownLane
	enemyLane
)

type verb uint8

const (
	noVerb verb = iota
	summon
	cast
	use
	pass
	equip
	wait
	concede
)

var verbs = []string{
	summon: "summon", cast: "cast", use: "use", pass: "pass", equip: "equip", wait: "wait", concede: "concede",
}

var grammar = actiontext.Grammar{"in", "on"}

func (g *Game) action(m move, t target) Action { return Action{g.ref.Names, m, t} }

// String returns the action's text, which [Game.ParseAction] reads back.
func (a Action) String() string {
	text := a.Verb()
	if a.card != cardset.None {
		text += " " + grammar.Name(a.names.Name(a.card))
	}
	switch {
	case a.verb == wait:
		return fmt.Sprint(text, " ", a.seconds)
	case a.verb == summon:
		return fmt.Sprint(text, " in lane ", a.lane+1)
	case a.zone == ownLane:
		return fmt.Sprint(text, " on own ", a.lane+1)
	case a.zone == enemyLane:
		return fmt.Sprint(text, " on enemy ", a.lane+1)
	}
	return text
}

// MarshalText returns the same text, so that a list of actions can be sent as JSON.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// ParseAction reads the text of an action, legal or not, in any letter case.
// Its error is never a *core.Refusal.
func (g *Game) ParseAction(text string) (Action, error) {
	if g.cards == nil {
		return Action{}, referee.ErrNoGame
	}
	r := grammar.Read(text, g.ref.Names)
	a := g.action(move{verb: verb(r.Verb(verbs))}, target{})
	switch a.verb {
	case summon:
		a.card = r.Card()
		r.Need("in lane", "in")
		a.lane = r.Place("a lane")
	case cast, use:
		a.card = r.Card()
		if r.Take("on") {
			a.zone = ownLane + zone(r.Need("own", "enemy"))
			a.lane = r.Place("a lane")
		}
	case equip:
		a.card = r.Card()
	case wait:
		a.seconds = r.Seconds()
	}
	if err := r.Done(); err != nil {
		return Action{}, err
	}
	return a, nil
}
