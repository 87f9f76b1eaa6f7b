package inquiry

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// An Alternative is a game's options with one of them changed.
type Alternative[Options any] struct {
	Ruling core.RuleID
	// Setting is the change, as in "summoning_delay=true".
	Setting string
	Options Options
}

// Alternatives returns each other value of each option of a ruling, but for the options that are named
// as apart. Some may not go with the rest of the options.
func Alternatives[Options any](rules []core.Rule, options Options, apart ...string) (all []Alternative[Options]) {
	var now map[string]json.RawMessage
	_ = json.Unmarshal(strictjson.Encode(options), &now) // options are an object
	for _, rule := range rules {
		for _, option := range rule.Options {
			if !rule.ID.IsRuling() || slices.Contains(apart, option.Name) {
				continue
			}
			current := cmp.Or(string(now[option.Name]), option.Default)
			for _, value := range append([]string{option.Default}, option.Alternatives...) {
				changed := options
				if value != current && json.Unmarshal(fmt.Appendf(nil, "{%q: %s}", option.Name, value), &changed) == nil {
					all = append(all, Alternative[Options]{rule.ID, option.Name + "=" + value, changed})
				}
			}
		}
	}
	return all
}
