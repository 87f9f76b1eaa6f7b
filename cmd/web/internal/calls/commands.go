package calls

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/cmd/internal/answer"
	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/core/sim"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

type combatRequest struct {
	OfGame
	Attacker string        `json:"attacker"`
	Target   string        `json:"target"`
	Beside   []string      `json:"beside"`
	Life     core.Optional `json:"life"`
	OwnLife  core.Optional `json:"own_life"`
	Turn     core.Optional `json:"turn"`
}

func askCombat(c *Call, r combatRequest) (anygame.Answer, error) {
	pool, err := c.pool(r.OfGame)
	if err != nil {
		return nil, err
	}
	return pool.Arena().Ask(combat.Question{
		Attacker:   r.Attacker,
		Target:     r.Target,
		Beside:     r.Beside,
		Life:       r.Life,
		OwnLife:    r.OwnLife,
		Turn:       r.Turn,
		TryOptions: true,
	})
}

type tableRequest struct {
	OfGame
	answer.Grid
	Sample bool `json:"sample"`
}

func askTable(c *Call, r tableRequest) (answers []anygame.Answer, err error) {
	pool, err := c.pool(r.OfGame)
	if err == nil {
		err = r.Fill(pool, r.Sample)
	}
	if err != nil {
		return nil, err
	}
	questions, err := questionsOf(pool.Arena(), r.Grid)
	if err != nil {
		return nil, err
	}
	for _, q := range questions {
		one, err := pool.Arena().Ask(q)
		if err != nil {
			return nil, err
		}
		answers = append(answers, one)
	}
	return answers, nil
}

// questionsOf returns those of a grid or, if that is empty, of the game's own tables.
func questionsOf(arena anygame.Arena, grid answer.Grid) (questions []combat.Question, err error) {
	if results := len(grid.Attackers) * len(grid.Targets); results > limit.Grid {
		return nil, fmt.Errorf("%d results are more than the limit of %d", results, limit.Grid)
	}
	if !grid.IsEmpty() {
		return slices.Collect(grid.Questions), nil
	}
	tables, err := arena.Tables()
	for _, table := range tables {
		for _, cell := range table.Answers {
			questions = append(questions, cell.Question)
		}
	}
	return questions, err
}

type solveRequest struct {
	OfQuestion
	Budget int `json:"budget"`
}

func askSolve(c *Call, r solveRequest) (*answer.Solution, error) {
	question, err := c.question(r.OfQuestion)
	if err != nil {
		return nil, err
	}
	solved, err := answer.Solve(context.Background(), question, solve.Config{Budget: r.Budget, Progress: c.Progress})
	return solved, mistake.InFile(c.Files[*r.File].Name, err)
}

type adviceRequest struct {
	OfQuestion
	Effort int   `json:"effort"`
	Seed   *seed `json:"seed"`
}

func askAdvice(c *Call, r adviceRequest) (answer.Advice, error) {
	question, err := c.question(r.OfQuestion)
	if err != nil {
		return answer.Advice{}, err
	}
	config := sim.AdviceConfig{Effort: r.Effort, Seed: answer.AdviceSeed, Progress: c.Progress}
	if r.Seed != nil {
		config.Seed = uint64(*r.Seed)
	}
	advice, err := answer.Advise(context.Background(), question, config)
	return advice, mistake.InFile(c.Files[*r.File].Name, err)
}

type resolveRequest struct {
	OfFile
	Actions []string     `json:"actions"`
	As      *core.Player `json:"as"`
	Seed    *seed        `json:"seed"`
}

// askResolve has an illegal action in its result, if the seat may know it.
func askResolve(c *Call, r resolveRequest) (answer.Resolved, error) {
	file, request, err := c.saved(r.OfFile)
	if err != nil {
		return answer.Resolved{}, err
	}
	request.Seed = (*uint64)(r.Seed)
	played, err := answer.Resolve(file, request, r.Actions, answer.Seat{Player: r.As})
	if err != nil && played.Illegal == nil {
		return answer.Resolved{}, err
	}
	resolved, err := played.Resolved()
	for entry := range played.Log() {
		resolved.Events = append(resolved.Events, entry.Events...)
	}
	return resolved, err
}

type rulesRequest struct {
	Query string `json:"query"`
}

// askRules gives only IDs. The command's JSON counts each rule's scenarios, for which it has the whole suite;
// duelrules.js takes the entries from that.
func askRules(_ *Call, r rulesRequest) (ids []core.RuleID, err error) {
	rules, err := anygame.SearchRules(games.All, r.Query)
	for _, rule := range rules {
		ids = append(ids, rule.ID)
	}
	return ids, err
}

type cardsRequest struct {
	OfGame
	Names []string `json:"names"`
	Own   bool     `json:"own"`
}

func askCards(c *Call, r cardsRequest) (any, error) {
	pool, err := c.pool(r.OfGame)
	if err != nil {
		return nil, err
	}
	cards, err := answer.ListCards(pool, r.Names, r.Own)
	return answer.CardFile(pool.Ruleset().Name(), cards), err
}

type deckRequest struct {
	OfGame
	File       *int `json:"file"`
	Collection *int `json:"collection"`
	// Odds names a card, whose chances of being drawn are given in place of the verdict.
	Odds string `json:"odds"`
}

func askDeck(c *Call, r deckRequest) (any, error) {
	pool, badPool := c.pool(r.OfGame)
	file, badFile := c.file("file", r.File)
	if err := cmp.Or(badPool, badFile); err != nil {
		return nil, err
	}
	deck, err := pool.ReadDeck(file)
	if err != nil {
		return nil, err
	}
	if r.Odds != "" {
		return pool.DrawOdds(deck, r.Odds)
	}
	var collection []string
	if r.Collection != nil {
		if collection, err = c.collection(pool, r.Collection); err != nil {
			return nil, err
		}
	}
	return answer.CheckDeck(pool, deck, collection)
}

func (c *Call) collection(pool anygame.Pool, index *int) ([]string, error) {
	file, err := c.file("collection", index)
	if err != nil {
		return nil, err
	}
	return pool.ReadCollection(file)
}
