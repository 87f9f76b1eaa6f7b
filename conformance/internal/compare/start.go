package compare

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// bounds are those of the engine, as it has been found to play.
func (c *comparer) bounds() generate.Bounds {
	subject := c.Subject
	subject.Options = merged(c.Changed(), c.assumed)
	subject.Settable = slices.DeleteFunc(slices.Clone(c.Settable), func(name string) bool {
		return c.assumed[name] != ""
	})
	return generate.Bounds{Subject: subject, Exact: true}
}

func merged(options, over settings.Choices) settings.Choices {
	all := settings.Choices{}
	maps.Copy(all, options)
	maps.Copy(all, over)
	return all
}

// newScript returns one without a position. The engine is not sent the assumed options.
func (c *comparer) newScript(cards []undertest.Card, options settings.Choices) script {
	asked := maps.Clone(options)
	maps.DeleteFunc(asked, func(name, _ string) bool { return c.assumed[name] != "" })
	return script{cardSet: setOf(cards), options: merged(c.Changed(), asked), assumed: c.assumed}
}

// begin has our engine start a game, so that the other needs no ability to.
func (c *comparer) begin(dice *core.Chance) (s script, err error) {
	ours := c.ours
	start := func(decks [2]json.RawMessage) error {
		setup := core.Setup{Cards: s.cardsJSON, Options: s.ourOptions().JSON()}
		return ours.(core.Starter).Start(setup, decks[core.North], decks[core.South], dice.Uint64())
	}
	if c.Cards != nil {
		s = c.newScript(c.Cards, nil)
		err = start(c.Decks)
	} else {
		generated := generate.New(c.Checks, dice, c.bounds())
		s = c.newScript(generated.Cards, generated.Choices)
		decks := generated.Decks
		if dice.IntN(3) == 0 && c.Knows(c.Game.Samples()...) == nil {
			s.cardSet = setOf(c.Game.Samples())
			decks = c.Game.SampleDecks()
		}
		if dice.IntN(3) > 0 || start(decks) != nil { // an option or a missing word can make those decks illegal
			s.cardSet = setOf(generated.Cards)
			err = ours.Load(generated.Setup, strictjson.Encode(generated.Position))
		}
	}
	if err == nil {
		s.position, err = suite.ReadPosition(c.Game, ours)
	}
	return s, err
}

// pool returns the cards and options for some scenes: the user's, generated ones, or the samples.
func (c *comparer) pool(dice *core.Chance) generate.Pool {
	options := c.bounds().Options
	if c.Cards == nil {
		generated := generate.New(c.Checks, dice, c.bounds())
		if samples := c.Game.Samples(); dice.IntN(2) == 0 && c.Knows(samples...) == nil {
			return generate.Pool{Cards: samples, Options: generated.Choices}
		}
		return generate.Pool{Cards: undertest.Needed(generated.Cards, generated.Position), Options: generated.Choices}
	}
	if c.Decks[core.North] == nil {
		return generate.Pool{Cards: c.Cards, Options: options}
	}
	return generate.Pool{Cards: c.Game.InDecks(c.Cards, c.Decks), Options: options}
}
