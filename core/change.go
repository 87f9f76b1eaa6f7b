package core

import (
	"encoding/json"
	"slices"
	"strings"
)

// A Change is one value of a player's view that an event has changed. The changes of an
// action, applied in order to a view, give the next view; docs/events.md says how.
type Change struct {
	// Side, Zone, Place and Key lead to the value in the JSON of a view, and each is left
	// out where it does not apply: "turn" has only a Key. Place counts from 1.
	Side  string `json:"side,omitempty"`
	Zone  string `json:"zone,omitempty"`
	Place int    `json:"place,omitempty"`
	// Key is left out for a whole entry of a list.
	Key string `json:"key,omitempty"`
	// Before is left out for an entry that joins a list, and After for one that leaves
	// it. The later entries then move.
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
	// Only is "north" or "south" if the other's view does not have this change.
	// [Event.For] heeds it.
	Only string `json:"only,omitempty"`
}

// Changes are a list of [Change] in JSON. They are text so that events can be compared
// with ==.
type Changes string

// All returns the list.
func (c Changes) All() (all []Change) {
	_ = json.Unmarshal([]byte(c), &all) // text that is no such list has none
	return all
}

func changesOf(all []Change) Changes {
	if len(all) == 0 {
		return ""
	}
	text, _ := json.Marshal(all) // its values have been read as JSON
	return Changes(text)
}

func (c Changes) seenBy(viewer Player) Changes {
	if !strings.Contains(string(c), `"only"`) {
		return c
	}
	seen := slices.DeleteFunc(c.All(), func(change Change) bool {
		return change.Only != "" && !strings.EqualFold(change.Only, viewer.String())
	})
	for i := range seen {
		seen[i].Only = ""
	}
	return changesOf(seen)
}

// MarshalJSON implements json.Marshaler.
func (c Changes) MarshalJSON() ([]byte, error) {
	if c == "" {
		return []byte("[]"), nil
	}
	return []byte(c), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (c *Changes) UnmarshalJSON(data []byte) error {
	var all []Change
	err := json.Unmarshal(data, &all)
	*c = changesOf(all)
	return err
}
