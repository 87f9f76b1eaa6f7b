package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
)

// A mutant is a source file with one operator changed.
type mutant struct {
	at       token.Position
	from, to string
	source   []byte // before the change
}

// name is how a report gives the mutant, and how -again finds it.
func (m mutant) name() string {
	return fmt.Sprintf("%s %s to %s", m.at, m.from, cmp.Or(m.to, "nothing"))
}

func (m mutant) line() string {
	return strings.TrimSpace(strings.Split(string(m.source), "\n")[m.at.Line-1])
}

func (m mutant) mutated() []byte {
	return slices.Concat(m.source[:m.at.Offset], []byte(m.to), m.source[m.at.Offset+len(m.from):])
}

// changes are what each operator becomes: a comparison is negated, and moved at
// its boundary.
var changes = map[string][]string{
	"<": {"<=", ">="}, "<=": {"<", ">"}, ">": {">=", "<="}, ">=": {">", "<"}, "==": {"!="}, "!=": {"=="},
	"+": {"-"}, "-": {"+"}, "*": {"/"}, "/": {"*"}, "++": {"--"}, "--": {"++"}, "+=": {"-="}, "-=": {"+="},
	"&&": {"||"}, "||": {"&&"}, "!": {""},
}

func mutantsOf(path string) (mutants []mutant, err error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, 0)
	if err != nil {
		return nil, err
	}
	add := func(at token.Pos, operator token.Token) {
		for _, to := range changes[operator.String()] {
			mutants = append(mutants, mutant{files.Position(at), operator.String(), to, source})
		}
	}
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			add(n.OpPos, n.Op)
		case *ast.UnaryExpr:
			add(n.OpPos, n.Op)
		case *ast.IncDecStmt:
			add(n.TokPos, n.Tok)
		case *ast.AssignStmt:
			add(n.TokPos, n.Tok)
		}
	}
	return mutants, nil
}
