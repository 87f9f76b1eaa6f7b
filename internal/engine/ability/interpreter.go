package ability

import (
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/zones"
)

// An Interpreter plays the cards of one game in progress. The game holds it as a value.
type Interpreter struct {
	scripts *Scripts
	board   Board
	ref     *referee.Referee

	inPlay
	lasting []lasting  // oldest first
	history []happened // likewise

	// queue has the uses that wait, from next on. Picked are the picks so far of the first.
	queue  []Use
	next   int
	picked []Ref
	// results are those of the effects that a later one reads, and records counts those effects.
	results []result
	records Record

	// These matter only within an action.
	act      Act // that the game is doing
	running  bool
	departed []departure
}

// Begin makes in the interpreter of a game with nothing in play. Lanes is the number of a
// side's, in a game whose effects can name an empty one.
func (in *Interpreter) Begin(scripts *Scripts, board Board, ref *referee.Referee, lanes int) {
	in.scripts = scripts
	in.board = board
	in.ref = ref
	for _, p := range referee.Sides(core.North) {
		in.things[indexOf(p, -1)] = PlayerRef(p)
	}
	in.SetLanes(lanes)
}

// SetLanes changes the number of a side's lanes.
func (in *Interpreter) SetLanes(lanes int) {
	ofSide := set(zones.FirstPlaces(lanes))
	in.lanes = ofSide<<indexOf(core.North, 0) | ofSide<<indexOf(core.South, 0)
}

// CopyFrom makes in a copy of another interpreter, for a copy of its game. It reuses in's memory.
func (in *Interpreter) CopyFrom(from *Interpreter, board Board, ref *referee.Referee) {
	in.scripts = from.scripts
	in.board = board
	in.ref = ref
	in.inPlay = from.inPlay
	in.lasting = append(in.lasting[:0], from.lasting...)
	in.queue = append(in.queue[:0], from.Waiting()...)
	in.next = 0
	in.picked = append(in.picked[:0], from.picked...)
	in.history = append(in.history[:0], from.history...)
	in.results = append(in.results[:0], from.results...)
	in.records = from.records
	in.running = false
	in.departed = in.departed[:0]
}

func (in *Interpreter) script(card cardset.ID) *Script { return &in.scripts.cards[card] }
