// Package strictjson reads the JSON that people write, and passes over nothing in silence.
package strictjson

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Decode decodes data into the value that target points to. Unlike
// encoding/json it refuses unknown and repeated keys, and its errors give the
// line, the path and the nearest valid key. A field's tag "most" limits the length of its list.
func Decode(data []byte, target any) error {
	s, err := newScanner(data)
	if err != nil {
		return err
	}
	if err := s.decode(reflect.ValueOf(target).Elem(), 0); err != nil {
		return s.fail(err)
	}
	return nil
}

// Check checks only the syntax and the limits of a JSON document.
func Check(data []byte) error {
	_, err := newScanner(data)
	return err
}

// decode reads the next value. If that is a list, most is its own limit, or 0.
func (s *scanner) decode(v reflect.Value, most int) error {
	first := s.peek()
	if later, isDeferred := v.Addr().Interface().(deferred); isDeferred {
		later.read(s)
		return nil
	}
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
		return s.decode(v.Elem(), most)
	case reflect.Struct:
		return s.decodeObject(v)
	case reflect.Slice:
		return s.decodeList(v, most)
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
		n, err := spelling.WholeNumber(s.value())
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

// maxListItems is beyond any valid list.
const maxListItems = 2 * limit.Actions

// maxHeld keeps many lists of empty objects from taking a hundred times their size in memory.
const maxHeld = 4 * limit.FileBytes

// decodeList checks a list's length before it reads any item.
func (s *scanner) decodeList(v reflect.Value, most int) error {
	if s.peek() != '[' {
		return s.expected("a list in [ ]")
	}
	items := s.length()
	if err := mistake.Most("", items, cmp.Or(most, maxListItems)); err != nil {
		return mistake.Cause(err)
	}
	if most == 0 {
		s.held += uintptr(items) * v.Type().Elem().Size()
	}
	if s.held > maxHeld {
		return errors.New("the file's lists have more items than any within the limits can")
	}
	s.at++
	v.Set(reflect.MakeSlice(v.Type(), items, items))
	for i := 0; s.more(); i++ {
		if err := s.decode(v.Index(i), 0); err != nil {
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
		if err := s.decode(fields.Value(v, i), fields.Limits[i]); err != nil {
			return mistake.At(err, fields.Keys[i])
		}
	}
	return nil
}
