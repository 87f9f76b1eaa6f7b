package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

const maxLine = 16 << 20

type request struct {
	ID                       json.RawMessage
	Op, Game, Player, Action string
	Cards                    []description
	Options                  map[string]any
	Position                 position
	North, South, Deck       deck
	Collection               []string
	Seed                     json.Number
}

type object = map[string]any

type server struct {
	game  *game
	fault fault
}

// serve answers one request a line until the input ends.
func serve(in io.Reader, out io.Writer, planted fault) error {
	s := server{fault: planted}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine+1)
	replies := json.NewEncoder(out)
	for lines.Scan() {
		var r request
		var reply object
		if err := json.Unmarshal(lines.Bytes(), &r); err != nil {
			reply = object{"error": err.Error()}
		} else {
			reply = s.answer(r)
		}
		reply["id"] = r.ID
		if err := replies.Encode(reply); err != nil {
			return err
		}
	}
	return lines.Err()
}

func unsupported(why any) object {
	return object{"unsupported": fmt.Sprint(why)}
}

func refused(reason string) object {
	return object{"refused": object{"reason": reason}}
}

func (s *server) answer(r request) object {
	switch r.Op {
	case "hello":
		offer := object{"abilities": []string{"start", "decks"}, "cards": names(catalog)}
		return object{"protocol": 1, "games": object{gameName: offer}}
	case "load", "start", "check_deck":
		return s.answerWithCards(r)
	case "actions", "apply", "position":
		return s.answerInGame(r)
	}
	return unsupported("no request is named " + r.Op)
}

func (s *server) answerWithCards(r request) object {
	different := slices.IndexFunc(r.Cards, description.contradicts)
	switch {
	case r.Game != gameName:
		return unsupported("the only game is " + gameName)
	case len(r.Options) > 0:
		return unsupported("no option can be set")
	case different >= 0:
		return unsupported(r.Cards[different].Name + " differs from the built-in card")
	case r.Op == "load":
		return s.load(r.Position)
	case r.Op == "start":
		return s.start(r)
	}
	return checkDeck(r)
}

func (s *server) answerInGame(r request) object {
	switch {
	case s.game == nil:
		return object{"error": "there is no game yet"}
	case r.Op == "position":
		return object{"position": s.game.position()}
	case r.Op == "apply":
		return s.apply(r)
	}
	texts := []string{}
	for _, a := range s.game.actions() {
		texts = append(texts, a.text)
	}
	return object{"player": s.game.actor().name, "actions": texts}
}

func (s *server) load(p position) object {
	g, err := loadGame(p, s.fault)
	if err != nil {
		return unsupported(err)
	}
	s.game = g
	return object{}
}

func (s *server) start(r request) object {
	for _, d := range []deck{r.North, r.South} {
		reasons, err := d.check(nil)
		if err != nil {
			return unsupported(err)
		}
		if len(reasons) > 0 {
			return refused(strings.Join(reasons, "; "))
		}
	}
	// Hashing the digits takes a seed of any sign and size.
	var seed uint64
	for _, digit := range r.Seed {
		seed = seed*31 + uint64(digit)
	}
	s.game = newGame(r.North, r.South, newRandom(seed), s.fault)
	return object{}
}

func checkDeck(r request) object {
	reasons, err := r.Deck.check(r.Collection)
	if err != nil {
		return unsupported(err)
	}
	list := []object{}
	for _, reason := range reasons {
		list = append(list, object{"reason": reason})
	}
	return object{"faults": list}
}

func (s *server) apply(r request) object {
	player := s.game.sideNamed(r.Player)
	if player == nil {
		return refused("no player is named " + r.Player)
	}
	if err := s.game.apply(player, r.Action); err != nil {
		return refused(err.Error())
	}
	return object{}
}
