package leftover_test

import (
	"errors"
	"io"
	"testing"
	"time"

	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/write/leftover"
)

func TestOnlyWhatIsMadeAndNotForgottenIsClearedAndOnlyOnce(t *testing.T) {
	var cleared []string
	thing := func(name string, failure error) (forget func()) {
		forget, err := leftover.Make(func() error { return failure }, func() { cleared = append(cleared, name) })
		if !errors.Is(err, failure) {
			t.Errorf("%s gives %v", name, err)
		}
		return forget
	}
	thing("kept", nil)
	thing("forgotten", nil)()
	thing("failed", io.EOF)
	leftover.Clear(func() {})
	leftover.Clear(func() {})
	gametest.Equal(t, cleared, "[kept]")
}

func TestNothingIsMadeWhileTheProgramExits(t *testing.T) {
	made := make(chan struct{})
	create := func() error {
		close(made)
		return io.EOF // so that nothing is left to clear
	}
	leftover.Clear(func() {
		go func() { _, _ = leftover.Make(create, func() {}) }()
		select {
		case <-made:
			t.Error("it was made after the clearing")
		case <-time.After(20 * time.Millisecond): // a slow machine can only pass
		}
	})
	<-made
}
