package conformance_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/shardbound"
	"github.com/duelrules/duelrules/wyrdstone"
)

// The call belongs in a test of your own. examples/engine has a whole one.
func ExampleFeatures() {
	_ = func(t *testing.T) {
		subject := conformance.Subject{
			Game:       "shardbound",
			Engine:     shardbound.NewEngine(),
			Vocabulary: []string{"keyword:piercing", "kind:spell", "do:destroy", "target:creature"},
		}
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

func ExampleSuite_Run() {
	suite, err := conformance.NewSuite(conformance.SuiteConfig{Rules: []string{"WYRD-7.1"}, Written: true})
	if err != nil {
		log.Fatal(err)
	}
	report, err := suite.Run(context.Background(), conformance.Subject{Game: "wyrdstone", Engine: wyrdstone.NewEngine()})
	if err != nil {
		log.Fatal(err)
	}
	for _, failure := range report.Failures() {
		fmt.Println(failure.Explanation)
	}
	fmt.Println(report.OK(), report.Results[0].Status)
	// Output: true passed
}

// delayed is an engine that reads WYRD-R5 otherwise: its creatures wait a turn.
type delayed struct{ core.Engine }

func (e delayed) Load(setup core.Setup, position json.RawMessage) error {
	setup.Options = json.RawMessage(`{"summoning_delay": true}`)
	return e.Engine.Load(setup, position)
}

func ExampleCompare() {
	subject := conformance.Subject{Game: "wyrdstone", Engine: delayed{wyrdstone.NewEngine()}}
	comparison, err := conformance.Compare(context.Background(), conformance.CompareConfig{Seed: 1}, subject)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(comparison.Err() != nil, comparison.Difference.Rules[0])
	// Output: true WYRD-R5
}

func ExampleDial() {
	ctx := context.Background()
	engine, err := conformance.Dial(ctx, "go run ../examples/engine", time.Minute)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()
	comparison, err := conformance.Compare(ctx, conformance.CompareConfig{Games: 3}, engine.Subjects...)
	fmt.Println(engine.Subjects[0].Game, comparison.Games, comparison.Err(), err)
	// Output: wyrdstone 3 <nil> <nil>
}
