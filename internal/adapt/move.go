package adapt

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Play implements anygame.Record.
func (r *Record) Play(move string) error {
	player, action := core.SplitMove(spelling.Tidy(move), r.game.ToAct())
	return r.play(player, action, move)
}

// play applies an action, and writes it down. An illegal one is quoted as it was typed.
func (r *Record) play(player core.Player, action, typed string) error {
	err := r.game.Apply(player, action)
	var refusal *core.Refusal
	if errors.As(err, &refusal) {
		return &anygame.IllegalMove{Player: player, Move: typed, Refusal: refusal, Record: r}
	}
	if err != nil {
		return err
	}
	play := r.current()
	play.Actions = append(play.Actions, strings.ToLower(player.String())+": "+action)
	return nil
}

// Apply implements anygame.Record.
func (r *Record) Apply(player core.Player, action string) (events core.Events, err error) {
	r.game.Listen(func(e core.Event) { events = append(events, e) })
	defer r.game.Listen(nil)
	err = r.play(player, spelling.Tidy(action), action)
	if err != nil && r.file.Cards != nil && !r.namesOnlySeenCards(player, action) {
		return nil, r.noSuchAction(player, action)
	}
	return events, err
}

// actionParts are what every game's Action has.
type actionParts interface {
	Verb() string
	Card() string
	Place() int
	Target() core.Target
}

// namesOnlySeenCards reports whether an action can be read, and names no card beyond a player's view.
func (r *Record) namesOnlySeenCards(player core.Player, text string) bool {
	own, err := r.game.OwnAction(text)
	action, hasCards := own.(actionParts)
	if err != nil || !hasCards {
		return err == nil
	}
	view, _ := r.game.View(player) // anyone has one
	isUnseen := func(name string) bool {
		return name != "" && !bytes.Contains(view, strictjson.Encode(name))
	}
	return !slices.ContainsFunc([]string{action.Card(), action.Target().Card}, isUnseen)
}

// noSuchAction is the same error whether a card is hidden or does not exist.
func (r *Record) noSuchAction(player core.Player, action string) error {
	message := fmt.Sprintf("%s is no action that %v can take", spelling.Quote(action), player)
	if nearest, similar := spelling.Nearest(action, r.game.Actions()); similar && player == r.game.ToAct() {
		return fmt.Errorf("%s; did you mean %q?", message, nearest)
	}
	return errors.New(message)
}
