// Package leftover keeps track of what a program would leave behind if it had to exit at
// once: a running engine, or a file that is half written.
package leftover

import "sync"

var (
	lock    sync.Mutex
	pending = map[*func()]bool{}
)

// Note has [Clear] call a function, until the one that it returns is called.
func Note(clearAway func()) (forget func()) {
	lock.Lock()
	defer lock.Unlock()
	pending[&clearAway] = true
	return func() {
		lock.Lock()
		defer lock.Unlock()
		delete(pending, &clearAway)
	}
}

// Clear does away with all that has been noted. It is for a program that is about to exit.
func Clear() {
	lock.Lock()
	defer lock.Unlock()
	for clearAway := range pending {
		(*clearAway)()
	}
	clear(pending)
}
