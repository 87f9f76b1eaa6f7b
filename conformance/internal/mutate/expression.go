package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// operators are what each operator becomes: a comparison is negated, and moved at its
// boundary.
var operators = map[string][]string{
	"<": {"<=", ">="}, "<=": {"<", ">"}, ">": {">=", "<="}, ">=": {">", "<"}, "==": {"!="}, "!=": {"=="},
	"+": {"-"}, "-": {"+"}, "*": {"/"}, "/": {"*"}, "++": {"--"}, "--": {"++"}, "+=": {"-="}, "-=": {"+="},
	"&&": {"||"}, "||": {"&&"}, "!": {""},
}

func (f *sourceFile) changeOperators(root ast.Node) {
	for node := range ast.Preorder(root) {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			f.changeOperator(n, n.OpPos, n.Op)
		case *ast.UnaryExpr:
			f.changeOperator(n, n.OpPos, n.Op)
		case *ast.IncDecStmt:
			f.changeOperator(n, n.TokPos, n.Tok)
		case *ast.AssignStmt:
			f.changeOperator(n, n.TokPos, n.Tok)
		}
	}
}

func (f *sourceFile) changeOperator(n ast.Node, at token.Pos, op token.Token) {
	from := f.positions.Offset(at)
	for _, to := range operators[op.String()] {
		what := fmt.Sprintf("%s to %s in %s", op, cmp.Or(to, "nothing"), f.quote(n))
		f.add(operator, span{from, from + len(op.String())}, to, what)
	}
}

// changeConstants moves each number by 1, both ways but not below 0, and turns each truth.
func (f *sourceFile) changeConstants(root ast.Node) {
	ast.PreorderStack(root, nil, func(n ast.Node, parents []ast.Node) bool {
		for _, to := range neighbors(n) {
			what := fmt.Sprintf("%s to %s in %s", f.textOf(n), to, f.quote(parents[len(parents)-1]))
			f.add(constant, f.spanOf(n), to, what)
		}
		_, isType := n.(*ast.ArrayType)
		return !isType && !isWording(n)
	})
}

func neighbors(n ast.Node) []string {
	switch n := n.(type) {
	case *ast.Ident:
		return map[string][]string{"true": {"false"}, "false": {"true"}}[n.Name]
	case *ast.BasicLit:
		value, err := strconv.Atoi(n.Value)
		if err != nil {
			return nil
		}
		if value == 0 {
			return []string{"1"}
		}
		return []string{strconv.Itoa(value + 1), strconv.Itoa(value - 1)}
	}
	return nil
}

// isWording reports whether a node only tells an event, gathers the facts of one, or checks
// the range of an input. None of that decides anything in play.
func isWording(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.ExprStmt:
		return isWording(n.X)
	case *ast.AssignStmt:
		return len(n.Rhs) == 1 && isWording(n.Rhs[0])
	case *ast.IfStmt:
		return n.Init == nil && n.Else == nil && len(n.Body.List) == 1 && isWording(n.Body.List[0])
	case *ast.CompositeLit:
		name, _ := n.Type.(*ast.Ident)
		return name != nil && name.Name == "facts"
	case *ast.CallExpr:
		name, _ := n.Fun.(*ast.SelectorExpr)
		return name != nil && (strings.HasPrefix(name.Sel.Name, "tell") || slices.Contains(wordingCalls, name.Sel.Name))
	}
	return false
}

var wordingCalls = []string{"Tell", "Confide", "Whisper", "Credit", "CreditNone", "credit", "Rest", "Range"}
