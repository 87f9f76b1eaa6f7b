// Package leftover keeps track of what a program would leave behind if it had to exit at
// once: a running engine, or a file that is half written.
package leftover

import "sync"

var (
	lock    sync.Mutex
	pending = map[*func()]bool{}
)

// Make calls create and, if that succeeds, has [Clear] call clearAway until forget is called.
// The two are one step, so that Clear misses nothing that exists.
func Make(create func() error, clearAway func()) (forget func(), err error) {
	lock.Lock()
	defer lock.Unlock()
	if err := create(); err != nil {
		return nil, err
	}
	pending[&clearAway] = true
	return func() {
		lock.Lock()
		defer lock.Unlock()
		delete(pending, &clearAway)
	}, nil
}

// Clear does away with all that has been made, and calls exit. Nothing is made until that returns,
// as a run whose engine has been killed would start another.
func Clear(exit func()) {
	lock.Lock()
	defer lock.Unlock()
	for clearAway := range pending {
		(*clearAway)()
	}
	clear(pending)
	exit()
}
