package audit

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/suite"
	"github.com/duelrules/duelrules/conformance/internal/unseen"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/adapt/textgame"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/notation"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// A finding is a moment at which a record differs from our engine.
type finding struct {
	after int // the number of moves that have been applied
	keys  []blame.Key
	// move is the next, if our engine refuses it; otherwise an observation differs.
	move    blame.Move
	refusal *core.Refusal
	// impossible, unless nil, says that no chance could have brought a card.
	impossible *unseen.Impossible
	account
}

// moment orders findings.
func (f *finding) moment() int {
	if f.refusal != nil {
		return 2*f.after + 1
	}
	return 2 * f.after
}

// A replay is our engine at one game of a record.
type replay struct {
	*examiner
	play
	*trail
	// setup is the table's, with the blanks if there is a veil.
	setup textgame.Setup
	ours  textgame.Game
	veil  unseen.Veil
	// applied counts the moves that are behind it, and ahead are the observations that are not.
	applied int
	ahead   []observation
	// heard are the events of the last move. minutes is nil in a skim.
	heard []core.Event
	// isBlind says that the last move has rested on a roll, or on unseen cards, of the other engine's.
	isBlind bool
	minutes *minutes
}

// skim finds where a game differs. An error is about the record.
func (e *examiner) skim(p play, c chance) (*trail, error) { return e.replay(p, c, nil) }

// study is skim, and also takes down what it takes to judge and to show each difference.
func (e *examiner) study(p play, c chance) (*trail, error) { return e.replay(p, c, &minutes{play: p}) }

func (e *examiner) replay(p play, c chance, m *minutes) (*trail, error) {
	t := &trail{chance: c, acted: map[core.RuleID]bool{}, weight: 1}
	r := &replay{examiner: e, play: p, trail: t, setup: p.setup, ahead: p.observations, minutes: m}
	if err := r.begin(); err != nil {
		return nil, err
	}
	for goesOn := true; goesOn && e.ctx.Err() == nil; {
		switch {
		case r.isBlind:
			r.isBlind = false
			goesOn = r.resume(r.applied, m.loseTrack(r))
		case len(r.ahead) > 0 && r.ahead[0].after == r.applied:
			goesOn = r.observe()
		case r.applied < len(r.moves):
			goesOn = r.step()
		default:
			r.minutes.close(t)
			return t, nil
		}
	}
	return t, r.abandon()
}

func (r *replay) begin() (err error) {
	if r.hidesShuffles {
		if r.setup, err = r.veiled(); err != nil {
			return err
		}
	}
	var decks [2]json.RawMessage
	if r.decks == nil {
		r.ours, err = r.setup.Load(r.position)
	} else {
		decks = [...]json.RawMessage{r.decks.North, r.decks.South}
		r.ours, _, err = textgame.Start(r.setup, decks[core.North], decks[core.South], r.chance.seed, r.hear)
		err = mistake.At(err, "decks")
	}
	if err != nil {
		return err
	}
	r.listen()
	r.minutes.begin(r)
	if r.hidesShuffles {
		r.veil = r.checks.NewVeil(r.with(r.cards()), decks, r.ours.OwnPosition())
	}
	if r.hidesStart {
		r.edit(r.veil.HideStart)
	}
	r.minutes.start(r)
	return nil
}

func (r *replay) listen() {
	if r.minutes == nil {
		r.ours.Skim(r.hear)
	} else {
		r.ours.Listen(r.hear)
	}
}

func (r *replay) hear(e core.Event) {
	r.acted[e.Rule] = true
	r.hasShuffled = r.hasShuffled || r.game.Shuffles(e) != ""
	switch e.Kind {
	case ability.ChanceEvent:
		r.isBlind = r.isBlind || !r.sharesChance()
	case ability.SearchEvent:
		r.isBlind = r.isBlind || r.hidesShuffles
	}
	if r.hidesShuffles || r.minutes != nil {
		r.heard = append(r.heard, e)
	}
}

// sharesChance reports whether the record has this project's own: by its seed, or in its position.
func (r *replay) sharesChance() bool {
	var start struct{ Chance json.RawMessage }
	_ = json.Unmarshal(r.position, &start) // a record with decks has none
	return !r.hidesShuffles && (r.seed != nil || start.Chance != nil)
}

// at returns a new copy of our position.
func (r *replay) at() reflect.Value { return reflect.ValueOf(r.ours.OwnPosition()).Elem() }

// load has our engine go on from a position, if it can.
func (r *replay) load(at reflect.Value) bool {
	game, err := r.setup.LoadOwn(at.Addr().Interface())
	if err == nil {
		r.ours = game
		r.listen()
	}
	return err == nil
}

// edit lets the veil change our position.
func (r *replay) edit(change func(at any)) {
	at := r.at()
	change(at.Addr().Interface())
	r.load(at)
}

// show names the unseen cards of some claims. It returns the first that cannot be true.
func (r *replay) show(claims []unseen.Claim) (pile blame.Key, impossible *unseen.Impossible) {
	if len(claims) == 0 {
		return "", nil
	}
	r.edit(func(at any) {
		for _, claim := range claims {
			if why := r.veil.Show(at, claim); why != nil && impossible == nil {
				pile, impossible = blame.Of(claim.Player, claim.Pile), why
			}
		}
	})
	return pile, impossible
}

// step plays the next move, and reports whether the replay goes on.
func (r *replay) step() bool {
	f := finding{after: r.applied, move: r.move(r.applied)}
	r.heard = nil
	err := r.ours.Apply(f.move.Player, f.move.Action)
	var open core.RuleID
	if err != nil && r.veil != nil {
		f.impossible, open = r.provide(f.move.Player)
		err = r.ours.Apply(f.move.Player, f.move.Action)
	}
	if err != nil {
		return r.refuse(f, err, open)
	}
	if r.veil != nil && slices.ContainsFunc(r.heard, func(e core.Event) bool { return r.game.Shuffles(e) != "" }) {
		r.edit(func(at any) { r.veil.HideShuffles(at, r.heard) })
	}
	r.applied++
	r.minutes.step(r, f.move)
	return true
}

func (r *replay) move(i int) blame.Move {
	player, action := core.SplitMove(spelling.Tidy(r.moves[i]), r.ours.ToAct())
	return blame.Move{Player: player, Action: action}
}

// provide gives a player the unseen cards that the next move needs.
func (r *replay) provide(p core.Player) (impossible *unseen.Impossible, open core.RuleID) {
	var actions []any
	for i := r.applied; i < min(r.applied+unseen.Lookahead, len(r.moves)); i++ {
		action, err := r.ours.OwnAction(r.move(i).Action)
		if err != nil {
			break
		}
		actions = append(actions, action)
	}
	if len(actions) == 0 {
		return nil, ""
	}
	claims, open := r.checks.Needs(r.with(r.cards()), r.ours.OwnPosition(), p, actions)
	_, impossible = r.show(claims)
	r.minutes.amend(r)
	return impossible, open
}

// refuse notes a move that our engine has not taken, unless that proves nothing.
func (r *replay) refuse(f finding, err error, open core.RuleID) bool {
	if !errors.As(err, &f.refusal) || r.isAborted() || open != "" && f.refusal.Rule == open && f.impossible == nil {
		return false
	}
	f.keys = []blame.Key{blame.Extra(f.move.Verb())}
	r.minutes.refuse(r, &f)
	if !r.find(f) {
		return false
	}
	if !r.checks.IsIdle(f.move) {
		return r.resume(r.applied+1, f.notes.Doubts)
	}
	r.applied++
	r.minutes.step(r, f.move)
	return true
}

// isAborted reports whether our engine has met a limit of its own, which binds no other.
func (r *replay) isAborted() bool { return r.ours.Outcome().Result == core.Aborted }

// observe compares the next observation, and reports whether the replay goes on.
func (r *replay) observe() bool {
	o, f := r.ahead[0], finding{after: r.applied}
	var pile blame.Key
	if r.veil != nil {
		pile, f.impossible = r.show(o.claims())
	}
	ours := r.at()
	theirs, values := o.over(ours, r.unchecked(ours))
	f.keys = blame.Differ(r.style(), ours, theirs)
	if f.impossible != nil && !slices.Contains(f.keys, pile) {
		f.keys = append(f.keys, pile)
	}
	if len(f.keys) > 0 && r.isAborted() && suite.OutcomeOf(o.seen).Result != core.Aborted {
		return false
	}
	r.ahead = r.ahead[1:]
	r.add(values)
	r.minutes.observe(r, sighting{o, ours, theirs}, &f)
	return len(f.keys) == 0 || r.find(f) && r.adopt(sighting{o, ours, theirs}, f)
}

// A sighting is an observation, with both engines' positions at it.
type sighting struct {
	observation
	ours, theirs reflect.Value
}

func (t *table) style() notation.Style { return notation.Style{Unordered: t.game.Unordered()} }

// unchecked returns the keys that an engine may rightly keep otherwise: the marks, which no
// rulebook has, and while cards are being picked, the piles that they go between.
func (r *replay) unchecked(ours reflect.Value) (keys []string) {
	if r.Written {
		keys = r.game.Marks()
	}
	if isPending(ours) {
		keys = append(keys, r.game.Unordered()...)
	}
	return keys
}

// mostFindings bounds the work on a game that differs at every step.
const mostFindings = 200

// find adds a finding to the trail, and reports whether to look beyond it.
func (r *replay) find(f finding) bool {
	r.findings = append(r.findings, &f)
	return r.goesOn() && len(r.findings) < mostFindings
}

// abandon leaves the rest of a game unchecked. Its moves must still be readable.
func (r *replay) abandon() error {
	r.isCutShort = r.applied < len(r.moves) || len(r.ahead) > 0
	r.followed = r.applied
	r.minutes.close(r.trail)
	for _, o := range r.ahead {
		r.Unchecked += o.values()
	}
	return r.skipTo(len(r.moves))
}

// skipTo passes over the moves before one, and only reads them.
func (r *replay) skipTo(next int) error {
	for ; r.applied < next; r.applied++ {
		_, err := r.ours.OwnAction(r.move(r.applied).Action)
		if err != nil && !errors.As(err, new(*core.Refusal)) {
			return mistake.At(err, "actions", r.applied)
		}
	}
	return nil
}
