// Command deeds plays, in each game, a card that data cannot express. Each card is JSON like
// any other, and names a deed that is written in Go.
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	"github.com/duelrules/duelrules/core"
)

func main() {
	for _, show := range []func(io.Writer) error{showEclipse, showSiphon, showChain} {
		if err := show(os.Stdout); err != nil {
			log.Fatal(err)
		}
		fmt.Println()
	}
}

// narrate plays one of North's actions, and prints what happens.
func narrate[A core.Action](out io.Writer, g core.Game[A], text string) error {
	action, err := g.ParseAction(text)
	if err != nil {
		return err
	}
	g.Listen(func(e core.Event) { _, _ = fmt.Fprintln(out, e.Text) })
	return g.Apply(core.North, action)
}

// must stops at an effect that is not valid, which is a mistake in this program. A game that
// has just ended also refuses effects, and that is no mistake.
func must(err error, outcome core.Outcome) {
	if err != nil && !outcome.Over() {
		log.Fatal(err)
	}
}
