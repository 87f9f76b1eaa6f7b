package main

const (
	laneCount  = 6
	fullHealth = 60
	wrathTurn  = 50
)

// rules holds the numbers and orders that a fault may replace, so that no other code knows about faults.
type rules struct {
	wolfAbove   int // The most Death energy that leaves a Werewolf as it is.
	lastTurn    int
	turnSeconds int
	wrath       func(turn int) int
	strikeOrder func(leftToRight []*creature) []*creature
	turnSteps   []func(*game, *mage)
	deathStages []func(*game, *creature)
	accepted    func(*game) []move // What apply takes, apart from wait and concede.
}

// Places in rules.turnSteps.
const (
	energyStep = iota
	effectsStep
	traitsStep
	skillsStep
	artifactsStep
)

// Places in rules.deathStages.
const (
	posthumousStage = iota
	othersStage
	skillsStage
	artifactsStage
)

func writtenRules() *rules {
	return &rules{
		wolfAbove:   5,
		lastTurn:    70,
		turnSeconds: 60,
		wrath:       wrathOn,
		strikeOrder: keepersFirst,
		turnSteps: []func(*game, *mage){
			energyStep:    (*game).gainTurnEnergy,
			effectsStep:   (*game).updateEffects,
			traitsStep:    (*game).startTraits,
			skillsStep:    (*game).startSkills,
			artifactsStep: (*game).startArtifacts,
		},
		deathStages: []func(*game, *creature){
			posthumousStage: (*game).lastWill,
			othersStage:     (*game).creaturesMourn,
			skillsStage:     (*game).skillsMourn,
			artifactsStage:  (*game).artifactsMourn,
		},
		accepted: (*game).legalMoves,
	}
}

// wrathOn is the health that each mage loses in a turn.
func wrathOn(turn int) int {
	return max(0, turn-wrathTurn+1)
}
