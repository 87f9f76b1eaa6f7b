package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/duelrules/duelrules/conformance"
)

// misbehave is an engine that shakes hands, starts a child, and then does as its argument says.
func misbehave() {
	if os.Args[1] == "child" {
		for range 30_000 {
			_ = os.WriteFile("heartbeat", []byte(time.Now().String()), 0o600)
			time.Sleep(10 * time.Millisecond)
		}
		return
	}
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<20)
	lines.Scan()
	var hello struct{ ID int }
	_ = json.Unmarshal(lines.Bytes(), &hello)
	_ = exec.Command("misbehave", "child").Start()
	fmt.Fprintln(os.Stderr, "last words \x1b[2J")
	fmt.Printf(`{"id":%d,"protocol":1,"games":{"shardbound":{}}}`+"\n", hello.ID)
	lines.Scan()
	switch os.Args[1] {
	case "crash":
		os.Exit(3)
	case "rubbish":
		fmt.Println("debug: loading")
	case "stale":
		fmt.Println(`{"id":0}`)
	case "flood":
		for {
			_, _ = os.Stdout.Write(bytes.Repeat([]byte("x"), 1<<16))
		}
	}
	time.Sleep(5 * time.Minute)
}

// tamper is our engine, but replaces one text with another in each request.
func tamper() {
	in, out := io.Pipe()
	go func() {
		lines := bufio.NewScanner(os.Stdin)
		for lines.Buffer(nil, 1<<20); lines.Scan(); {
			_, _ = fmt.Fprintln(out, strings.ReplaceAll(lines.Text(), os.Args[1], os.Args[2]))
		}
		_ = out.Close()
	}()
	subjects := conformance.References()
	for i := range subjects {
		subjects[i].Settable = nil
	}
	_ = conformance.Serve(in, os.Stdout, subjects...)
}

// alive waits for the misbehaving engine's child to show life or, negated, wants it dead.
func alive(ts *testscript.TestScript, negated bool, _ []string) {
	if !heartbeatComesToBe(ts.MkAbs("heartbeat"), !negated) {
		ts.Fatalf("the engine's child is not as it should be")
	}
}

// heartbeatComesToBe waits until the child writes its file anew, or until it no longer does.
func heartbeatComesToBe(path string, beating bool) bool {
	for range 600 {
		_ = os.Remove(path)
		time.Sleep(200 * time.Millisecond)
		if _, err := os.Stat(path); (err == nil) == beating {
			return true
		}
	}
	return false
}
