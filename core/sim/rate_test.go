package sim_test

import (
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
)

func TestAnIntervalWithHalvesIsAsWideAsItMustBe(t *testing.T) {
	const games, runs = 400, 2000
	// The shares of wins and halves, in hundredths, and the width of a normal 95% interval.
	for _, c := range []struct {
		wins, halves int
		width        float64
	}{{50, 0, 0.098}, {30, 50, 0.069}, {2, 97, 0.017}} {
		chance := core.Chance(1)
		truth := (float64(c.wins) + float64(c.halves)/2) / 100
		covered, width := 0, 0.0
		for range runs {
			wins, halves := 0, 0
			for range games {
				switch roll := chance.IntN(100); {
				case roll < c.wins:
					wins++
				case roll < c.wins+c.halves:
					halves++
				}
			}
			rate := sim.RateOf(games, wins, halves)
			width += (rate.High - rate.Low) / runs
			if rate.Low <= truth && truth <= rate.High {
				covered++
			}
		}
		if covered < runs*93/100 || width > 1.2*c.width {
			t.Errorf("%+v: %d of %d intervals hold the truth, with the width %.3f", c, covered, runs, width)
		}
	}
}
