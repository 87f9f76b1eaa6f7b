package calls

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/core/solve"
	"github.com/duelrules/duelrules/internal/read/savefile"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A duelRequest begins a duel from two Decks or from a File, or goes on with one.
type duelRequest struct {
	OfGame
	File  *int   `json:"file"`
	Decks []*int `json:"decks"`
	// Begun says that the file is one that this call has returned, so that nothing is left to deal.
	Begun bool `json:"begun"`
	// As is the person's seat. If it is nil they take that of the player who must act.
	As   *core.Player `json:"as"`
	Bot  string       `json:"bot"`
	Seed seed         `json:"seed"`
	// Undo takes back the person's last action, and Line is then played for as long as they must act.
	Undo bool     `json:"undo"`
	Line []string `json:"line"`
	// Told is the most steps that the log goes back.
	Told int `json:"told"`
}

// A duel is a game at a moment when the person must act, or at its end. All but Saved can be shown to them.
type duel struct {
	Saved string      `json:"saved"`
	As    core.Player `json:"as"`
	table
	// Ending says how the game has ended, if it has.
	Ending string `json:"ending"`
	Log    []move `json:"log"`
	// Earlier says that the log has left out some moves.
	Earlier bool `json:"earlier"`
	// Shared is nil if what the person sees is no whole position.
	Shared *typed `json:"shared"`
	Sample bool   `json:"sample"`
}

func playDuel(c *Call, r duelRequest) (duel, error) {
	record, err := c.duelRecord(r)
	if err != nil {
		return duel{}, err
	}
	person := record.State().ToAct()
	if r.As != nil {
		person = *r.As
	}
	if r.Undo && !record.Undo(person) {
		return duel{}, errors.New("you have made no move to take back")
	}
	if err := playLine(record, person, r.Line); err != nil {
		return duel{}, err
	}
	if err := games.LetBotMove(record, person, anygame.Bot{Name: r.Bot}, uint64(r.Seed)); err != nil {
		return duel{}, err
	}
	return newDuel(record, person, r.Told)
}

// playLine stops where the person no longer must act.
func playLine(record anygame.Record, person core.Player, line []string) error {
	for _, text := range line {
		if record.State().ToAct() != person || record.State().Outcome().Over() {
			break
		}
		if _, err := record.Apply(person, text); err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) duelRecord(r duelRequest) (anygame.Record, error) {
	lists, err := c.deckLists(r.Decks)
	if err != nil {
		return nil, err
	}
	if r.File == nil {
		return c.start(r, lists)
	}
	file, request, err := c.saved(OfFile{r.File, r.Setup})
	switch {
	case err != nil:
		return nil, err
	case r.Begun:
		return anygame.OpenRecord(games.All, file, request)
	}
	return c.resume(file, request, lists, uint64(r.Seed))
}

func (c *Call) start(r duelRequest, lists []*anygame.File) (anygame.Record, error) {
	if len(lists) != 2 || slices.Contains(lists, nil) {
		return nil, errors.New(`a duel needs a "file", or two "decks"`)
	}
	pool, err := c.pool(r.OfGame)
	if err != nil {
		return nil, err
	}
	north, badNorth := pool.ReadDeck(*lists[core.North])
	south, badSouth := pool.ReadDeck(*lists[core.South])
	if err := cmp.Or(badNorth, badSouth); err != nil {
		return nil, err
	}
	matchup, err := pool.NewMatchup(north, south)
	if err != nil {
		return nil, err
	}
	return matchup.StartRecord(uint64(r.Seed))
}

func newDuel(record anygame.Record, person core.Player, told int) (duel, error) {
	from := max(0, record.Steps()-told)
	d := duel{As: person, Ending: ending(record), Log: []move{}, Earlier: from > 0, Sample: record.UsesSamples()}
	for entry := range record.LogFor(person, from) {
		d.Log = append(d.Log, move{Player: entry.Player, Action: entry.Action, Steps: story.Steps(entry.Events)})
	}
	pool := record.Pool()
	if position, err := record.PositionFor(person); err == nil {
		d.Shared = &typed{Options: pool.Setup().Options, Cards: ownCards(pool, pool.Needed(position)), Position: position}
	}
	saved, badSave := marshal(record)
	seen, badTable := seenTable(record, person)
	d.Saved, d.table = string(saved), seen
	return d, cmp.Or(badSave, badTable)
}

func ending(record anygame.Record) string {
	outcome := record.State().Outcome()
	if !outcome.Over() {
		return ""
	}
	sentence := prose.Capital(outcome.String()) + prose.If(outcome.Rule != "", fmt.Sprintf(" (%s)", outcome.Rule)) + "."
	return strings.TrimSpace(sentence + " " + story.Series(record))
}

// marshal keeps the whole card set in a game without decks. Hidden cards are guessed from that set, which
// would give them away if it had only the cards that were dealt.
func marshal(record anygame.Record) ([]byte, error) {
	data, err := record.Marshal()
	if err != nil || record.HasDecks() {
		return data, err
	}
	saved, err := savefile.Read(data)
	if err != nil {
		return nil, err
	}
	saved.Cards = record.Pool().Setup().Cards
	return saved.Marshal()
}

// seenTable has the person's view in the place of both.
func seenTable(record anygame.Record, person core.Player) (table, error) {
	pool, game := record.Pool(), record.State()
	view, badView := game.View(person)
	question, badQuestion := record.Question()
	if err := cmp.Or(badView, badQuestion); err != nil {
		return table{}, err
	}
	isUnseen := func(c anygame.Card) bool { return !bytes.Contains(view, strictjson.Encode(c.Name)) }
	cards := slices.DeleteFunc(pool.Needed(game.Position()), isUnseen)
	actions, err := takeApart(question, game.Actions())
	return table{solve.Views{view, view}, pool.Places(), describe(pool.Ruleset(), cards), actions}, err
}
