package suite

import (
	"errors"
	"fmt"

	"github.com/cucumber/godog"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// The steps of a series.

func (w *world) change(who string, table *godog.Table) (err error) {
	p, _ := w.player(who) // the pattern allows only the seats
	w.changes[p], err = pairs(table)
	return mistake.First(err, w.stillGiven())
}

func (w *world) nextGame() error {
	series, err := undertest.Ability[core.SeriesPlayer](w.subject.Engine)
	for p, deck := range w.decks {
		err = mistake.First(err, fillPairs(deck, w.changes[p]))
	}
	if err != nil {
		return err
	}
	north, south := w.deck(core.North), w.deck(core.South)
	return w.do(func() error { return series.NextGame(north, south, 2) })
}

func (w *world) startNext() error {
	if err := w.nextGame(); err != nil {
		return fmt.Errorf("starting the next game: %w", err)
	}
	return w.begun()
}

func (w *world) checkNextRefused(rules string) error {
	return w.withoutChange(func() error {
		err := w.nextGame()
		if err == nil {
			return errors.New("the next game has started")
		}
		return w.checkRefusal(err, rules)
	})
}

func (w *world) checkSeries(how string) error {
	series, err := undertest.Ability[core.SeriesPlayer](w.subject.Engine)
	if err != nil {
		return err
	}
	want := map[string]core.Result{
		"ends in a draw": core.Draw,
		"goes to North":  core.NorthWins,
		"goes to South":  core.SouthWins,
	}[how]
	got, err := series.SeriesOutcome()
	if err == nil && got.Result != want {
		return differs("the outcome of the series", want, got.Result)
	}
	return err
}
