package sharedboard_test

import (
	"encoding/json"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/sharedboard"
)

// withGamble returns a record in which North can play a card with a deed of that name.
func withGamble(t *testing.T, deed func(sharedboard.Act)) (*sharedboard.Cards, *sharedboard.Record) {
	cards, err := sharedboard.SampleCards().WithDeed("gamble", deed)
	gametest.Must(t, err)
	cards = gametest.With(t, cards, []byte(`[{"name": "Gamble", "kind": "spell", "effects": [
		{"do": "gamble", "target": "opponent", "amount": 5}]}]`))
	at := sharedboard.Position{North: sharedboard.Side{Hand: []string{"Gamble"}}}
	record, err := sharedboard.LoadRecord(cards, sharedboard.Options{}, at)
	gametest.Must(t, err)
	return cards, record
}

func TestADeedInGoIsReplayedFromASavedGame(t *testing.T) {
	dealt := 0
	cards, record := withGamble(t, func(a sharedboard.Act) {
		dealt = a.Amount() + a.Roll(6)
		gametest.Must(t, a.DoTo(a.Target(), sharedboard.Effect{Do: sharedboard.Damage, Amount: dealt}))
	})
	gametest.Must(t, record.Play("play Gamble"))
	at := record.Game().Position()
	if dealt < 6 || dealt > 11 || at.South.Life.Or(0) != 30-dealt {
		t.Errorf("a hit of %d leaves %v", dealt, at.South.Life)
	}
	saved, err := record.Marshal()
	gametest.Must(t, err)
	opened, err := cards.OpenRecord(saved)
	gametest.Must(t, err)
	want, _ := json.Marshal(at)
	got, _ := json.Marshal(opened.Game().Position())
	gametest.Equal(t, string(got), string(want))
	gametest.Errors(t, map[string]string{string(saved): `"gamble"`}, func(file string) error {
		_, err := sharedboard.OpenRecord([]byte(file))
		return err
	})
}

func TestADeedInGoThatLoopsMeetsALimit(t *testing.T) {
	_, record := withGamble(t, func(a sharedboard.Act) {
		for err := error(nil); err == nil; {
			err = a.Do(sharedboard.Effect{Do: sharedboard.Heal, Target: sharedboard.Owner, Amount: 1})
		}
	})
	gametest.Must(t, record.Play("play Gamble"))
	gametest.Equal(t, record.Game().Outcome().Result, core.Aborted.String())
}

func TestADeedInGoIsRefusedWhatItMayNotDo(t *testing.T) {
	var kept sharedboard.Act
	var errs []error
	hit := sharedboard.Effect{Do: sharedboard.Damage, Amount: 1}
	_, record := withGamble(t, func(a sharedboard.Act) {
		kept = a
		errs = []error{
			a.Do(sharedboard.Effect{Do: "gamble", Target: sharedboard.Owner}),
			a.Do(sharedboard.Effect{Do: sharedboard.Destroy, Target: "being"}),
			a.Do(sharedboard.Effect{Do: sharedboard.Prevent, Target: sharedboard.Owner}),
			a.DoTo(core.Spot{Side: "south", Zone: "board", Place: 99}, hit),
			a.DoTo(a.Target(), sharedboard.Effect{Do: sharedboard.Destroy}),
		}
	})
	gametest.Must(t, record.Play("play Gamble"))
	for i, err := range append(errs, kept.DoTo(core.Spot{Side: "south"}, hit)) {
		if err == nil {
			t.Errorf("call %d gives no error", i+1)
		}
	}
	if _, err := sharedboard.SampleCards().WithDeed(sharedboard.Damage, func(sharedboard.Act) {}); err == nil {
		t.Error("a deed takes a built-in name")
	}
}
