package main

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/mutate/overlay"
	"github.com/duelrules/duelrules/conformance/internal/mutate/trial"
)

// A batch is one program with all of a game's mutants that compile. A build takes longer
// than most trials, so the mutants within functions share one variant, in which each has
// its own copy of its function. Any other is a variant by itself.
type batch struct {
	program string
	// unmutated is the order that runs the game as it is.
	unmutated trial.Order
	orders    map[*mutant]trial.Order
}

func build(b overlay.Builder, mutants []*mutant) (*batch, error) {
	var shared, single []*mutant
	for _, m := range mutants {
		if m.within != nil && m.within.Body.Pos() < m.file.positions.Pos(m.from) {
			shared = append(shared, m)
		} else {
			single = append(single, m)
		}
	}
	shared, err := compiling(b, shared)
	if err != nil {
		return nil, err
	}
	variants := []overlay.Variant{together(b.Game, shared)}
	made := &batch{unmutated: trial.Order{Variant: variants[0].Name()}, orders: map[*mutant]trial.Order{}}
	for _, m := range shared {
		made.orders[m] = trial.Order{Variant: made.unmutated.Variant, Mutant: m.id()}
	}
	for _, m := range single {
		v := overlay.Variant{overlay.NameOf(m.file.path): m.applied(span{0, len(m.file.text)})}
		complaints, err := b.Compile([]overlay.Variant{v})
		if err != nil {
			return nil, err
		}
		if len(complaints) == 0 {
			variants = append(variants, v)
			made.orders[m] = trial.Order{Variant: v.Name()}
		}
	}
	made.program, err = b.Link(variants)
	return made, err
}

// compiling drops the mutants that the compiler complains of, until it is content.
func compiling(b overlay.Builder, mutants []*mutant) ([]*mutant, error) {
	for {
		v := together(b.Game, mutants)
		complaints, err := b.Compile([]overlay.Variant{v})
		if err != nil || len(complaints) == 0 {
			return mutants, err
		}
		before := len(mutants)
		mutants = slices.DeleteFunc(mutants, func(m *mutant) bool {
			return strings.Contains(complaints[v.Name()], m.id()+":")
		})
		if len(mutants) == before {
			return nil, fmt.Errorf("%s does not compile: %s", b.Game, complaints[v.Name()])
		}
	}
}

// id is a word by which the compiler and the variant know a mutant.
func (m *mutant) id() string { return fmt.Sprintf("m%.6x", sha256.Sum256([]byte(m.name))) }

const chooser = `package %s

import "os"

var chosenMutant = os.Getenv(%q)
`

// together returns a game in which a function begins by handing over to its copy for the
// chosen mutant, if it has one.
func together(game string, mutants []*mutant) overlay.Variant {
	v := overlay.Variant{"chosen.go": fmt.Sprintf(chooser, game, trial.MutantVariable)}
	for _, m := range slices.Backward(mutants) { // so that the places of earlier functions stay true
		name := overlay.NameOf(m.file.path)
		if m.file.folder() == overlay.Engine {
			v[filepath.Dir(name)+"/chosen.go"] = fmt.Sprintf(chooser, filepath.Dir(name), trial.MutantVariable)
		}
		text := cmp.Or(v[name], m.file.text)
		start := m.file.spanOf(m.within.Body).from + len("{")
		v[name] = text[:start] + m.handOver() + text[start:]
	}
	return v
}

// handOver names the mutant in a line directive, so that the compiler's complaints do.
func (m *mutant) handOver() string {
	body := m.applied(m.file.spanOf(m.within.Body))
	call := "func() " + body + "(); return"
	if results := m.within.Type.Results; results != nil {
		call = "return func() " + m.file.textOf(results) + " " + body + "()"
	}
	return fmt.Sprintf("\n//line %s:1\nif chosenMutant == %[1]q { %s }\n//line unmutated:1\n", m.id(), call)
}
