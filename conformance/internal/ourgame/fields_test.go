package ourgame

import (
	"reflect"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
)

func TestANewFieldFailsUntilItShowsOrIsOmitted(t *testing.T) {
	var game struct {
		sides [2]struct{ life, planted int }
		queue []struct{ card int }
	}
	shows := map[string]map[string]bool{}
	eachField(reflect.ValueOf(&game).Elem(), "", func(string) bool { return false },
		func(path string, _ reflect.Value) { shows[path] = nil })
	shows["sides.life"] = map[string]bool{inPosition: true, inKey: true, inView: true, inChanges: true}
	shows["sides.planted"] = map[string]bool{inPosition: true, inView: true, inChanges: true}
	gametest.Equal(t, complaints(shows, []Omission{{Fields: "queue sides.life", From: Everywhere}}),
		"[sides.planted is left out of the key sides.life needs no omission]")
}
