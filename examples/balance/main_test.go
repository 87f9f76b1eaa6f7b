package main

import "testing"

func TestTheStrongerCardWinsMore(t *testing.T) {
	if result, err := measure(); err != nil || result.Games != 2000 || result.Wins[0] <= result.Wins[1] {
		t.Errorf("%+v, %v", result, err)
	}
}
