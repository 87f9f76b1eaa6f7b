package strictjson

import (
	"reflect"

	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

// A Deferred is a T that may be kept as text, as its lists of objects take far more memory
// once they are decoded. [Decode] checks it as it would a T, but leaves the error in it and goes on,
// so that the mistakes of a whole list can be reported.
type Deferred[T any] struct {
	brief T
	text  []byte // nil if brief is the whole value
	err   error
}

// Refused returns one that has an error, and as much of its value as could be read.
func Refused[T any](brief T, err error) Deferred[T] {
	d := Deferred[T]{brief: brief, err: err}
	d.dropLists()
	return d
}

// Err returns what kept it from being read.
func (d *Deferred[T]) Err() error { return d.err }

// Whole returns one that keeps a value as it is.
func Whole[T any](value T) Deferred[T] { return Deferred[T]{brief: value} }

// InList returns one for a list of some length. If that is long, it keeps a value that has a list of objects as text.
func InList[T any](value T, length int) Deferred[T] {
	const longList = 1000
	d := Whole(value)
	if length >= longList && d.dropLists() {
		d.text = Encode(value)
	}
	return d
}

// Brief returns the value at once, but maybe without its lists of objects.
func (d *Deferred[T]) Brief() T { return d.brief }

// Value returns all of it.
func (d *Deferred[T]) Value() T {
	if d.text == nil {
		return d.brief
	}
	var value T
	s := scanner{data: d.text}
	_ = s.decode(reflect.ValueOf(&value).Elem(), 0) // it has been checked
	return value
}

// dropLists takes the lists of objects out of the brief, and reports whether it had any.
func (d *Deferred[T]) dropLists() (had bool) {
	v := reflect.ValueOf(&d.brief).Elem()
	if v.Kind() != reflect.Struct {
		return false
	}
	for i := range v.NumField() {
		field := v.Field(i)
		if field.Kind() == reflect.Slice && field.Len() > 0 && field.Index(0).Kind() == reflect.Struct {
			field.SetZero()
			had = true
		}
	}
	return had
}

type deferred interface{ read(s *scanner) }

func (d *Deferred[T]) read(s *scanner) {
	from := s.at
	d.err = s.decode(reflect.ValueOf(&d.brief).Elem(), 0)
	hasLists := d.dropLists()
	if d.err == nil && hasLists {
		d.text = s.data[from:s.at]
	}
	if d.err == nil {
		return
	}
	if s.deferredErrors++; s.deferredErrors <= limit.Mistakes { // no more are listed, and a line is slow to count
		d.err = s.fail(d.err)
	}
	s.at = from
	s.readTexts(reflect.ValueOf(&d.brief).Elem())
}

// readTexts passes the next value, and sets those of a struct's fields that are text, such as its name.
func (s *scanner) readTexts(v reflect.Value) {
	if v.Kind() != reflect.Struct || s.peek() != '{' {
		s.value()
		return
	}
	for s.at++; s.more(); {
		field, found := jsonkey.Lookup(v, s.text())
		if found && field.Kind() == reflect.String && s.peek() == '"' {
			field.SetString(s.text())
		} else {
			s.value()
		}
	}
}
