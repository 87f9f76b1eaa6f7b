package adapt

import (
	"encoding/json"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A Game is a game in progress, in text and JSON.
type Game interface {
	anygame.State
	Apply(player core.Player, action string) error
	Preview(player core.Player, action string) (json.RawMessage, error)
	Listen(listener func(core.Event))
	// Skim is Listen for brief events, as in referee.Log. It leaves out those that only
	// keep a view up to date.
	Skim(listener func(core.Event))
	// Abort ends the game for passing a limit of most things. A listener may call it.
	Abort(p core.Player, most int, things string)
	// Own returns the game's own *Game, and OwnPosition a pointer to a new Position of it.
	Own() any
	OwnPosition() any
	// Ask returns a copy of the game as a question, and Fill deals the game's own unknown cards. They are
	// those of an inquiry.Kit.
	Ask(given inquiry.Given) (Asked, error)
	Fill(given inquiry.Given, seed uint64) error
	// OwnAction reads an action, legal or not, as the game's own Action.
	OwnAction(text string) (any, error)
	// Places is that of an anygame.Pool.
	Places() map[string]int
	// Typed returns the position as a question reads it: without the decks that are left out, and with
	// the others, though they be empty. TypedFor has only what a player can see.
	Typed(leftOut [2]bool) json.RawMessage
	TypedFor(viewer core.Player) json.RawMessage
}

// TypedGame is what every game's *Game offers beyond solve.Game.
type TypedGame[A core.Action, Position, View, Preview any] interface {
	solve.Game[A]
	Position() Position
	View(viewer core.Player) View
	Preview(player core.Player, action A) ([]Preview, error)
	Board(viewer core.Player) string
	FullBoard() string
}

// A Wording is what a game says of itself beyond its exported methods.
type Wording[A core.Action, Preview any] struct {
	// Foresee words the previews of one action.
	Foresee func([]Preview) string
	Menu    func() anygame.Menu
	Kit     func() inquiry.Kit[A]
	// Places is nil in a game that has no zone with fixed places.
	Places func() map[string]int
	// DeckKey is the key of a side that a question may leave out.
	DeckKey string
}

// WrapGame returns a game in text.
func WrapGame[A core.Action, Position, View, Preview any](
	g TypedGame[A, Position, View, Preview], ref *referee.Referee, wording Wording[A, Preview],
) Game {
	return game[A, Position, View, Preview]{g, ref, wording}
}

type game[A core.Action, Position, View, Preview any] struct {
	TypedGame[A, Position, View, Preview]
	ref     *referee.Referee
	wording Wording[A, Preview]
}

func (g game[_, _, _, _]) Skim(listener func(core.Event)) {
	g.ref.Log = &referee.Log{Listener: listener, Brief: true}
}

func (g game[_, _, _, _]) Abort(p core.Player, most int, things string) {
	g.ref.Abort(p, int32(most), things)
}

func (g game[_, _, _, _]) OwnPosition() any {
	at := g.TypedGame.Position()
	return &at
}

func (g game[_, _, _, _]) OwnAction(text string) (any, error) { return g.ParseAction(text) }

func (g game[_, _, _, _]) Own() any { return g.TypedGame }

func (g game[_, _, _, _]) Actions() []string { return appendTexts(nil, g.TypedGame.Actions(nil)) }

func appendTexts[A core.Action](texts []string, actions []A) []string {
	for _, action := range actions {
		texts = append(texts, action.String())
	}
	return texts
}

func (g game[_, _, _, _]) Apply(player core.Player, text string) error {
	action, err := g.ParseAction(text)
	if err != nil {
		return err
	}
	return g.TypedGame.Apply(player, action)
}

func (g game[_, _, _, _]) Position() json.RawMessage {
	return strictjson.Encode(g.TypedGame.Position())
}

func (g game[_, _, _, _]) View(viewer core.Player) (json.RawMessage, error) {
	return strictjson.Encode(g.TypedGame.View(viewer)), nil
}

func (g game[_, _, _, Preview]) previews(player core.Player, text string) ([]Preview, error) {
	action, err := g.ParseAction(text)
	if err != nil {
		return nil, err
	}
	return g.TypedGame.Preview(player, action)
}

func (g game[_, _, _, _]) Preview(player core.Player, text string) (json.RawMessage, error) {
	previews, err := g.previews(player, text)
	if err != nil {
		return nil, err
	}
	return strictjson.Encode(previews), nil
}

func (g game[_, _, _, _]) Foresee(text string) string {
	previews, err := g.previews(g.ToAct(), text)
	if err != nil {
		return "" // it is no attack
	}
	return g.wording.Foresee(previews)
}

func (g game[_, _, _, _]) Menu() anygame.Menu { return g.wording.Menu() }

func (g game[_, _, _, _]) Places() map[string]int {
	if g.wording.Places == nil {
		return map[string]int{}
	}
	return g.wording.Places()
}
