package conformance_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/internal/write/prose"
)

func publicPackages(t *testing.T) (paths []string) {
	for path := range packages(t, "") {
		if !within(path, "cmd", "examples") && !strings.Contains(path, "internal") {
			paths = append(paths, path)
		}
	}
	return paths
}

func TestRecordsOfTheAPIAreCurrent(t *testing.T) {
	exports := map[string]string{}
	for _, row := range goList(t, "-deps", "-export", "-f", "{{.ImportPath}} {{.Export}}", module+"conformance") {
		exports[row[0]] = row[len(row)-1]
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})
	var lines []string
	for _, path := range publicPackages(t) {
		pkg := ourgame.Must(compiled.Import(module + path))
		for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool {
			return !token.IsExported(name)
		}) {
			for _, fact := range factsOf(pkg.Scope().Lookup(name)) {
				lines = append(lines, path+"."+name+fact)
			}
		}
	}
	gametest.Promised(t, "../api/go.txt", lines)

	lines = nil
	for _, game := range games.All() {
		for _, rule := range game.Rules {
			lines = append(lines, string(rule.ID))
		}
		for _, option := range game.Options.All {
			lines = append(lines, fmt.Sprintf("%s option %s=%s", game.Name, option.Name, option.Default))
		}
		for _, card := range game.Samples() { // files without cards rest on these
			lines = append(lines, fmt.Sprintf("%s sample %s", game.Name, strictjson.Encode(card)))
		}
		for _, word := range game.Vocabulary {
			lines = append(lines, game.Name+" word "+word)
		}
	}
	gametest.Promised(t, "../api/rules.txt", lines)
}

// Users list titles as known failures, so none may be changed or dropped.
func TestRecordsOfTheScenariosAreCurrent(t *testing.T) {
	var titles []string
	for _, scenario := range scenariosOf(t, ".") {
		titles = append(titles, scenario.Title())
	}
	gametest.Promised(t, "../api/scenarios.txt", titles)
}

// factsOf returns what a program can rely on of an exported name. The methods of
// an interface are one fact, since another would break those who implement it.
func factsOf(object types.Object) (facts []string) {
	named, isType := object.Type().(*types.Named)
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf(" const %s = %s", spell(object.Type()), object.Val().ExactString())}
	case *types.TypeName:
	default:
		return []string{" " + spell(object.Type())}
	}
	if !isType {
		return []string{" = " + spell(types.Unalias(object.Type()))}
	}
	if s, isStruct := named.Underlying().(*types.Struct); isStruct {
		facts = append(facts, " struct"+typeParams(named.TypeParams()))
		for i := range s.NumFields() {
			if f := s.Field(i); f.Exported() {
				key, _, _ := strings.Cut(s.Tag(i), " ") // its JSON form comes first
				facts = append(facts, strings.TrimSpace(fmt.Sprintf(".%s %s %s", f.Name(), spell(f.Type()), key)))
			}
		}
	} else {
		facts = append(facts, typeParams(named.TypeParams())+" "+spell(named.Underlying()))
	}
	if types.Comparable(named) {
		facts = append(facts, " comparable")
	}
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if m := method.Obj(); m.Exported() {
			onValue := types.NewMethodSet(named).Lookup(m.Pkg(), m.Name()) != nil
			facts = append(facts, "."+m.Name()+" "+spell(m.Type())+prose.If(onValue, " on values"))
		}
	}
	return facts
}

func typeParams(list *types.TypeParamList) string {
	var params []string
	for param := range list.TypeParams() {
		params = append(params, param.String()+" "+spell(param.Constraint()))
	}
	return strings.TrimSuffix("["+strings.Join(params, ", ")+"]", "[]")
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(t types.Type) string {
	list := func(tuple *types.Tuple) string {
		var parts []string
		for v := range tuple.Variables() {
			parts = append(parts, spell(v.Type()))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	if f, ok := t.(*types.Signature); ok {
		return "func" + typeParams(f.TypeParams()) + list(f.Params()) + prose.If(f.Variadic(), "...") + " " + list(f.Results())
	}
	return types.TypeString(t, (*types.Package).Name)
}
