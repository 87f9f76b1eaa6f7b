package sheet

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// The keys of every game's cards that have a column unlike the others.
const kindKey, effectsKey, tagsKey, textKey = "kind", "effects", "tags", "text"

// ownText is the column of a card's key "text", as the column "text" of a list has what its data gives.
const ownText = "wording"

// shortColumn returns the column of a key that the layout does not name.
func (l Layout[Card]) shortColumn(key string) Column[Card] {
	heading := Heading{key: key, isExact: true, needsEffects: key != tagsKey}
	switch key {
	case textKey:
		heading.key = ownText
	case effectsKey, tagsKey:
		heading.synonyms = []string{strings.TrimSuffix(key, "s")}
	}
	return Column[Card]{heading: heading, set: func(card *Card, cell string) error {
		field, _ := jsonkey.Lookup(reflect.ValueOf(card).Elem(), key)
		return l.parse(key, cell, field)
	}}
}

var tagSeparators = strings.NewReplacer(";", ",", "/", ",", "|", ",")

func (l Layout[Card]) parse(key, cell string, field reflect.Value) error {
	switch {
	case field.Kind() == reflect.Int:
		n, err := number(cell, l.Large)
		field.SetInt(int64(n))
		return err
	case field.Kind() == reflect.String:
		field.SetString(unquoted(cell))
		return nil
	case key == tagsKey && !strings.Contains(cell, `"`):
		for tag := range strings.FieldsFuncSeq(tagSeparators.Replace(cell), func(r rune) bool { return r == ',' }) {
			field.Set(reflect.Append(field, reflect.ValueOf(strings.TrimSpace(tag)).Convert(field.Type().Elem())))
		}
		return nil
	case key == effectsKey && !isShortForm(cell) && strings.ContainsAny(cell, " ."):
		return fmt.Errorf("%s is not in the short form that the other rows have, with an effect's keys in brackets",
			spelling.Quote(cell))
	}
	if err := notation.Parse(cell, field); err != nil || key != effectsKey {
		return err
	}
	return mistake.Cause(mistake.Most(key, field.Len(), limit.Effects))
}

var shortForm = spelling.Pattern(`(?i)^(?:[\w-]+, *|\d+ x )*[\w-]+ *\((?:.*, *)?(?:do|target|amount|card) +\S`)

// isShortForm tells effects from a designer's own words for them.
func isShortForm(cell string) bool { return shortForm().MatchString(cell) }

// holdsEffects reports whether the rows below a header give effects in the short form, or could: a list that
// this program has printed may have none.
func (h header) holdsEffects(text string) bool {
	column, present := h.columns[effectsKey]
	_, isPrinted := h.columns[ownText]
	for present && text != "" {
		cells, rest, _ := SplitRow(text, h.separator) // which leaves no rest after an error
		cell := cellAt(cells, column)
		if isShortForm(cell) {
			return true
		}
		isPrinted = isPrinted && cell == ""
		text = rest
	}
	return present && isPrinted
}

// Row returns all the keys of a card, as cells that read back as that card.
func Row[Cell ~struct{ Key, Value string }, Card any](l Layout[Card], card Card) (row []Cell) {
	members := jsonkey.Members(reflect.ValueOf(card))
	kind, _ := jsonkey.Lookup(reflect.ValueOf(card), kindKey)
	columns := l.columns()
	for i, member := range members {
		isDue := slices.ContainsFunc(columns, func(c Column[Card]) bool {
			return c.heading.key == member.Key && !c.heading.isExact && c.isOf(kind.String())
		})
		cell := struct{ Key, Value string }{Key: cmp.Or(prose.If(member.Key == textKey, ownText), member.Key)}
		switch {
		case i == 0: // the name
			cell.Value = member.Value.String()
		case !notation.Blank(member.Value) || isDue && member.Value.Kind() == reflect.Int:
			cell.Value = format(member)
		}
		row = append(row, Cell(cell))
	}
	return row
}

func format(member jsonkey.Member) string {
	if member.Value.Kind() == reflect.String {
		return quoted(member.Value.String())
	}
	cell := notation.Style{KeepUnnamed: true}.Format(member.Key, member.Value)
	if member.Key != tagsKey || tagSeparators.Replace(cell) == cell && !meansNone(cell) {
		return cell
	}
	var tags []string
	for i := range member.Value.Len() {
		tags = append(tags, strconv.Quote(member.Value.Index(i).String()))
	}
	return strings.Join(tags, ", ")
}

// quoted puts a text in quotes, with Go's escapes, if a cell would not keep it as it is.
func quoted(text string) string {
	if clean(spelling.Defuse(spelling.Plain(text))) == text && unquoted(text) == text && !meansNone(text) {
		return text
	}
	return strings.ReplaceAll(strconv.Quote(text), "  ", `\x20\x20`)
}

func unquoted(cell string) string {
	if text, err := strconv.Unquote(cell); err == nil && cell[0] == '"' {
		return text
	}
	return cell
}
