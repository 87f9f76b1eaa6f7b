package strictjson_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

type deck struct {
	Cards []struct {
		Name     string `json:"name"`
		MinPower int    `json:"min_power"`
	} `json:"cards"`
}

func TestKeysMayBeWrittenInAnyStyle(t *testing.T) {
	d, err := strictjson.Part[deck]([]byte(`{"Cards": [{"name": "<A\u00e9>", "Min Power": 5.0}]}`), "deck")
	gametest.Equal(t, []any{string(strictjson.Encode(d)), err}, `[{"cards":[{"name":"<Aé>","min_power":5}]} <nil>]`)
}

func TestNothingIsPassedOver(t *testing.T) {
	gametest.Errors(t, map[string]string{
		"":                               "empty",
		"{\"cards\":\n[{\"namme\": 1}]}": `line 2: cards[0]: unknown key "namme"; did you mean "name"`,
		`{"cards": [], "cards": []}`:     "given twice",
		`{"cards": [{"name": 1}]}`:       "expected text in quotes, found 1",
		"{\n\n\"cards\": [,]}":           "line 3: not valid JSON",
		strings.Repeat("[", 33):          "nested deeper",
	}, func(text string) error { return strictjson.Decode([]byte(text), new(deck)) })
}

func TestLocateFollowsAPath(t *testing.T) {
	err := strictjson.Locate([]byte("{\"cards\": [\n{},\n{\"name\":\n1}]}"),
		mistake.At(errors.New("bad"), "cards", 1, "name"))
	gametest.Equal(t, err, "line 4: cards[1].name: bad")
}
