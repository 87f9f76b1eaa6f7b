package shardbound_test

import (
	"encoding/json"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/shardbound"
)

// withGamble returns a record in which North can play a card with a deed of that name.
func withGamble(t *testing.T, deed func(shardbound.Act)) (*shardbound.Cards, *shardbound.Record) {
	cards, err := shardbound.SampleCards().WithDeed("gamble", deed)
	gametest.Must(t, err)
	cards = gametest.With(t, cards, []byte(`[{"name": "Gamble", "kind": "spell", "effects": [
		{"do": "gamble", "target": "opponent", "amount": 5}]}]`))
	at := shardbound.Position{North: shardbound.Binder{Hand: []string{"Gamble"}}}
	record, err := shardbound.LoadRecord(cards, shardbound.Options{}, at)
	gametest.Must(t, err)
	return cards, record
}

func TestADeedInGoIsReplayedFromASavedGame(t *testing.T) {
	dealt := 0
	cards, record := withGamble(t, func(a shardbound.Act) {
		dealt = a.Amount() + a.Roll(6)
		gametest.Must(t, a.DoTo(a.Target(), shardbound.Effect{Do: shardbound.Damage, Amount: dealt}))
	})
	gametest.Must(t, record.Play("cast Gamble"))
	at := record.Game().Position()
	if dealt < 6 || dealt > 11 || at.South.Core.Or(0) != 8000-dealt {
		t.Errorf("a hit of %d leaves %v", dealt, at.South.Core)
	}
	saved, err := record.Marshal()
	gametest.Must(t, err)
	opened, err := cards.OpenRecord(saved)
	gametest.Must(t, err)
	want, _ := json.Marshal(at)
	got, _ := json.Marshal(opened.Game().Position())
	gametest.Equal(t, string(got), string(want))
	gametest.Errors(t, map[string]string{string(saved): `"gamble"`}, func(file string) error {
		_, err := shardbound.OpenRecord([]byte(file))
		return err
	})
}

func TestADeedInGoThatLoopsMeetsALimit(t *testing.T) {
	_, record := withGamble(t, func(a shardbound.Act) {
		for err := error(nil); err == nil; {
			err = a.Do(shardbound.Effect{Do: shardbound.Heal, Target: shardbound.Owner, Amount: 1})
		}
	})
	gametest.Must(t, record.Play("cast Gamble"))
	gametest.Equal(t, record.Game().Outcome().Result, core.Aborted.String())
}

func TestADeedInGoIsRefusedWhatItMayNotDo(t *testing.T) {
	var kept shardbound.Act
	var errs []error
	hit := shardbound.Effect{Do: shardbound.Damage, Amount: 1}
	_, record := withGamble(t, func(a shardbound.Act) {
		kept = a
		errs = []error{
			a.Do(shardbound.Effect{Do: "gamble", Target: shardbound.Owner}),
			a.Do(shardbound.Effect{Do: shardbound.Destroy, Target: "creature"}),
			a.Do(shardbound.Effect{Do: shardbound.Prevent, Target: shardbound.Owner}),
			a.DoTo(core.Spot{Side: "south", Zone: "field", Place: 99}, hit),
			a.DoTo(a.Target(), shardbound.Effect{Do: shardbound.Destroy}),
		}
	})
	gametest.Must(t, record.Play("cast Gamble"))
	for i, err := range append(errs, kept.DoTo(core.Spot{Side: "south"}, hit)) {
		if err == nil {
			t.Errorf("call %d gives no error", i+1)
		}
	}
	if _, err := shardbound.SampleCards().WithDeed(shardbound.Damage, func(shardbound.Act) {}); err == nil {
		t.Error("a deed takes a built-in name")
	}
}
