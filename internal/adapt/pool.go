package adapt

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A pool implements anygame.Pool.
type pool struct {
	ruleset *Ruleset
	setup   Setup
	arena   anygame.Arena
	own     []string // as their files spell them, with any repeats
	note    func(string)
}

// newPool puts a request's options and cards over a setup.
func (r *Ruleset) newPool(setup Setup, request anygame.Request) (p *pool, err error) {
	p = &pool{ruleset: r, setup: setup, note: request.Note}
	if err := p.choose(request.Options); err != nil {
		return nil, err
	}
	for _, file := range request.Cards {
		with, added, notes, err := p.setup.Plus(file.Data)
		if err := p.report(file, notes, err); err != nil {
			return nil, err
		}
		p.setup = with
		p.own = append(p.own, added...)
	}
	if p.arena, err = p.setup.NewArena(); err != nil { // which checks the options
		return nil, err
	}
	p.remark()
	return p, nil
}

// remark notes the likely slips of the user's cards. It follows the last file, which may have what an earlier one asks for.
func (p *pool) remark() {
	const mostRemarks = 20
	if p.note == nil || len(p.own) == 0 {
		return
	}
	var cards []cardset.ID
	for _, name := range p.own {
		cards = append(cards, p.setup.Index().Find(name))
	}
	slices.Sort(cards)
	remarks := p.setup.Remarks(slices.Compact(cards))
	for _, remark := range remarks[:min(len(remarks), mostRemarks)] {
		p.note(remark)
	}
	if len(remarks) > mostRemarks {
		p.note(fmt.Sprintf("%d more such notes are left out", len(remarks)-mostRemarks))
	}
}

func (p *pool) choose(options []string) error {
	if len(options) == 0 {
		return nil
	}
	choices, err := p.setup.OptionList().Parse(options)
	if err != nil {
		return err
	}
	p.setup, err = p.setup.Under(choices.JSON())
	return err
}

// report passes on what came of reading a file, with the file's name.
func (p *pool) report(file anygame.File, notes []string, err error) error {
	if p.note != nil {
		for _, note := range notes {
			p.note(prose.If(file.Name != "", file.Name+": ") + note)
		}
	}
	return mistake.InFile(file.Name, err)
}

func (p *pool) Ruleset() anygame.Ruleset { return p.ruleset }

func (p *pool) Setup() core.Setup {
	return core.Setup{Cards: p.list(p.setup.Index().AllIDs()), Options: p.setup.Options()}
}

// list returns some cards as a list in JSON.
func (p *pool) list(cards []cardset.ID) json.RawMessage {
	list := make([]json.RawMessage, len(cards))
	for i, card := range cards {
		list[i] = p.setup.Data(card)
	}
	return strictjson.Encode(list)
}

func (p *pool) Cards() (cards []anygame.Card) {
	for _, card := range p.setup.Index().AllIDs() {
		cards = append(cards, p.setup.Describe(card))
	}
	return cards
}

func (p *pool) Card(name string) (anygame.Card, error) {
	card, err := p.setup.Index().Lookup(name)
	if err != nil {
		return anygame.Card{}, err
	}
	return p.setup.Describe(card), nil
}

func (p *pool) OwnCards() (names []string) {
	index := p.setup.Index()
	listed := map[cardset.ID]bool{}
	for _, name := range slices.Concat(p.own, index.AllNames()) {
		if card := index.Find(name); !listed[card] && !index.IsSample(card) {
			listed[card] = true
			names = append(names, index.Name(card))
		}
	}
	return names
}

func (p *pool) Needed(position json.RawMessage, decks ...anygame.Deck) (cards []anygame.Card) {
	var lists []json.RawMessage
	for _, deck := range decks {
		lists = append(lists, deck.Data)
	}
	setup := p.setup.WithStatLines(position)
	for _, card := range setup.Mentioned(position, lists...) {
		cards = append(cards, setup.Describe(card))
	}
	return cards
}

func (p *pool) Places() map[string]int {
	game, _ := p.setup.Load(nil) // the options have been checked
	return game.Places()
}

func (p *pool) Arena() anygame.Arena { return p.arena }

func (p *pool) SampleDecks() (north, south anygame.Deck) {
	decks := p.setup.SampleDecks()
	return decks[core.North], decks[core.South]
}

func (p *pool) ReadDeck(file anygame.File) (anygame.Deck, error) {
	data, notes, err := p.setup.ParseDeck(file.Data)
	if err := p.report(file, notes, err); err != nil {
		return anygame.Deck{}, err
	}
	return anygame.Deck{Name: file.Name, Data: data}, nil
}

func (p *pool) ReadCollection(file anygame.File) ([]string, error) {
	names, notes, err := p.setup.DeckLayout().ReadCollection(file.Data, p.setup.Index())
	if err := p.report(file, notes, err); err != nil {
		return nil, err
	}
	return names, nil
}

func (p *pool) CheckDeck(deck anygame.Deck, collection []string) ([]core.Refusal, []string, error) {
	faults, hints, err := p.setup.CheckDeck(deck.Data, collection)
	return faults, hints, mistake.InFile(deck.Name, err)
}

func (p *pool) DrawOdds(deck anygame.Deck, name string) (anygame.DrawOdds, error) {
	card, err := p.setup.Index().Lookup(name)
	if err != nil {
		return anygame.DrawOdds{}, err
	}
	odds, err := p.setup.DrawOdds(deck.Data, card)
	return odds, mistake.InFile(deck.Name, err)
}

func (p *pool) NewMatchup(north, south anygame.Deck) (anygame.Matchup, error) {
	m, err := p.setup.NewMatchup(north.Data, south.Data)
	if err != nil {
		return nil, err
	}
	own := &poolMatchup{Matchup: m, pool: p, north: north.Data, south: south.Data}
	own.blanks = sync.OnceValues(own.newBlanks)
	return own, nil
}
