package referee

import "github.com/duelrules/duelrules/core"

// A Viewer is a core.Player as a view names it, which may be the onlooker.
type Viewer core.Player

// UnmarshalText implements encoding.TextUnmarshaler.
func (v *Viewer) UnmarshalText(text []byte) error {
	if string(text) == "onlooker" {
		*v = Viewer(core.Onlooker)
		return nil
	}
	return (*core.Player)(v).UnmarshalText(text)
}
