package calls

import (
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
)

// A table is a position, with what its player can do.
type table struct {
	Views   solve.Views    `json:"views"`
	Places  map[string]int `json:"places"`
	Cards   []card         `json:"cards"`
	Actions []action       `json:"actions"`
}

type action struct {
	Text     string `json:"text"`
	Verb     string `json:"verb"`
	Card     string `json:"card"`
	Place    int    `json:"place"`
	Target   target `json:"target"`
	Foreseen string `json:"foreseen"`
	Sure     bool   `json:"sure"`
}

type target struct {
	Enemy bool   `json:"enemy"`
	Zone  string `json:"zone"`
	Place int    `json:"place"`
	Card  string `json:"card"`
}

func look(c *Call, r OfQuestion) (table, error) {
	question, err := c.question(r)
	if err != nil {
		return table{}, err
	}
	pool := question.Pool()
	actions, err := takeApart(question, question.Actions())
	cards := describe(pool.Ruleset(), pool.Needed(question.Position()))
	return table{question.Views(), pool.Places(), cards, actions}, err
}

func takeApart(question anygame.Question, texts []string) ([]action, error) {
	actions := make([]action, len(texts))
	for i, text := range texts {
		a, err := question.Action(text)
		if err != nil {
			return nil, err
		}
		actions[i] = action{a.Text, a.Verb, a.Card, a.Place, target(a.Target), a.Foreseen, a.Sure}
	}
	return actions, nil
}
