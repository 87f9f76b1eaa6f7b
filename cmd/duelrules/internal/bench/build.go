package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// libraryWork is the program that does the work for which there is no command.
const libraryWork = "cmd/duelrules/internal/bench/library"

// A build is a folder with the programs "duelrules" and "library" of one tree.
type build string

func (b build) path(name string) string { return filepath.Join(string(b), name) }

// buildBoth builds a commit, and the working tree. Both get this tree's library work.
func buildBoth(commit, scratch string) (theirs, ours build, err error) {
	tree := filepath.Join(scratch, "tree")
	if err := checkOut(commit, tree); err != nil {
		return "", "", err
	}
	theirs = build(filepath.Join(scratch, "theirs"))
	ours = build(filepath.Join(scratch, "ours"))
	if err := theirs.compile(tree); err != nil {
		return "", "", err
	}
	return theirs, ours, ours.compile(".")
}

func checkOut(commit, tree string) error {
	id, err := output("git", "rev-parse", "--verify", "--end-of-options", commit+"^{commit}")
	if err != nil {
		return fmt.Errorf("%q is no commit of this repository: %w", commit, err)
	}
	if _, err := output("git", "clone", "--quiet", "--shared", "--no-checkout", ".", tree); err != nil {
		return err
	}
	if _, err := output("git", "-C", tree, "checkout", "--quiet", strings.TrimSpace(string(id))); err != nil {
		return err
	}
	library := filepath.Join(tree, libraryWork)
	if err := os.RemoveAll(library); err != nil {
		return err
	}
	return os.CopyFS(library, os.DirFS(libraryWork))
}

func (b build) compile(tree string) error {
	_, err := output("go", "-C", tree, "build", "-o", string(b)+"/", "./cmd/duelrules", "./"+libraryWork)
	return err
}

// output runs a program. Its error has what the program said.
func output(program string, args ...string) ([]byte, error) {
	var said bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stderr = &said
	printed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %s", filepath.Base(program), err, bytes.TrimSpace(said.Bytes()))
	}
	return printed, nil
}
