package sim_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/wyrdstone"
)

type decision = sim.Decision[wyrdstone.Action, wyrdstone.View]

func TestRunStopsAtAnIllegalActionOrWhenCancelled(t *testing.T) {
	m := matchup()
	illegal, _ := m.Start(1, nil).ParseAction("summon Ghoul in lane 8")
	cheat := func(*decision) wyrdstone.Action { return illegal }
	if _, err := sim.Run(t.Context(), m, cheat, sim.Random, sim.Config{Games: 5}); !errors.As(err, new(*core.Refusal)) {
		t.Errorf("an illegal action gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	r, err := sim.Run(ctx, m, sim.Random, sim.Random, sim.Config{Games: 1 << 30, Progress: func(int) { cancel() }})
	if !errors.Is(err, context.Canceled) || r.Games == 0 {
		t.Errorf("cancelling gives %d games and %v", r.Games, err)
	}
}

func TestCancellingStopsARunInMidGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	endless := func(d *decision) wyrdstone.Action {
		cancel()
		return sim.SearchWith(d, math.MaxInt/2)
	}
	r, err := sim.Run(ctx, matchup(), endless, endless, sim.Config{Games: 1})
	if !errors.Is(err, context.Canceled) || r.Games != 0 {
		t.Errorf("cancelling gives %d games and %v", r.Games, err)
	}
}

func TestANilBotIsAnError(t *testing.T) {
	m := matchup()
	_, badRun := sim.Run(t.Context(), m, nil, sim.Random, sim.Config{Games: 1})
	_, badChoice := sim.Choose(m, m.Start(1, nil), nil, 1)
	if badRun == nil || badChoice == nil {
		t.Errorf("Run gives %v, and Choose %v", badRun, badChoice)
	}
}

func ExampleResult_Rate() {
	rate := sim.Result{Games: 263}.Rate(81)
	fmt.Printf("%.4f, from %.4f to %.4f\n", rate.Rate, rate.Low, rate.High)
	// Output: 0.3080, from 0.2553 to 0.3662
}

func TestReplayingOnANilGameIsAnError(t *testing.T) {
	if sim.Replay[shardbound.Action](nil, "concede") == nil {
		t.Error("no error")
	}
}
