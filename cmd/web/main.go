//go:build js && wasm

// Command web is the games as WebAssembly. It gives duelrules.js one function, which answers a call.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/duelrules/duelrules/cmd/web/internal/calls"
	"github.com/duelrules/duelrules/core/anygame"
)

func main() {
	debug.SetGCPercent(400) // most calls leave little, and a collection stops the only thread
	debug.SetMemoryLimit(256 << 20)
	js.Global().Call("duelrulesStarted", js.FuncOf(reply))
	select {} // the function lasts only as long as the program
}

// reply takes a call's name, its request, its files as {name, data}, and a function for its progress.
func reply(_ js.Value, args []js.Value) any {
	name, request, files, progress := args[0], args[1], args[2], args[3]
	call := calls.Call{
		Name:     name.String(),
		Request:  []byte(request.String()),
		Progress: func(done, total int) { progress.Invoke(done, total) },
	}
	for i := range files.Length() {
		call.Files = append(call.Files, fileOf(files.Index(i)))
	}
	return string(call.Reply())
}

func fileOf(value js.Value) anygame.File {
	data := make([]byte, value.Get("data").Length())
	js.CopyBytesToGo(data, value.Get("data"))
	return anygame.File{Name: value.Get("name").String(), Data: data}
}
