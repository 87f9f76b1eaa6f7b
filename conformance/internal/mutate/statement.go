package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
)

// changeStatements removes each statement, and exchanges each with the next. It looks past
// those that are only wording.
func (f *sourceFile) changeStatements(root ast.Node) {
	for node := range ast.Preorder(root) {
		list := slices.DeleteFunc(slices.Clone(statementsOf(node)), func(s ast.Stmt) bool { return isWording(s) })
		for i, s := range list {
			if canBeRemoved(s) {
				// It stays in the text, so that its variables are still used.
				f.add(removal, f.spanOf(s), "if false { "+f.textOf(s)+" }", "remove "+f.quote(s))
			}
			if i > 0 && f.canBeExchanged(list[i-1], s) {
				f.exchange(list[i-1], s)
			}
		}
	}
}

func statementsOf(n ast.Node) []ast.Stmt {
	switch n := n.(type) {
	case *ast.BlockStmt:
		return n.List
	case *ast.CaseClause:
		return n.Body
	}
	return nil
}

func canBeRemoved(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.ExprStmt, *ast.IncDecStmt, *ast.BranchStmt:
		return true
	case *ast.AssignStmt:
		return s.Tok != token.DEFINE
	case *ast.ReturnStmt:
		return len(s.Results) == 0
	case *ast.IfStmt: // with one statement that can be removed, it would be the same mutant twice
		return s.Else == nil && (len(s.Body.List) != 1 || !canBeRemoved(s.Body.List[0]))
	}
	return false
}

func (f *sourceFile) exchange(a, b ast.Stmt) {
	first, second := f.spanOf(a), f.spanOf(b)
	text := f.textOf(b) + f.text[first.to:second.from] + f.textOf(a)
	f.add(exchange, span{first.from, second.to}, text, fmt.Sprintf("exchange %s and %s", f.quote(a), f.quote(b)))
}

func (f *sourceFile) canBeExchanged(a, b ast.Stmt) bool {
	switch b.(type) {
	case *ast.CaseClause:
		return false
	case *ast.ReturnStmt, *ast.BranchStmt: // that would only remove a
		return false
	}
	return !commute(a, b)
}

// commute reports whether two statements plainly do the same in either order: both are
// assignments that call nothing, and neither mentions the variable or field that the other sets.
func commute(a, b ast.Stmt) bool {
	aSets, aMentions, aIsPlain := namesOf(a)
	bSets, bMentions, bIsPlain := namesOf(b)
	meet := func(sets, mentions []string) bool {
		return slices.ContainsFunc(sets, func(name string) bool { return slices.Contains(mentions, name) })
	}
	return aIsPlain && bIsPlain && !meet(aSets, bMentions) && !meet(bSets, aMentions)
}

func namesOf(s ast.Stmt) (sets, mentions []string, isPlain bool) {
	var targets []ast.Expr
	switch s := s.(type) {
	case *ast.AssignStmt:
		targets = s.Lhs
	case *ast.IncDecStmt:
		targets = []ast.Expr{s.X}
	case *ast.DeclStmt:
	default:
		return nil, nil, false
	}
	for _, target := range targets {
		switch target := target.(type) {
		case *ast.Ident:
			sets = append(sets, target.Name)
		case *ast.SelectorExpr:
			sets = append(sets, target.Sel.Name)
		default:
			return nil, nil, false
		}
	}
	for node := range ast.Preorder(s) {
		switch n := node.(type) {
		case *ast.CallExpr, *ast.StarExpr:
			return nil, nil, false
		case *ast.Ident:
			mentions = append(mentions, n.Name)
		}
	}
	return sets, mentions, true
}
