package wyrdstone_test

import (
	"encoding/json"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/wyrdstone"
)

// withGamble returns a record in which North can play a card with a deed of that name.
func withGamble(t *testing.T, deed func(wyrdstone.Act)) (*wyrdstone.Cards, *wyrdstone.Record) {
	cards, err := wyrdstone.SampleCards().WithDeed("gamble", deed)
	gametest.Must(t, err)
	cards = gametest.With(t, cards, []byte(`[{"name": "Gamble", "kind": "rune", "effects": [
		{"do": "gamble", "target": "opponent", "amount": 5}]}]`))
	at := wyrdstone.Position{North: wyrdstone.Mage{Belt: []string{"Gamble"}}}
	record, err := wyrdstone.LoadRecord(cards, wyrdstone.Options{}, at)
	gametest.Must(t, err)
	return cards, record
}

func TestADeedInGoIsReplayedFromASavedGame(t *testing.T) {
	dealt := 0
	cards, record := withGamble(t, func(a wyrdstone.Act) {
		dealt = a.Amount() + a.Roll(6)
		gametest.Must(t, a.DoTo(a.Target(), wyrdstone.Effect{Do: wyrdstone.Damage, Amount: dealt}))
	})
	gametest.Must(t, record.Play("use Gamble"))
	at := record.Game().Position()
	if dealt < 6 || dealt > 11 || at.South.Health.Or(0) != 60-dealt {
		t.Errorf("a hit of %d leaves %v", dealt, at.South.Health)
	}
	saved, err := record.Marshal()
	gametest.Must(t, err)
	opened, err := cards.OpenRecord(saved)
	gametest.Must(t, err)
	want, _ := json.Marshal(at)
	got, _ := json.Marshal(opened.Game().Position())
	gametest.Equal(t, string(got), string(want))
	gametest.Errors(t, map[string]string{string(saved): `"gamble"`}, func(file string) error {
		_, err := wyrdstone.OpenRecord([]byte(file))
		return err
	})
}

func TestADeedInGoThatLoopsMeetsALimit(t *testing.T) {
	_, record := withGamble(t, func(a wyrdstone.Act) {
		for err := error(nil); err == nil; {
			err = a.Do(wyrdstone.Effect{Do: wyrdstone.Heal, Target: wyrdstone.Owner, Amount: 1})
		}
	})
	gametest.Must(t, record.Play("use Gamble"))
	gametest.Equal(t, record.Game().Outcome().Result, core.Aborted.String())
}

func TestADeedInGoIsRefusedWhatItMayNotDo(t *testing.T) {
	var kept wyrdstone.Act
	var errs []error
	hit := wyrdstone.Effect{Do: wyrdstone.Damage, Amount: 1}
	_, record := withGamble(t, func(a wyrdstone.Act) {
		kept = a
		errs = []error{
			a.Do(wyrdstone.Effect{Do: "gamble", Target: wyrdstone.Owner}),
			a.Do(wyrdstone.Effect{Do: wyrdstone.Destroy, Target: "creature"}),
			a.Do(wyrdstone.Effect{Do: wyrdstone.Prevent, Target: wyrdstone.Owner}),
			a.DoTo(core.Spot{Side: "south", Zone: "lanes", Place: 99}, hit),
			a.DoTo(a.Target(), wyrdstone.Effect{Do: wyrdstone.Destroy}),
		}
	})
	gametest.Must(t, record.Play("use Gamble"))
	for i, err := range append(errs, kept.DoTo(core.Spot{Side: "south"}, hit)) {
		if err == nil {
			t.Errorf("call %d gives no error", i+1)
		}
	}
	if _, err := wyrdstone.SampleCards().WithDeed(wyrdstone.Damage, func(wyrdstone.Act) {}); err == nil {
		t.Error("a deed takes a built-in name")
	}
}
