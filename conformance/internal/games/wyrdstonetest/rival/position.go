package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

var errTooManyLanes = errors.New("the board has six lanes")

// loadGame reads a position. It trusts the position to be possible, and checks only what the engine would trip on.
func loadGame(position []byte, r *rules) (*game, error) {
	g := &game{Turn: 1, Active: north, rules: r}
	g.North = mage{Health: fullHealth, name: north, enemy: &g.South}
	g.South = mage{Health: fullHealth, name: south, enemy: &g.North}
	if err := json.Unmarshal(position, g); err != nil {
		return nil, fmt.Errorf("reading the position: %w", err)
	}
	if g.activeMage() == nil {
		return nil, fmt.Errorf("there is no player %q", g.Active)
	}
	for _, m := range []*mage{&g.North, &g.South} {
		if slices.Contains(slices.Concat(m.Scrolls, m.Played, m.Belt, m.Skills, m.Artifacts), nil) {
			return nil, fmt.Errorf("%s has null in place of a card", m.name)
		}
		for _, c := range m.creatures() {
			c.owner = m
		}
	}
	return g, nil
}

// MarshalJSON writes an empty lane as {}.
func (l *lanes) MarshalJSON() ([]byte, error) {
	var row [laneCount]creature
	for lane, c := range l {
		if c != nil {
			row[lane] = *c
		}
	}
	return json.Marshal(row)
}

// UnmarshalJSON gives each creature its lane, and leaves its owner to the caller.
func (l *lanes) UnmarshalJSON(data []byte) error {
	var row []creature
	if err := json.Unmarshal(data, &row); err != nil {
		return err
	}
	if len(row) > laneCount {
		return errTooManyLanes
	}
	for lane, c := range row {
		if c.Card != nil {
			c.lane = lane
			l[lane] = &c
		}
	}
	return nil
}
