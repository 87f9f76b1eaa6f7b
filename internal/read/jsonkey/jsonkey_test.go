package jsonkey_test

import (
	"reflect"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/jsonkey"
)

type Inner struct {
	MinPower int `json:"min_power,omitempty"`
}

func TestFieldsGoByTheirKeys(t *testing.T) {
	v := reflect.ValueOf(struct {
		Inner
		Name   string `json:"name"`
		Hidden int    `json:"-"`
	}{Inner: Inner{7}})
	field, err := jsonkey.Field(v, "key", "Min-Power")
	gametest.Equal(t, []any{jsonkey.FieldsOf(v.Type()).Keys, field.Int(), err}, "[[min_power name] 7 <nil>]")
	_, err = jsonkey.Field(v, "key", "hidden")
	gametest.Equal(t, err, `unknown key "hidden"; use one of: min_power, name`)
}
