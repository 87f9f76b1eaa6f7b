package suite

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/cucumber/godog"

	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

var errTooLate = errors.New(`a "Given" step must come before the first "When" or "Then"`)

// cells returns a table's header, and its other rows.
func cells(table *godog.Table) (header []string, rows [][]string) {
	for _, row := range table.Rows {
		var texts []string
		for _, cell := range row.Cells {
			texts = append(texts, cell.Value)
		}
		rows = append(rows, texts)
	}
	return rows[0], rows[1:]
}

// fill sets keys of a struct from their texts.
func fill(v reflect.Value, keys, texts []string) error {
	for i, key := range keys {
		field, err := jsonkey.Field(v, "key", key)
		if err == nil && slices.Contains(keys[:i], key) {
			err = fmt.Errorf("%s is given twice", spelling.Quote(key))
		}
		if err == nil {
			err = mistake.At(notation.Parse(texts[i], field), key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func member(v reflect.Value, key string) reflect.Value {
	field, _ := jsonkey.Lookup(v, key) // every game has the keys that steps rely on
	return field
}

func names(text string) (list []string, err error) {
	err = notation.Parse(text, reflect.ValueOf(&list).Elem())
	return list, err
}

// define adds a card, or replaces one of a background.
func (w *world) define(card reflect.Value, stem string) {
	name := member(card, "name").String()
	defined := definedCard{name, spelling.Look(stem), card}
	if i, replaces := w.names.Spelt(name); replaces {
		w.cards[i] = defined
	} else {
		w.names.Add(name)
		w.cards = append(w.cards, defined)
	}
}

// checkDefined keeps a misspelt name from passing for a card that is absent.
func (w *world) checkDefined(names []string) error {
	for _, name := range names {
		if _, defined := w.names.Find(name); !defined {
			return fmt.Errorf("no card %s has been defined", spelling.Quote(name))
		}
	}
	return nil
}

var longRange = spelling.Pattern(` \d+\.\.\d{4,}$`)

func (w *world) defineCards(table *godog.Table) error {
	header, rows := cells(table)
	for _, row := range rows {
		card := blank(w.game.Card)
		if err := fill(card, header, row); err != nil {
			return err
		}
		written := member(card, "name").String()
		meant := notation.Names(written)
		if slices.ContainsFunc(row, func(cell string) bool { return notation.IsQuoted(cell, written) }) {
			meant = []string{written}
		} else if longRange().MatchString(written) {
			return fmt.Errorf("%s: a range runs to at most 999", spelling.Quote(written))
		}
		if len(w.cards)+len(meant) > limit.Cards {
			return fmt.Errorf("the scenario has more cards than the limit of %d in a set", limit.Cards)
		}
		for _, name := range meant {
			each := blank(w.game.Card)
			each.Set(card)
			member(each, "name").SetString(name)
			w.define(each, strings.TrimRight(written, "0123456789."))
		}
	}
	return w.stillGiven()
}

func (w *world) stillGiven() error {
	if w.loaded {
		return errTooLate
	}
	return nil
}

func (w *world) defineEffects(table *godog.Table) error {
	header, rows := cells(table)
	if header[0] != "card" {
		return errors.New(`the first column must be "card"`)
	}
	for _, row := range rows {
		if err := w.checkDefined(row[:1]); err != nil {
			return err
		}
		i, _ := w.names.Find(row[0])
		effects := member(w.cards[i].value, "effects")
		effect := blank(effects.Type().Elem())
		if err := fill(effect, header[1:], row[1:]); err != nil {
			return err
		}
		effects.Set(reflect.Append(effects, effect))
	}
	return w.stillGiven()
}

func (w *world) useSamples(text string) error {
	wanted, err := names(text)
	samples := w.game.Samples()
	known := undertest.Names(samples)
	for _, name := range wanted {
		i := slices.Index(known, name)
		if i < 0 {
			return mistake.Unknown("sample card", name, known)
		}
		card := blank(w.game.Card)
		card.Set(reflect.ValueOf(samples[i].Own))
		w.define(card, name)
	}
	return mistake.First(err, w.stillGiven())
}

const pinStep = `the option "(.+)" is (\S+)`

func (w *world) pinOption(name, text string) error {
	name, value, err := readPin(w.game, name, text)
	if err != nil {
		return err
	}
	w.pinned[name] = value
	return w.stillGiven()
}

// readPin returns an option's own name, and its value as JSON.
func readPin(game *undertest.Game, name, text string) (string, string, error) {
	option, err := game.Options.Find(name)
	if err != nil {
		return "", "", err
	}
	value, err := game.Options.Value(option, text)
	return option.Name, value, err
}

// turnParts returns the keys and values that a sentence about the turn gives.
func (w *world) turnParts(who, number, phase string) (parts [][2]string, err error) {
	p, err := w.player(who)
	parts = [][2]string{{"active", p.String()}, {"turn", number}, {"phase", phase}}
	return slices.DeleteFunc(parts, func(part [2]string) bool { return part[1] == "" }), err
}

func (w *world) setTurn(who, number, phase string) error {
	parts, err := w.turnParts(who, number, phase)
	for _, part := range parts {
		err = mistake.First(err, w.setPart("the", part[0], part[1]))
	}
	return err
}

func (w *world) setPart(whose, words, text string) error {
	part, text, err := w.findPart(w.position, whose, words, text)
	if err != nil {
		return err
	}
	return mistake.First(notation.Parse(text, part.value), w.stillGiven())
}

// pairs returns the rows of a table of keys and values.
func pairs(table *godog.Table) ([][]string, error) {
	first, rows := cells(table)
	if len(first) != 2 {
		return nil, errors.New("the table needs two columns: a key and its value")
	}
	return append(rows, first), nil
}

func fillPairs(v reflect.Value, rows [][]string) (err error) {
	for _, row := range rows {
		err = mistake.First(err, fill(v, row[:1], row[1:]))
	}
	return err
}

func (w *world) bring(who string, table *godog.Table) error {
	rows, err := pairs(table)
	for p, deck := range w.decks {
		if who == "both bring" || who == core.Player(p).String()+" brings" {
			err = mistake.First(err, fillPairs(deck, rows))
		}
	}
	return mistake.First(err, w.stillGiven())
}

func (w *world) own(who, text string) error {
	p, _ := w.player(who) // the pattern allows only the seats
	list, err := names(text)
	w.owned[p] = append([]string{}, list...)
	return mistake.First(err, w.stillGiven())
}
