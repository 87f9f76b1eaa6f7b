// Package strictjson reads the JSON that people write, and passes over nothing in silence.
package strictjson

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/numeral"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Decode decodes data into the value that target points to. Unlike
// encoding/json it refuses unknown and repeated keys, and its errors give the
// line, the path and the nearest valid key.
func Decode(data []byte, target any) error {
	s, err := newScanner(data)
	if err != nil {
		return err
	}
	if err := s.decode(reflect.ValueOf(target).Elem()); err != nil {
		return s.fail(err)
	}
	return nil
}

// Check checks only the syntax and the limits of a JSON document.
func Check(data []byte) error {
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
		n, err := numeral.FromJSON(s.value())
		v.SetInt(int64(n))
		return err
	default:
		return json.Unmarshal(s.value(), v.Addr().Interface())
	}
	return nil
}

func (s *scanner) expected(what string) error {
	return fmt.Errorf("expected %s, found %s", what, spelling.Clip(spelling.Tidy(string(s.value()))))
}

// maxListItems is beyond any valid list. It keeps a file of empty objects
// from taking a hundred times its size in memory.
const maxListItems = 2 * limit.Actions

// maxHeld does the same for many lists of large items. It has room for the most effects of a set.
const maxHeld = limit.Cards * limit.Effects * 2048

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
		if s.held += v.Type().Elem().Size(); s.held > maxHeld {
			return errors.New("the file's lists have more items than a set within the limits can")
		}
		v.Grow(1)
		v.SetLen(i + 1)
		if err := s.decode(v.Index(i)); err != nil {
			return mistake.At(err, i)
		}
	}
	return nil
}

func (s *scanner) decodeObject(v reflect.Value) error {
	if s.peek() != '{' {
		return s.expected("an object in { }")
	}
	s.at++
	fields := jsonkey.FieldsOf(v.Type())
	seen := make([]bool, len(fields.Keys))
	for s.more() {
		typed := s.text()
		i := fields.Find(typed)
		if i < 0 {
			return mistake.Unknown("key", typed, fields.Keys)
		}
		if seen[i] {
			return mistake.At(errors.New("this key is given twice"), fields.Keys[i])
		}
		seen[i] = true
		if err := s.decode(fields.Value(v, i)); err != nil {
			return mistake.At(err, fields.Keys[i])
		}
	}
	return nil
}
