package strictjson

import (
	"bytes"
	"encoding/json"

	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Part reads the JSON under a key of a request or a file; absent JSON is the zero
// value. Its errors have no line, which would count from the start of the part.
func Part[T any](data json.RawMessage, key string) (T, error) {
	var value T
	if len(data) == 0 {
		return value, nil
	}
	err := Decode(data, &value)
	return value, mistake.At(mistake.AtLine(0, err), key)
}

// Encode returns the JSON form of a value whose type always has one, with a card's
// name as it was written. It is nil for a value that has none.
func Encode(value any) json.RawMessage {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(value) != nil {
		return nil
	}
	return bytes.TrimSuffix(b.Bytes(), []byte("\n"))
}
