package conformance_test

import (
	"log"
	"os"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/shardbound"
)

// The call belongs in a test of your own. examples/engine has a whole one.
func ExampleFeatures() {
	_ = func(t *testing.T) {
		subject := conformance.Subject{Game: "shardbound", Engine: shardbound.NewEngine()}
		conformance.Features(t, subject)
		conformance.Properties(t, subject)
	}
}

func ExampleServe() {
	requests := `{"id":1,"op":"load","game":"shardbound"}
{"id":2,"op":"actions"}`
	if err := conformance.Serve(strings.NewReader(requests), os.Stdout, conformance.Subject{
		Game:   "shardbound",
		Engine: shardbound.NewEngine(),
	}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"id":1}
	// {"id":2,"player":"north","actions":["begin battle","end turn"]}
}
