package audit

import (
	"cmp"
	"context"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// A dossier is what has come of replaying one record. It is yet to be judged, and does not
// depend on any other record.
type dossier struct {
	Place
	// game is nil if the record does not say which it is of.
	game *undertest.Game
	// err says why the record cannot be read.
	err    error
	trails []*trail // one for each game of a series
}

// An examiner makes the dossiers of one worker.
type examiner struct {
	*Config
	ctx    context.Context
	tables map[tableKey]*table
}

func newExaminer(ctx context.Context, config *Config) *examiner {
	return &examiner{Config: config, ctx: ctx, tables: map[tableKey]*table{}}
}

func (e *examiner) examine(j job) *dossier {
	d := &dossier{Place: j.Place, err: j.err}
	if d.err == nil {
		err := strictjson.Locate(j.data, e.fill(d, j.data))
		d.err = mistake.InFile(j.File, mistake.FromLine(j.Line, err))
	}
	return d
}

func (e *examiner) fill(d *dossier, data []byte) error {
	saved, game, err := e.readFile(data)
	if err != nil {
		return err
	}
	d.game = game
	t, err := e.tableOf(game, saved)
	if err != nil {
		return err
	}
	plays, err := t.readPlays(saved)
	if err != nil {
		return err
	}
	for i, p := range plays {
		trail, err := e.examinePlay(p, d.Game)
		if err != nil {
			return inPlay(i, err)
		}
		d.trails = append(d.trails, trail)
	}
	return nil
}

// To study a game takes many times as long as to skim it. So of those that agree, only the
// first few are studied, and then one that stands for some.
const studiedFirst, studiedOneIn = 16, 256

// standsFor returns the number of games for which the one that has a number stands.
func standsFor(game int) int {
	switch {
	case game <= studiedFirst:
		return 1
	case game%studiedOneIn == 1 || game%studiedOneIn == 2: // two, as players often change seats
		return studiedOneIn / 2
	}
	return 0
}

func (e *examiner) examinePlay(p play, number int) (*trail, error) {
	skimmed, err := e.follow(p)
	if err != nil || skimmed.agrees() && standsFor(number) == 0 {
		return skimmed, err
	}
	studied, err := e.study(p, skimmed.chance)
	if err != nil {
		return nil, err
	}
	if studied.agrees() {
		studied.weight = standsFor(number)
		return studied, nil
	}
	if e.agreesWithoutSeed(p) {
		studied.findings[0].hints = append(studied.findings[0].hints, seedHint)
	}
	return e.tryOptions(p, studied)
}

// A chance says how a replay comes by what the other engine's chance has decided.
type chance struct {
	// seed is what decks are started with.
	seed uint64
	// hidesStart and hidesShuffles leave the cards unseen, where they would be as ours fall.
	hidesStart, hidesShuffles bool
}

// follow skims a game by each chance that it may have had, and returns the best trail.
func (e *examiner) follow(p play) (*trail, error) {
	if p.decks != nil && p.seed == nil {
		return e.followUnseeded(p)
	}
	own := chance{seed: *cmp.Or(p.seed, new(uint64))}
	ours, err := e.skim(p, own)
	if err != nil || ours.agrees() || !ours.hasShuffled {
		return ours, err
	}
	own.hidesShuffles = true
	veiled, err := e.skim(p, own)
	if err != nil || veiled.outdoes(ours) {
		return veiled, err
	}
	return ours, nil
}

func (e *examiner) followUnseeded(p play) (best *trail, err error) {
	seeds, err := p.coins()
	if err != nil {
		return nil, err
	}
	for _, seed := range seeds {
		t, err := e.skim(p, chance{seed, true, true})
		if err != nil || t.agrees() {
			return t, err
		}
		if best == nil || t.outdoes(best) {
			best = t
		}
	}
	return best, nil
}

// coins returns a seed for each player's being the first to act. That of the player whom the
// first move names comes first.
func (p play) coins() (seeds []uint64, err error) {
	const mostTosses = 64
	matchup, err := p.setup.NewMatchup(p.decks.North, p.decks.South)
	if err != nil {
		return nil, mistake.At(err, "decks")
	}
	first := matchup.Start(0, nil).ToAct()
	other := uint64(1)
	for other < mostTosses && matchup.Start(other, nil).ToAct() == first {
		other++
	}
	if len(p.moves) > 0 {
		if named, _ := core.SplitMove(p.moves[0], first); named != first {
			return []uint64{other, 0}, nil
		}
	}
	return []uint64{0, other}, nil
}

const seedHint = `The record would agree without its "seed", which stands for this project's own shuffle. ` +
	"Leave out the seed of another engine."

func (e *examiner) agreesWithoutSeed(p play) bool {
	if p.seed == nil {
		return false
	}
	t, err := e.followUnseeded(p)
	return err == nil && t.agrees() && !t.isCutShort
}

// A trail is what one replay has come to.
type trail struct {
	chance
	Tally
	// findings have only their moment and keys, unless the game has been studied.
	findings []*finding
	acted    map[core.RuleID]bool
	// hasShuffled says that an action has shuffled, and isCutShort that some are not played.
	hasShuffled, isCutShort bool
	// followed is the number of moves that it has, if it is cut short.
	followed int
	// evidence is that of the observations that have agreed, which stand for weight games.
	evidence blame.Evidence
	weight   int
}

func (t *trail) agrees() bool { return len(t.findings) == 0 }

// passes reports whether a trail gets beyond a finding of another.
func (t *trail) passes(f *finding) bool { return t.agrees() || t.findings[0].moment() > f.moment() }

// outdoes reports whether a trail differs from the record later than another, or less.
func (t *trail) outdoes(other *trail) bool {
	shared := min(len(t.findings), len(other.findings))
	order := slices.CompareFunc(t.findings[:shared], other.findings[:shared], func(a, b *finding) int {
		return cmp.Or(a.moment()-b.moment(), len(b.keys)-len(a.keys))
	})
	return cmp.Or(order, len(other.findings)-len(t.findings)) > 0
}
