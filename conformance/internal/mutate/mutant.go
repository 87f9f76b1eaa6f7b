package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
)

// A kind is a way of changing code.
type kind string

const (
	operator kind = "operator"
	constant kind = "constant"
	removal  kind = "removal"
	exchange kind = "exchange"
)

var kinds = []kind{operator, constant, removal, exchange}

// A span is some bytes of a file.
type span struct{ from, to int }

// A mutant is a source file with one change.
type mutant struct {
	// name has no line number, so that it outlasts changes elsewhere in the file.
	name string
	kind kind
	file *sourceFile
	line int
	// The change puts text in the place of a span.
	span
	text string
	// within is its function, if it is in one.
	within *ast.FuncDecl
}

// applied returns a part of the mutant's file, with the change.
func (m *mutant) applied(part span) string {
	return m.file.text[part.from:m.from] + m.text + m.file.text[m.to:part.to]
}

// A sourceFile is a file of a game or of the card engine, and its mutants.
type sourceFile struct {
	path, text string
	positions  *token.File
	mutants    []*mutant

	within *ast.FuncDecl  // while it is being read
	names  map[string]int // how often each has been given
}

func (f *sourceFile) folder() string { return filepath.Dir(f.path) }

func (f *sourceFile) spanOf(n ast.Node) span {
	return span{f.positions.Offset(n.Pos()), f.positions.Offset(n.End())}
}

func (f *sourceFile) textOf(n ast.Node) string {
	s := f.spanOf(n)
	return f.text[s.from:s.to]
}

// quote returns the beginning of a node's text, on one line.
func (f *sourceFile) quote(n ast.Node) string {
	return fmt.Sprintf("`%.60s`", strings.Join(strings.Fields(f.textOf(n)), " "))
}

func mutantsOf(path string) ([]*mutant, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	files := token.NewFileSet()
	tree, err := parser.ParseFile(files, path, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	f := &sourceFile{path: path, text: string(text), positions: files.File(tree.Pos()), names: map[string]int{}}
	for _, declaration := range tree.Decls {
		f.within, _ = declaration.(*ast.FuncDecl)
		f.changeOperators(declaration)
		f.changeConstants(declaration)
		f.changeStatements(declaration)
	}
	return f.mutants, nil
}

func (f *sourceFile) add(k kind, s span, text, what string) {
	name := filepath.ToSlash(f.path)
	if f.within != nil {
		name += " " + f.within.Name.Name
	}
	name += ": " + what
	f.names[name]++
	if n := f.names[name]; n > 1 {
		name += fmt.Sprintf(" (%d)", n)
	}
	line := f.positions.Line(f.positions.Pos(s.from))
	m := &mutant{name: name, kind: k, file: f, line: line, span: s, text: text, within: f.within}
	f.mutants = append(f.mutants, m)
}
