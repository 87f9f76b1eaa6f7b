package strictjson

import "reflect"

// A Deferred is a T that may be kept as text, as its lists of objects take far more memory
// once they are decoded. [Decode] checks it as it would a T.
type Deferred[T any] struct {
	brief T
	text  []byte // nil if brief is the whole value
}

// Whole returns one that keeps a value as it is.
func Whole[T any](value T) Deferred[T] { return Deferred[T]{brief: value} }

// Defer returns one that keeps a value as text, if it has a list of objects.
func Defer[T any](value T) Deferred[T] {
	d := Whole(value)
	if d.dropLists() {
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

type deferred interface{ read(s *scanner) error }

func (d *Deferred[T]) read(s *scanner) error {
	from := s.at
	err := s.decode(reflect.ValueOf(&d.brief).Elem(), 0)
	if d.dropLists() {
		d.text = s.data[from:s.at]
	}
	return err
}
