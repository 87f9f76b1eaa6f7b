// Package notation reads and writes the short form in which scenarios give the
// parts of cards and positions, such as "Hound, _, Wall (defense)". It follows
// the JSON keys of the Go types, so it knows no game. docs/steps.md describes it.
package notation

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Parse sets v, which must be addressable, to what text says.
func Parse(text string, v reflect.Value) error {
	text = strings.TrimSpace(text)
	v.SetZero()
	if text == "" {
		return nil
	}
	switch custom := v.Addr().Interface().(type) {
	case optionalSetter:
		n, err := number(text)
		return mistake.First(err, custom.UnmarshalJSON([]byte(strconv.Itoa(n))))
	case encoding.TextUnmarshaler:
		return custom.UnmarshalText([]byte(text))
	}
	switch v.Kind() {
	case reflect.Int:
		n, err := number(text)
		v.SetInt(int64(n))
		return err
	case reflect.Bool:
		truth, known := truths[strings.ToLower(text)]
		if !known {
			return fmt.Errorf("expected yes or no, found %s", spelling.Quote(text))
		}
		v.SetBool(truth)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return Parse(text, v.Elem())
	case reflect.Slice:
		return parseList(unwrap(text), v)
	case reflect.Struct:
		return parseDetails(unwrap(text), v)
	default:
		v.SetString(unquote(text))
	}
	return nil
}

// An optional is a core.Optional, which this package stands below.
type optional interface {
	Get() (n int, given bool)
	fmt.Stringer
}

type optionalSetter interface {
	optional
	json.Unmarshaler
}

var truths = map[string]bool{"yes": true, "true": true, "no": false, "false": false}

func number(text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("expected a whole number within ±%d, found %s", limit.Sum, spelling.Quote(text))
	}
	return int(n), nil
}

func unquote(text string) string {
	if plain, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return plain
	}
	return text
}

// IsQuoted reports whether a text is a name in quotes, which make it stand for itself.
func IsQuoted(text, name string) bool { return text != name && unquote(text) == name }

func unwrap(text string) string {
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		return strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}

// split cuts text at each comma outside quotes and brackets.
func split(text string) (items []string, err error) {
	depth, start := 0, 0
	for i := 0; i < len(text) && depth >= 0; i++ {
		switch text[i] {
		case '"':
			if quoted, err := strconv.QuotedPrefix(text[i:]); err == nil {
				i += len(quoted) - 1
			}
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		case ',':
			if depth == 0 {
				items = append(items, strings.TrimSpace(text[start:i]))
				start = i + 1
			}
		}
	}
	if depth != 0 {
		return nil, fmt.Errorf("the brackets of %s do not match", spelling.Quote(text))
	}
	return append(items, strings.TrimSpace(text[start:])), nil
}

var (
	repeated = spelling.Pattern(`^(\d{1,3}) x (.+)$`)
	numbered = spelling.Pattern(`^([^"]+ )(\d{1,3})\.\.(\d{1,3})$`)
	detailed = spelling.Pattern(`^("(?:[^"\\]|\\.)*"|[^("]*?) *\((.*)\)$`)
)

// Names expands "Pebble 1..3" to three names. Any other name stands for itself.
func Names(name string) []string {
	m := numbered().FindStringSubmatch(name)
	if m == nil {
		return []string{name}
	}
	from, _ := strconv.Atoi(m[2]) // the pattern has checked both
	to, _ := strconv.Atoi(m[3])
	var names []string
	for n := from; n <= max(from, to); n++ {
		names = append(names, m[1]+strconv.Itoa(n))
	}
	return names
}

func parseList(text string, v reflect.Value) error {
	if text == "" || text == "empty" {
		return nil
	}
	items, err := split(text)
	for _, item := range items {
		copies := 1
		if m := repeated().FindStringSubmatch(item); m != nil {
			copies, _ = strconv.Atoi(m[1]) // the pattern has checked it
			item = m[2]
		}
		head, details := item, ""
		if m := detailed().FindStringSubmatch(item); m != nil && v.Type().Elem().Kind() == reflect.Struct {
			head = m[1]
			details = m[2]
		}
		for _, name := range Names(head) {
			element := reflect.New(v.Type().Elem()).Elem()
			if err := parseItem(name, details, element); err != nil {
				return err
			}
			if v.Len()+copies > limit.Cards {
				return fmt.Errorf("the list passes the limit of %d entries", limit.Cards)
			}
			for range copies {
				v.Set(reflect.Append(v, element))
			}
		}
	}
	return err
}

// parseItem reads a list's item. Its head is a struct's first key.
func parseItem(head, details string, v reflect.Value) error {
	if head == "" {
		return errors.New("an entry of the list is missing; write _ for an empty place")
	}
	if v.Kind() != reflect.Struct {
		return Parse(head, v)
	}
	if err := parseDetails(details, v); err != nil || head == "_" || head == "any" {
		return err
	}
	return Parse(head, Head(v))
}

func parseDetails(text string, v reflect.Value) error {
	if text == "" || text == "empty" {
		return nil
	}
	details, err := split(text)
	var given []string
	for _, detail := range details {
		key, err := parseDetail(detail, v)
		if err != nil {
			return err
		}
		if slices.Contains(given, key) {
			return fmt.Errorf("%s is given twice", spelling.Quote(Words(key)))
		}
		given = append(given, key)
	}
	return err
}

// parseDetail reads "key value", "key" or "not key" for a truth, or the bare
// word of an enumeration. It returns the key.
func parseDetail(detail string, v reflect.Value) (key string, err error) {
	words := strings.Split(detail, " ")
	_, hasNot := jsonkey.Lookup(v, "not") // a filter has such a key, and no truths
	negated := words[0] == "not" && !hasNot
	if negated {
		words = words[1:]
	}
	for n := min(len(words), 4); n > 0; n-- {
		key = jsonkey.Form(strings.Join(words[:n], " "))
		field, found := jsonkey.Lookup(v, key)
		switch {
		case !found:
		case field.Kind() == reflect.Bool && n == len(words):
			field.SetBool(!negated)
			return key, nil
		case n < len(words) && !negated:
			return key, Parse(strings.Join(words[n:], " "), field)
		}
	}
	for _, member := range jsonkey.Members(v) {
		word, ok := member.Value.Addr().Interface().(encoding.TextUnmarshaler)
		if ok && member.Value.Kind() == reflect.Uint8 && word.UnmarshalText([]byte(detail)) == nil {
			return member.Key, nil
		}
	}
	return "", mistake.Unknown("detail", detail, jsonkey.FieldsOf(v.Type()).Keys)
}

// Head returns what an entry of a list is written by: itself, or a struct's first key.
func Head(entry reflect.Value) reflect.Value {
	if entry.Kind() == reflect.Struct {
		return jsonkey.Members(entry)[0].Value
	}
	return entry
}
