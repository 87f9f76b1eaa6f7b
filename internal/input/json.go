package input

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/internal/limit"
)

// JSON decodes data into the value that target points to. Unlike
// encoding/json it refuses unknown and repeated keys, and its errors give the
// line, the path and the nearest valid key.
func JSON(data []byte, target any) error {
	s, err := newScanner(data)
	if err != nil {
		return err
	}
	if err := s.decode(reflect.ValueOf(target).Elem()); err != nil {
		return s.fail(err)
	}
	return nil
}

// CheckJSON checks only the syntax and the limits of a JSON document.
func CheckJSON(data []byte) error {
	_, err := newScanner(data)
	return err
}

func (s *scanner) decode(v reflect.Value) error {
	first := s.peek()
	if first == 'n' {
		s.value()
		return nil
	}
	switch custom := v.Addr().Interface().(type) {
	case json.Unmarshaler:
		return custom.UnmarshalJSON(s.value())
	case encoding.TextUnmarshaler:
		if first != '"' {
			return s.expected("text in quotes")
		}
		return custom.UnmarshalText([]byte(s.text()))
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return s.decode(v.Elem())
	case reflect.Struct:
		return s.decodeObject(v)
	case reflect.Slice:
		return s.decodeList(v)
	case reflect.String:
		if first != '"' {
			return s.expected("text in quotes")
		}
		v.SetString(s.text())
	case reflect.Bool:
		if first != 't' && first != 'f' {
			return s.expected("true or false")
		}
		v.SetBool(s.value()[0] == 't')
	case reflect.Int:
		n, err := WholeNumber(s.value())
		v.SetInt(int64(n))
		return err
	default:
		return json.Unmarshal(s.value(), v.Addr().Interface())
	}
	return nil
}

func (s *scanner) expected(what string) error {
	return fmt.Errorf("expected %s, found %s", what, clip(Tidy(string(s.value()))))
}

// WholeNumber reads a JSON number that has no fraction, such as 1800 or 1800.0.
func WholeNumber(text []byte) (int, error) {
	n, err := strconv.ParseFloat(string(text), 64)
	switch {
	case math.Abs(n) > math.MaxInt32:
		return 0, fmt.Errorf("%s is beyond the limit of %d", clip(string(text)), limit.Sum)
	case err != nil || n != math.Trunc(n):
		return 0, fmt.Errorf("expected a whole number, found %s", clip(Tidy(string(text))))
	}
	return int(n), nil
}

// maxListItems is beyond any valid list. It keeps a file of empty objects
// from taking a hundred times its size in memory.
const maxListItems = 2 * limit.Actions

func (s *scanner) decodeList(v reflect.Value) error {
	if s.peek() != '[' {
		return s.expected("a list in [ ]")
	}
	s.at++
	v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	for i := 0; s.more(); i++ {
		if i == maxListItems {
			return fmt.Errorf("the list is longer than the limit of %d items", maxListItems)
		}
		v.Grow(1)
		v.SetLen(i + 1)
		if err := s.decode(v.Index(i)); err != nil {
			return At(err, i)
		}
	}
	return nil
}

func (s *scanner) decodeObject(v reflect.Value) error {
	if s.peek() != '{' {
		return s.expected("an object in { }")
	}
	s.at++
	fields := FieldsOf(v.Type())
	seen := make([]bool, len(fields.Keys))
	for s.more() {
		typed := s.text()
		i := fields.find(typed)
		if i < 0 {
			return Unknown("key", typed, fields.Keys)
		}
		if seen[i] {
			return At(errors.New("this key is given twice"), fields.Keys[i])
		}
		seen[i] = true
		if err := s.decode(v.FieldByIndex(fields.indexes[i])); err != nil {
			return At(err, fields.Keys[i])
		}
	}
	return nil
}

// Fields are the JSON keys of a struct type.
type Fields struct {
	Keys    []string
	indexes [][]int
}

var fieldsByType sync.Map

// FieldsOf returns the fields of a struct type that have a JSON tag.
func FieldsOf(t reflect.Type) *Fields {
	if known, ok := fieldsByType.Load(t); ok {
		return known.(*Fields)
	}
	fields := new(Fields)
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != "-" {
			fields.Keys = append(fields.Keys, key)
			fields.indexes = append(fields.indexes, f.Index)
		}
	}
	fieldsByType.Store(t, fields)
	return fields
}

func (f *Fields) find(key string) int {
	if i := slices.Index(f.Keys, key); i >= 0 {
		return i
	}
	return slices.Index(f.Keys, KeyForm(key))
}

// Field returns the field of the struct v that has this JSON key, written in
// any letter case, with spaces, hyphens or underscores.
func Field(v reflect.Value, what, key string) (reflect.Value, error) {
	fields := FieldsOf(v.Type())
	i := fields.find(key)
	if i < 0 {
		return reflect.Value{}, Unknown(what, key, fields.Keys)
	}
	return v.FieldByIndex(fields.indexes[i]), nil
}

var underscores = strings.NewReplacer(" ", "_", "-", "_")

// KeyForm returns a key as JSON has it: in lower case, with underscores.
func KeyForm(key string) string { return underscores.Replace(Fold(key)) }

// A Member is a field of a struct, with its JSON key.
type Member struct {
	Key   string
	Value reflect.Value
}

// Members returns the fields of the struct v that have a JSON key, in order.
func Members(v reflect.Value) []Member {
	fields := FieldsOf(v.Type())
	members := make([]Member, len(fields.Keys))
	for i, key := range fields.Keys {
		members[i] = Member{key, v.FieldByIndex(fields.indexes[i])}
	}
	return members
}
