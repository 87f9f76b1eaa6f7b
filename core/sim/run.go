package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/duelrules/duelrules/core"
)

// A Config says how many games to play, and how.
type Config struct {
	Games int
	Seed  uint64
	// Workers is the number of goroutines; one for each core if 0.
	Workers int
	// Progress, unless nil, is told the number of games played so far, now and
	// then, by any of the workers.
	Progress func(games int)
	// Listener, unless nil, is told every event of every game, by all the workers
	// at once. Events slow the games down a lot.
	Listener func(core.Event)
	// Watch, unless nil, is called as each game begins, by any of the workers. The listener that
	// it returns is told that game's events, and finish its outcome, unless the run ends first.
	Watch func() (listener func(core.Event), finish func(core.Outcome))
	// Transcribe, unless nil, is given each game that is finished, one at a time and in the
	// same order with any number of workers. Its error ends the run.
	Transcribe func(Transcript) error
}

// A Result is the totals of some games. Its size does not grow with their number.
type Result struct {
	Games int `json:"games"`
	// Wins are those of each bot with its deck, in the order of the bots.
	Wins    [2]int `json:"wins"`
	Draws   int    `json:"draws"`
	Aborted int    `json:"aborted"`
	// SeatWins are those of North and South, and OrderWins those of the player
	// who went first and second.
	SeatWins  [2]int `json:"seat_wins"`
	OrderWins [2]int `json:"order_wins"`
	Turns     int    `json:"turns"`
	Actions   int    `json:"actions"`
	// Endings count the games by the rule that ended them, and Lengths by their last turn.
	Endings map[core.RuleID]int `json:"endings"`
	Lengths map[int]int         `json:"lengths"`
}

func newResult() Result { return Result{Endings: map[core.RuleID]int{}, Lengths: map[int]int{}} }

func (r *Result) add(more Result) {
	r.Games = r.Games + more.Games
	r.Draws = r.Draws + more.Draws
	r.Aborted = r.Aborted + more.Aborted
	r.Turns = r.Turns + more.Turns
	r.Actions = r.Actions + more.Actions
	for i := range r.Wins {
		r.Wins[i] += more.Wins[i]
		r.SeatWins[i] += more.SeatWins[i]
		r.OrderWins[i] += more.OrderWins[i]
	}
	for rule, games := range more.Endings {
		r.Endings[rule] += games
	}
	for turns, games := range more.Lengths {
		r.Lengths[turns] += games
	}
}

// Run plays games between two bots. Each keeps the deck of the seat that it is
// named for, and they change seats after each game. The same
// seed gives the same result with any number of workers.
//
// If ctx ends, or a bot chooses an illegal action, Run returns the games that
// were finished, and an error. A nil bot is an error too; a nil or zero matchup panics.
func Run[A core.Action, View any, G Game[A, View], M Matchup[M, G, View]](
	ctx context.Context, m M, north, south Bot[A, View], config Config,
) (Result, error) {
	return run(ctx, m, [...]Bot[A, View]{north, south}, false, config)
}

// RunRandom is [Run] with [Random] for both bots. It plays the same games, faster.
func RunRandom[A core.Action, View any, G Game[A, View], M Matchup[M, G, View]](
	ctx context.Context, m M, config Config,
) (Result, error) {
	return run(ctx, m, [...]Bot[A, View]{Random[A, View], Random[A, View]}, config.Transcribe == nil, config)
}

func run[A core.Action, View any, G Game[A, View], M Matchup[M, G, View]](
	ctx context.Context, m M, bots [2]Bot[A, View], isRandom bool, config Config,
) (Result, error) {
	if bots[0] == nil || bots[1] == nil || config.Games < 0 || config.Workers < 0 {
		return newResult(), errors.New("a run needs two bots, and numbers of games and workers from 0")
	}
	if config.Workers == 0 {
		config.Workers = runtime.GOMAXPROCS(0)
	}
	seatings := [...]M{m, m.Swapped()}
	seatings[0].Start(0, nil) // so that a zero matchup panics in the caller's goroutine
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		total   = newResult()
		lock    sync.Mutex
		workers sync.WaitGroup
		games   schedule
	)
	context.AfterFunc(ctx, func() { games.halted.Store(true) })
	games.scribe.turn = sync.NewCond(new(sync.Mutex))
	for range min(config.Workers, config.Games) {
		workers.Go(func() {
			w := &worker[A, View, G, M]{
				Config:   config,
				Result:   newResult(),
				bots:     bots,
				isRandom: isRandom,
				seatings: seatings,
			}
			w.decision.halted = &games.halted
			w.decision.ctx = ctx
			for i, seating := range w.seatings {
				w.dealers[i] = dealer(seating)
			}
			if err := w.work(ctx, &games); err != nil {
				stop(err)
			}
			lock.Lock()
			defer lock.Unlock()
			total.add(w.Result)
		})
	}
	workers.Wait()
	if total.Games < config.Games || games.scribe.err != nil {
		return total, context.Cause(ctx)
	}
	return total, nil
}

// A schedule counts the games that the workers have taken on, and finished.
type schedule struct {
	taken, played atomic.Int64
	scribe        scribe
	// halted follows the run's context, which is too slow to ask at each action.
	halted atomic.Bool
}

type worker[A core.Action, View any, G Game[A, View], M Matchup[M, G, View]] struct {
	Config
	Result
	bots     [2]Bot[A, View]
	isRandom bool // the game may pick the actions itself
	seatings [2]M
	dealers  [2]func(View, uint64) (core.Game[A], error)
	chance   core.Chance
	decision Decision[A, View]
	finish   func(core.Outcome) // of the game in hand, if it is watched
	// transcripts are those of the batch in hand.
	transcripts []Transcript
}

// work plays batches of games until none is left. A batch is small enough that
// the workers finish together, and large enough that they seldom meet.
func (w *worker[A, View, G, M]) work(ctx context.Context, games *schedule) error {
	batch := min(max(w.Config.Games/w.Workers/100, 1), 64)
	if w.Transcribe != nil { // which is slow, and still has to be done when the run is cancelled
		batch = 1
	}
	for {
		first := int(games.taken.Add(int64(batch))) - batch
		count := min(batch, w.Config.Games-first)
		if count <= 0 {
			return nil
		}
		err := w.playBatch(ctx, first, count)
		if w.Transcribe != nil {
			err = cmp.Or(games.scribe.write(first, count, w.transcripts, w.Transcribe), err)
		}
		if err != nil {
			return err
		}
		if played := games.played.Add(int64(count)); w.Progress != nil {
			w.Progress(int(played))
		}
	}
}

func (w *worker[A, View, G, M]) playBatch(ctx context.Context, first, count int) error {
	w.transcripts = w.transcripts[:0]
	for number := first; number < first+count; number++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := w.play(ctx, number); err != nil {
			return err
		}
	}
	return nil
}

// play plays the game that has a number, on which alone its seed depends.
func (w *worker[A, View, G, M]) play(ctx context.Context, number int) error {
	seeds := core.Chance(w.Seed)
	seeds = core.Chance(seeds.Uint64() + uint64(number))
	swap := number % 2
	transcript := Transcript{Seed: seeds.Uint64(), Swapped: swap == 1}
	var g Game[A, View] = w.seatings[swap].Start(transcript.Seed, w.watch())
	w.chance = core.Chance(seeds.Uint64())
	d := &w.decision
	d.Chance = &w.chance
	d.game = g
	d.guess = nil
	d.deal = w.dealers[swap]
	if fast, isFast := g.(randomPlayer); isFast && w.isRandom {
		return w.playRandom(ctx, g, fast, swap)
	}
	for actions := 0; ; actions++ {
		d.Actions = g.Actions(d.Actions[:0])
		if len(d.Actions) == 0 {
			w.record(g, swap, actions)
			if w.Transcribe != nil {
				w.transcripts = append(w.transcripts, transcript)
			}
			return nil
		}
		player := g.ToAct()
		d.Player = player
		bot := (int(player) + swap) % 2
		action := w.bots[bot](d)
		if d.halted.Load() {
			return ctx.Err()
		}
		if err := g.Apply(player, action); err != nil {
			return fmt.Errorf("in game %d, bot %d chose an illegal action: %w", number+1, bot+1, err)
		}
		if w.Transcribe != nil {
			transcript.add(player, action.String())
		}
	}
}

// watch returns the listener of the next game, or nil.
func (w *worker[A, View, G, M]) watch() func(core.Event) {
	if w.Watch == nil {
		return w.Listener
	}
	listener, finish := w.Watch()
	w.finish = finish
	return func(e core.Event) {
		if w.Listener != nil {
			w.Listener(e)
		}
		if listener != nil {
			listener(e)
		}
	}
}

// A randomPlayer is a game that plays as [Random] would, without listing its actions.
type randomPlayer interface {
	PlayRandom(chance *core.Chance, most int) (played int)
}

func (w *worker[A, View, G, M]) playRandom(ctx context.Context, g Game[A, View], fast randomPlayer, swap int) error {
	stretch := 256 // actions between two looks at whether the run has been cancelled
	if w.Listener != nil || w.Watch != nil {
		stretch = 1
	}
	actions := 0
	for !g.Outcome().Over() {
		if w.decision.halted.Load() {
			return ctx.Err()
		}
		actions += fast.PlayRandom(&w.chance, stretch)
	}
	w.record(g, swap, actions)
	return nil
}

func (w *worker[A, View, G, M]) record(g Game[A, View], swap, actions int) {
	r, outcome := &w.Result, g.Outcome()
	if w.finish != nil {
		w.finish(outcome)
	}
	r.Games = r.Games + 1
	r.Turns = r.Turns + g.Turn()
	r.Actions = r.Actions + actions
	r.Endings[outcome.Rule]++
	r.Lengths[g.Turn()]++
	switch winner, won := outcome.Winner(); {
	case won:
		r.Wins[(int(winner)+swap)%2]++
		r.SeatWins[winner]++
		r.OrderWins[(winner+g.FirstPlayer())%2]++
	case outcome.Result == core.Draw:
		r.Draws++
	default:
		r.Aborted++
	}
}
