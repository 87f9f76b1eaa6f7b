package audit

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// rollingWords are those by which a card rests on chance.
const rollingWords = blame.OfChance + " do:random-energy do:move"

// begin starts our engine. It leaves none if a deck breaks a written rule.
func (r *replay) begin() (err error) {
	if r.hidesShuffles {
		if r.playing, err = r.withBlanks(); err != nil {
			return err
		}
	}
	var decks [2]json.RawMessage
	if r.decks == nil {
		r.ours, err = r.playing.Load(r.position)
	} else {
		decks = [...]json.RawMessage{r.decks.North, r.decks.South}
		err = mistake.At(r.start(decks), "decks")
	}
	if err != nil || r.ours == nil {
		return err
	}
	r.mayRoll = r.rolls() && !r.sharesChance()
	r.listen()
	r.review.begin(r)
	if r.hidesShuffles {
		r.tracker = r.checks.NewTracker(r.with(r.cards()), decks, r.ours.OwnPosition())
	}
	if r.hidesStart {
		r.edit(r.tracker.HideStart)
	}
	r.review.start(r, decks)
	return nil
}

func (s *setup) rolls() bool {
	return slices.ContainsFunc(s.cards(), func(card undertest.Card) bool { return card.Has(rollingWords) })
}

// start plays decks as they are, if they break only rulings, since a log cannot be played again.
func (r *replay) start(decks [2]json.RawMessage) (err error) {
	r.ours, _, err = adapt.Start(r.playing, decks[core.North], decks[core.South], r.chance.seed, r.hear)
	if err == nil {
		return nil
	}
	r.ours = nil
	for p, deck := range decks {
		faults, _, unreadable := r.playing.CheckDeck(deck, nil)
		if unreadable != nil {
			return err
		}
		for _, fault := range faults {
			r.find(deckFinding(core.Player(p), fault))
		}
	}
	if slices.ContainsFunc(r.findings, func(f *finding) bool { return len(f.Breaches) > 0 }) {
		r.unfollowed = len(r.moves)
		return nil
	}
	r.playing = r.playing.Lenient()
	r.ours, _, err = adapt.Start(r.playing, decks[core.North], decks[core.South], r.chance.seed, r.hear)
	return err
}

// decksKey is that of a difference in the decks that a game begins with.
const decksKey blame.Key = "decks"

func deckFinding(p core.Player, fault core.Refusal) *finding {
	f := &finding{deckFault: fmt.Sprintf("%v's deck breaks %s: %s.", p, fault.Rule, fault.Reason)}
	f.Keys = []blame.Key{decksKey}
	if fault.Rule.IsRuling() {
		f.Show(true, string(fault.Rule), decksKey)
	} else {
		f.Breaches = []blame.Breach{{Rule: fault.Rule, Message: f.deckFault}}
	}
	return f
}
