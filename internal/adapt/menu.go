package adapt

import (
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
)

// Choices gathers the actions that have the same name.
func Choices[A core.Action](actions []A, nameOf func(A) string) (choices []anygame.Choice) {
	for _, action := range actions {
		name := nameOf(action)
		i := slices.IndexFunc(choices, func(c anygame.Choice) bool { return c.Name == name })
		if i < 0 {
			i = len(choices)
			choices = append(choices, anygame.Choice{Name: name})
		}
		choices[i].Actions = append(choices[i].Actions, action.String())
	}
	return choices
}
