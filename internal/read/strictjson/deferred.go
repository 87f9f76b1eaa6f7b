package strictjson

import "reflect"

// A Deferred is the JSON of a T. [Decode] checks it as it would a T, and keeps only the text.
type Deferred[T any] []byte

// Value decodes it.
func (d Deferred[T]) Value() (value T) {
	s := scanner{data: d}
	_ = s.decode(reflect.ValueOf(&value).Elem(), 0) // it has been checked
	return value
}

type deferred interface{ read(s *scanner) error }

func (d *Deferred[T]) read(s *scanner) error {
	from := s.at
	err := s.decode(reflect.ValueOf(new(T)).Elem(), 0)
	*d = s.data[from:s.at]
	return err
}
