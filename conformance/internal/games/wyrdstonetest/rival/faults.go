package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// faults each break one written rule, and leave the rest alone.
var faults = map[string]func(*rules){
	"werewolf-at-5": func(r *rules) { r.wolfAbove = 4 },

	"wrath-too-strong": func(r *rules) { r.wrath = strongWrath },
	"wrath-too-weak":   func(r *rules) { r.wrath = weakWrath },
	"wrath-early":      func(r *rules) { r.wrath = wrathExcept(wrathTurn-1, 1) },
	"wrath-late":       func(r *rules) { r.wrath = wrathExcept(wrathTurn, 0) },
	"draw-early":       func(r *rules) { r.lastTurn-- },
	"draw-late":        func(r *rules) { r.lastTurn++ },

	"keeper-ignored": func(r *rules) { r.strikeOrder = slices.Clone },
	"keeper-twice":   func(r *rules) { r.strikeOrder = keepersTwice },
	"from-the-right": func(r *rules) { r.strikeOrder = fromTheRight },

	"effects-before-energy":   func(r *rules) { swap(r.turnSteps, effectsStep, energyStep) },
	"traits-before-effects":   func(r *rules) { swap(r.turnSteps, traitsStep, effectsStep) },
	"skills-before-traits":    func(r *rules) { swap(r.turnSteps, skillsStep, traitsStep) },
	"artifacts-before-skills": func(r *rules) { swap(r.turnSteps, artifactsStep, skillsStep) },

	"others-before-posthumous":      func(r *rules) { swap(r.deathStages, othersStage, posthumousStage) },
	"death-skills-before-others":    func(r *rules) { swap(r.deathStages, skillsStage, othersStage) },
	"death-artifacts-before-skills": func(r *rules) { swap(r.deathStages, artifactsStage, skillsStage) },

	"slow-clock":  func(r *rules) { r.turnSeconds = 90 },
	"second-rune": func(r *rules) { r.accepted = movesWithAnyRune },
}

// plant puts the named fault into r. The empty name plants none.
func plant(name string, r *rules) error {
	if name == "" {
		return nil
	}
	fault, ok := faults[name]
	if !ok {
		return fmt.Errorf("unknown fault %q; the faults are %s", name, faultNames())
	}
	fault(r)
	return nil
}

func faultNames() string {
	return strings.Join(slices.Sorted(maps.Keys(faults)), ", ")
}

func swap[T any](list []T, i, j int) {
	list[i], list[j] = list[j], list[i]
}

// strongWrath begins on time, and takes 1 too many.
func strongWrath(turn int) int {
	if turn < wrathTurn {
		return 0
	}
	return wrathOn(turn) + 1
}

// weakWrath begins on time, and from its second turn takes 1 too few.
func weakWrath(turn int) int {
	if turn <= wrathTurn {
		return wrathOn(turn)
	}
	return wrathOn(turn) - 1
}

// wrathExcept is wrong in one turn only. To shift the whole scale would be a fault of strength as well.
func wrathExcept(wrongTurn, amount int) func(int) int {
	return func(turn int) int {
		if turn == wrongTurn {
			return amount
		}
		return wrathOn(turn)
	}
}

func keepersTwice(line []*creature) []*creature {
	keepers, _ := splitKeepers(line)
	return slices.Concat(keepers, line)
}

func fromTheRight(line []*creature) []*creature {
	return keepersFirst(reversed(line))
}

func movesWithAnyRune(g *game) []move {
	return slices.Concat(g.legalMoves(), g.runeMoves())
}
