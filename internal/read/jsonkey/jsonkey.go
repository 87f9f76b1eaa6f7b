// Package jsonkey finds the fields of a struct by their JSON keys, for code that
// learns a key from a user's text.
package jsonkey

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// Fields are the JSON keys of a struct type.
type Fields struct {
	Keys []string
	// Limits has each one's tag "most", or 0.
	Limits  []int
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
			most, _ := strconv.Atoi(f.Tag.Get("most")) // none is 0
			fields.Limits = append(fields.Limits, most)
			fields.indexes = append(fields.indexes, f.Index)
		}
	}
	fieldsByType.Store(t, fields)
	return fields
}

// Find returns the index of a key, written in any style, or -1.
func (f *Fields) Find(key string) int {
	if i := slices.Index(f.Keys, key); i >= 0 {
		return i
	}
	return slices.Index(f.Keys, Form(key))
}

// Field returns the field of the struct v that has this JSON key, written in
// any letter case, with spaces, hyphens or underscores.
func Field(v reflect.Value, what, key string) (reflect.Value, error) {
	field, found := Lookup(v, key)
	if !found {
		return field, mistake.Unknown(what, key, FieldsOf(v.Type()).Keys)
	}
	return field, nil
}

// Lookup is [Field] without its error, which is slow to make.
func Lookup(v reflect.Value, key string) (field reflect.Value, found bool) {
	fields := FieldsOf(v.Type())
	i := fields.Find(key)
	if i < 0 {
		return field, false
	}
	return fields.Value(v, i), true
}

var underscores = strings.NewReplacer(" ", "_", "-", "_")

// Form returns a key as JSON has it: in lower case, with underscores.
func Form(key string) string { return underscores.Replace(spelling.Fold(key)) }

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

// Value returns the field of the struct v whose key has an index.
func (f *Fields) Value(v reflect.Value, i int) reflect.Value { return v.FieldByIndex(f.indexes[i]) }
