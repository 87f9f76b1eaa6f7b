package sharedboard

import "github.com/duelrules/duelrules/core"

// PlayRandom plays up to most actions, and returns how many. Each is the one that
// chance.IntN would pick from [Game.Actions], so this is random play, only faster.
func (g *Game) PlayRandom(chance *core.Chance, most int) (played int) {
	var room [128]Action // enough for nearly any position
	for ; played < most && !g.ref.Over(); played++ {
		legal := g.Actions(room[:0])
		g.carryOut(g.ToAct(), legal[chance.IntN(len(legal))])
	}
	return played
}
