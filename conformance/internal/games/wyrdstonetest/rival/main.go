// Rival is a Wyrdstone engine written from the rulebook and the published forms alone. It shares no code with the
// project, and its cards are built in; cards.json describes them. It exists to show that `duelrules compare` accepts
// an honest engine that guesses differently, and catches one that breaks a written rule.
//
// Usage:
//
//	rival [-fault NAME]
//
// It speaks protocol 1 on standard input and output. The flag plants one of the faults in faults.go.
//
// Where the rulebook is silent, six guesses are odd on purpose:
//
//   - A creature does not strike in the turn in which it arrives.
//   - A mage's health goes below 0.
//   - Healing does not lift a mage above 60.
//   - Creatures that die together are mourned from the right, the waiting mage's first.
//   - The wolf keeps none of the Werewolf's wounds, effects or changes of attack.
//   - A stun or buff ends in the update that takes its last turn, so a stun of 2 costs one strike.
//
// The other guesses are plain:
//
//   - Lane 1 is on the left for both mages.
//   - Only the active mage's creatures strike, and nothing strikes back.
//   - Each mage's turn has its own number.
//   - Wrath follows the strikes, and the draw follows the last turn's Wrath.
//   - Time is up as the sixtieth second ends.
//   - Energy has no cap.
//   - Only the active side's effects update: the mage's, then all the creatures' at once.
//   - A death that another death causes waits until the earlier one has had all its stages.
//   - Nothing more happens once a mage has fallen.
//   - A scroll or rune that needs a target cannot be played without one.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	fault := flag.String("fault", "", "break one written rule: "+faultNames())
	flag.Parse()
	if err := run(*fault, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "rival:", err)
		os.Exit(1)
	}
}

func run(fault string, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("unexpected argument %q", args[0])
	}
	r := writtenRules()
	if err := plant(fault, r); err != nil {
		return err
	}
	s := server{rules: r}
	return s.serve(os.Stdin, os.Stdout)
}
