package audit

import (
	"fmt"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// A bench judges dossiers in the order of their records, so that its verdicts do not depend on
// the number of workers.
type bench struct {
	*Config
	ledger
	judges map[*undertest.Game]*blame.Judge
	// waiting are the dossiers with findings that have yet to be judged.
	waiting []*dossier
}

// mostWaiting is how many later differences a verdict can profit from.
const mostWaiting = 256

func newBench(config *Config) *bench {
	return &bench{Config: config, ledger: newLedger(), judges: map[*undertest.Game]*blame.Judge{}}
}

// receive takes in the next dossier. An error is about the user's cards.
func (b *bench) receive(d *dossier) error {
	if d.game != nil && b.judges[d.game] == nil {
		b.judges[d.game] = &blame.Judge{Ignore: b.Ignore}
		if err := b.checkCards(d.game); err != nil {
			return err
		}
	}
	if d.err != nil {
		b.report.Unreadable++
		b.Unreadable(d.err)
		return nil
	}
	b.count(d)
	if b.learn(d) {
		b.waiting = append(b.waiting, d)
	} else {
		b.agree(d)
	}
	if len(b.waiting) > mostWaiting {
		b.judgeNext()
	}
	b.Progress(b.report.Games)
	return nil
}

// checkCards reads the card files once for a game, so that their faults are no record's.
func (b *bench) checkCards(game *undertest.Game) error {
	request, notes := b.request(game)
	for _, note := range notes {
		b.Note(note)
	}
	request.Note = b.Note
	_, err := game.Ruleset().NewPool(request)
	return err
}

// learn adds a dossier to the evidence, and reports whether it has findings.
func (b *bench) learn(d *dossier) (differs bool) {
	judge := b.judges[d.game]
	for _, t := range d.trails {
		judge.Merge(t.evidence, t.weight)
		t.evidence = blame.Evidence{}
		for _, f := range t.findings {
			judge.TallyAcross(f.gap, f.notes, f.keys)
			differs = true
		}
	}
	return differs
}

// judgeNext finds the first difference of the oldest waiting dossier that is not passed.
func (b *bench) judgeNext() {
	d := b.waiting[0]
	b.waiting[0] = nil
	b.waiting = b.waiting[1:]
	for i, t := range d.trails {
		for _, f := range t.findings {
			w := witness{d, i, t, f, b.judges[d.game].JudgeAcross(f.gap, f.notes, f.keys)}
			if w.Verdict == blame.Ignored {
				b.report.Ignored++
				continue
			}
			if w.Verdict == blame.Undecided {
				b.guess(w)
			}
			if w.Verdict == blame.Broken || !b.Written {
				b.differ(w)
				b.Differs(w.describe())
				return
			}
		}
	}
	b.agree(d)
}

// mostNoted is the number of games that are named for being cut short.
const mostNoted = 10

func (b *bench) agree(d *dossier) {
	b.report.Agreed++
	i := slices.IndexFunc(d.trails, func(t *trail) bool { return t.isCutShort })
	if i < 0 {
		return
	}
	b.report.CutShort++
	if b.report.CutShort <= mostNoted {
		actions := prose.Count(d.trails[i].followed, "action")
		b.Note(fmt.Sprintf("game %d (%s, line %d) cannot be followed beyond %s", d.Game, d.File, d.Line, actions))
	}
}

func (b *bench) close() Report {
	for len(b.waiting) > 0 {
		b.judgeNext()
	}
	for _, game := range b.Games {
		if len(b.Options[game]) > 0 && b.judges[game] == nil {
			b.Note(fmt.Sprintf("the options of %s are not used, since no record is of that game", game.Title))
		}
	}
	return b.sum(b.Games)
}
