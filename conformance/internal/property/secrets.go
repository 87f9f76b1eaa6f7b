package property

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// seats counts North, South and the onlooker.
const seats = core.Onlooker + 1

// heardBy returns the events of our engine's last action, as one seat may know them.
func (t *Trial) heardBy(viewer core.Player) []core.Event {
	events, _ := able[core.Narrator](t).Events() // ours has no error
	return core.Events(events).For(viewer)
}

// eventsKeepSecrets wants each card that a seat is told of to be one that it sees
// before or after the action, or that its sentences name to it.
func eventsKeepSecrets(t *Trial) {
	t.begin()
	var before [seats]json.RawMessage
	t.walk(func([]Move) {
		for viewer := range seats {
			after := View[json.RawMessage](t, viewer)
			events := t.heardBy(viewer)
			told := strictjson.Encode(events)
			known := slices.Concat(before[viewer], after)
			for _, e := range events {
				known = append(known, e.Text...)
			}
			for _, card := range t.Cards {
				isTold := bytes.Contains(told, []byte(`"`+card.Name+`"`))
				isKnown := bytes.Contains(known, []byte(card.Name))
				t.Holds(!isTold || isKnown, "%v learns of %s: %s", viewer, card.Name, told)
			}
			before[viewer] = after
		}
	})
}
