package core

import (
	"encoding/json"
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
	// Only is "north", "south" or "onlooker" if no other seat's view has this change.
	Only string `json:"only,omitempty"`
}
