package notation

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A Style writes values so that two which mean the same have the same text.
type Style struct {
	Unordered []string // keys of lists to sort
	Omitted   []string // keys to leave out
	// KeepUnnamed keeps the entries without a name at the end of a list. In a position
	// they are empty places, but on a card they mean something.
	KeepUnnamed bool
}

// Format returns the text of the value under a key, which Parse reads back.
func (s Style) Format(key string, v reflect.Value) string {
	switch custom := v.Interface().(type) {
	case optional:
		return custom.String()
	case encoding.TextMarshaler:
		text, _ := custom.MarshalText() // a value without a word still describes itself
		return string(text)
	}
	switch v.Kind() {
	case reflect.Bool:
		return YesOrNo(v.Bool())
	case reflect.String:
		return quote(v.String())
	case reflect.Slice:
		return joined(gather(s.Items(key, v)))
	case reflect.Struct:
		return joined(s.details(jsonkey.Members(v)))
	}
	return fmt.Sprint(v.Interface())
}

func joined(items []string) string {
	if len(items) == 0 {
		return "empty"
	}
	return strings.Join(items, ", ")
}

// YesOrNo returns the text of a truth.
func YesOrNo(truth bool) string {
	if truth {
		return "yes"
	}
	return "no"
}

// readsAsSyntax matches a name with a range, or with words that a step would take for its own.
var readsAsSyntax = spelling.Pattern(
	` \d+\.\.\d+$|^(either|at least|at most|a shuffle of|not) |^([a-z]+ )?(is|are|has|have)( |$)`)

// quote puts a name in quotes if it would be read as anything else.
func quote(name string) string {
	switch {
	case strings.ContainsAny(name, `,"()[]`),
		strings.ContainsFunc(name, spelling.Unprintable),
		slices.Contains([]string{"", "_", "any", "empty"}, name),
		strings.Contains(name, " x ") && repeated().MatchString(name),
		readsAsSyntax().MatchString(name):
		return strconv.Quote(name)
	}
	return name
}

// Items returns the text of each item of a list.
func (s Style) Items(key string, list reflect.Value) []string {
	items := make([]string, list.Len())
	for i := range items {
		items[i] = s.item(list.Index(i))
	}
	for len(items) > 0 && items[len(items)-1] == "_" && !s.KeepUnnamed {
		items = items[:len(items)-1]
	}
	if slices.Contains(s.Unordered, key) {
		slices.SortFunc(items, func(a, b string) int { return strings.Compare(spelling.Fold(a), spelling.Fold(b)) })
	}
	return items
}

// gather writes each run of equal items once, with its count.
func gather(items []string) (runs []string) {
	for len(items) > 0 {
		n := 1
		for n < min(len(items), 999) && items[n] == items[0] && items[0] != "_" {
			n++
		}
		if n > 1 {
			runs = append(runs, fmt.Sprintf("%d x %s", n, items[0]))
		} else {
			runs = append(runs, items[0])
		}
		items = items[n:]
	}
	return runs
}

func (s Style) item(v reflect.Value) string {
	if v.Kind() != reflect.Struct {
		return s.Format("", v)
	}
	members := jsonkey.Members(v)
	head := "_"
	if first := members[0]; !first.Value.IsZero() {
		head = s.Format(first.Key, first.Value)
	}
	if details := s.details(members[1:]); len(details) > 0 {
		return head + " (" + strings.Join(details, ", ") + ")"
	}
	return head
}

func (s Style) details(members []jsonkey.Member) (details []string) {
	for _, m := range members {
		if Blank(m.Value) || slices.Contains(s.Omitted, m.Key) {
			continue
		}
		key, text := Words(m.Key), s.Format(m.Key, m.Value)
		_, isOptional := m.Value.Interface().(optional)
		switch kind := m.Value.Kind(); {
		case kind == reflect.Bool:
			details = append(details, key)
		case kind == reflect.Uint8:
			details = append(details, text)
		case kind == reflect.Slice || kind == reflect.Struct && !isOptional:
			details = append(details, key+" ["+text+"]")
		default:
			details = append(details, key+" "+text)
		}
	}
	return details
}

// Blank reports whether a value is what leaving it out would give.
func Blank(v reflect.Value) bool { return v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0 }

// Words returns a JSON key as scenarios write it.
func Words(key string) string { return strings.ReplaceAll(key, "_", " ") }

// Text returns the text of any value.
func Text(value any) string { return Style{}.Format("", reflect.ValueOf(value)) }

// Sorted returns the text of some names, in order and with their counts.
func Sorted(names []string) string {
	return Style{Unordered: []string{""}}.Format("", reflect.ValueOf(names))
}
