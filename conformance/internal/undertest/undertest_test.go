package undertest_test

import (
	"errors"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/games/wyrdstonetest"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/wyrdstone"
)

func TestASubjectLacksWhatItDidNotOffer(t *testing.T) {
	game := wyrdstonetest.Game()
	s := undertest.Subject{Game: game, Options: settings.Choices{"lanes": "4"}, Settable: []string{"belt_size"}}
	with, err := s.Under(settings.Choices{"lanes": "4", "belt_size": "1"})
	gametest.Equal(t, []any{with.Changed(), s.Changed(), err}, "[map[belt_size:1 lanes:4] map[lanes:4] <nil>]")
	_, err = s.Under(settings.Choices{"lanes": "6"})
	gametest.Equal(t, []any{err, errors.Is(err, errors.ErrUnsupported)}, "[the engine plays only by lanes=4 true]")
	poisoned := wyrdstone.Position{South: wyrdstone.Mage{Effects: []wyrdstone.Temporary{{Kind: wyrdstone.Poison}}}}
	gametest.Equal(t, s.KnowsPosition(poisoned, nil), "the engine's vocabulary lacks do:poison")
	s.Vocabulary = []string{"do:poizon"}
	gametest.Equal(t, s.Check(), `unknown word of the vocabulary "do:poizon"; did you mean "do:poison"?`)
}

func TestACardBringsThoseThatItNames(t *testing.T) {
	at := wyrdstone.Position{North: wyrdstone.Mage{Scrolls: []string{"werewolf"}}}
	gametest.Equal(t, undertest.Names(undertest.Needed(wyrdstonetest.Game().Samples(), at)), "[Werewolf Wolf]")
}

func TestEachGameGetsItsOwnOptions(t *testing.T) {
	all := games.All()
	wyrd, _ := all.Find("wyrdstone")
	choices, err := all.Choose([]string{"lanes=4", "creature_places=3"})
	gametest.Equal(t, []any{choices[wyrd], err}, "[map[lanes:4] <nil>]")
	_, err = all.Choose([]string{"lanse=4"})
	gametest.Equal(t, err, `unknown option "lanse"; did you mean "lanes"?`)
}
