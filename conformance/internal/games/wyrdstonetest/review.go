package wyrdstonetest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A review takes the notes on one step. doubts.go and the files beside it have the rulings'
// part, and clues.go that of the written rules.
type review struct {
	blame.Step
	blame.Notes
	before, after, theirs wyrdstone.Position
	options               wyrdstone.Options
	// mover has acted, and waiter starts the next turn.
	mover, waiter core.Player
	verb          string
	// endsTurn says that the attacks were due, whether or not the battle came to them.
	endsTurn bool
	// attacks and start are the events of the attacks and of the next turn's start.
	attacks, start blame.Log
	// stood has the cards of each side's creatures in the step, and then its skills and artifacts.
	stood [2][]wyrdstone.Card
}

// InPlay implements blame.Reviewer.
func (Checks) InPlay() string { return "lanes" }

// ReviewStep implements blame.Reviewer.
func (Checks) ReviewStep(s blame.Step) blame.Notes {
	r := &review{
		Step:    s,
		before:  s.Before.(wyrdstone.Position),
		after:   s.After.(wyrdstone.Position),
		theirs:  s.Theirs.(wyrdstone.Position),
		options: blame.OptionsOf[wyrdstone.Options](s.Setup),
		attacks: s.Events.Until("wrath", "turn").From("attack", "skip"),
		start:   s.Events.From("turn"),
	}
	r.mover, r.waiter = r.before.Active, r.before.Active.Opponent()
	r.stood = [...][]wyrdstone.Card{r.cardsOf(core.North), r.cardsOf(core.South)}
	r.endsTurn = s.Events.Has("scroll", "pass", "timeout")
	if len(s.Moves) == 0 {
		r.doubtLoading()
	} else {
		r.verb = s.Moves[0].Verb()
		r.doubt()
	}
	r.suspect()
	return r.Notes
}

// Spares implements blame.Reviewer. Rulings on the clock aside, none changes whose turn comes.
func (Checks) Spares(s blame.Step) []blame.Key {
	if len(s.Moves) == 0 || s.Events.Has("clock", "timeout") {
		return nil
	}
	at := s.Before.(wyrdstone.Position)
	acts := possibleActs(s.Setup, s.Moves[0], &at)
	keys := []blame.Key{"*.scrolls", "*.belt", "*.skills", "*.artifacts"}
	changesCosts := slices.ContainsFunc(acts,
		func(a act) bool { return a.Do == wyrdstone.ChangeCost || a.Do == wyrdstone.SkipTurn })
	for _, p := range players {
		for _, element := range elements {
			if !mayChange(acts, p, element) && !changesCosts {
				keys = append(keys, blame.Of(p, "energy", element))
			}
		}
	}
	return keys
}

// ReviewDispute implements blame.Reviewer.
func (Checks) ReviewDispute(d blame.Dispute) (n blame.Notes) {
	at := d.At.(wyrdstone.Position)
	own, enemy := at.Side(d.Player), at.Side(d.Player.Opponent())
	played := blame.CardOf[wyrdstone.Card](d.Setup, d.Named(d.Move))
	switch verb := d.Verb(); {
	case d.RefusedBy("WYRD-R2"):
		n.Doubt("WYRD-R2:six-lanes,empty-lane")
	case d.RefusedBy("WYRD-R19"):
		n.Doubt("WYRD-R19:needs-target,no-target-needed")
	case d.RefusedBy("WYRD-6.2"):
		n.Suspect("WYRD-6.1", "refused")
	case d.Refusal != nil:
	case verb == "summon":
		if !d.Has(fmt.Sprint("lane ", firstEmpty(own.Lanes))) || firstEmpty(own.Lanes) > leastLanes {
			n.Doubt("WYRD-R2:six-lanes,any-lane")
		}
		n.Suspect(costRule(played), "legal")
		n.Suspect("WYRD-3.2", "legal")
	case verb == "cast" || verb == "use":
		if len(creaturesOf(own)) == 0 || len(creaturesOf(enemy)) == 0 {
			n.Doubt("WYRD-R19:no-target-needed")
		}
		if verb == "use" {
			n.Suspect("WYRD-3.1", "legal")
		} else {
			n.Suspect(costRule(played), "legal")
			n.Suspect("WYRD-3.2", fmt.Sprint("after a rune: ", at.RuneUsed))
		}
	case verb == "pass":
		n.Suspect("WYRD-3.4", "legal")
	case verb == "wait":
		n.Suspect("WYRD-3.5", "legal")
	}
	return n
}

// leastLanes is the smallest side that any reading is taken to have.
const leastLanes = 3

func costRule(scroll wyrdstone.Card) core.RuleID {
	if scroll.Element == wyrdstone.Neutral {
		return "WYRD-6.3"
	}
	return "WYRD-6.2"
}

// firstEmpty returns the number of the leftmost empty lane.
func firstEmpty(lanes []wyrdstone.Creature) int {
	return 1 + slices.Index(append(cardsIn(lanes), ""), "")
}

func creaturesOf(m *wyrdstone.Mage) []wyrdstone.Creature {
	return slices.DeleteFunc(slices.Clone(m.Lanes), func(c wyrdstone.Creature) bool { return c.Card == "" })
}

var players = [...]core.Player{core.North, core.South}

func (r *review) card(name string) wyrdstone.Card { return blame.CardOf[wyrdstone.Card](r.Setup, name) }

// creatureAt returns what stood at a spot when the step began.
func (r *review) creatureAt(spot core.Spot) wyrdstone.Creature {
	for _, p := range players {
		lanes := r.before.Side(p).Lanes
		if string(blame.Of(p)) == spot.Side && spot.Place > 0 && spot.Place <= len(lanes) {
			return lanes[spot.Place-1]
		}
	}
	return wyrdstone.Creature{}
}

func (r *review) cardsOf(p core.Player) []wyrdstone.Card {
	m := r.before.Side(p)
	names := slices.DeleteFunc(cardsIn(m.Lanes), func(name string) bool { return name == "" })
	for _, e := range r.Events.About(p) {
		if e.Is("summon") {
			names = append(names, e.Card)
		} else if e.Is("transform") {
			names = append(names, e.NewText("card"))
		}
	}
	return r.cardsNamed(slices.Concat(names, m.Skills, m.Artifacts))
}

// creatures returns the cards that have stood in p's lanes in the step.
func (r *review) creatures(p core.Player) []wyrdstone.Card {
	m := r.before.Side(p)
	return r.stood[p][:len(r.stood[p])-len(m.Skills)-len(m.Artifacts)]
}

// standing returns those, and p's skills and artifacts.
func (r *review) standing(p core.Player) []wyrdstone.Card { return r.stood[p] }

// effectsOf returns a card's effects that have some triggers.
func effectsOf(card wyrdstone.Card, triggers ...wyrdstone.Trigger) (effects []wyrdstone.Effect) {
	for _, e := range card.Effects {
		if slices.Contains(triggers, e.When) {
			effects = append(effects, e)
		}
	}
	return effects
}

func (r *review) cardsNamed(names []string) (cards []wyrdstone.Card) {
	for _, name := range names {
		cards = append(cards, r.card(name))
	}
	return cards
}

func isKeeper(c wyrdstone.Card) bool { return slices.Contains(c.Keywords, wyrdstone.First) }

// The triggers that answer a death, and a change of energy.
var (
	onDeaths = []wyrdstone.Trigger{wyrdstone.OnDeath, wyrdstone.AllyDeath, wyrdstone.EnemyDeath}
	onEnergy = []wyrdstone.Trigger{wyrdstone.EnergyGain, wyrdstone.EnergyLoss, wyrdstone.EnergyAbove}
)

// holders counts the cards that have one of some triggers.
func holders(cards []wyrdstone.Card, triggers ...wyrdstone.Trigger) (n int) {
	for _, card := range cards {
		if len(effectsOf(card, triggers...)) > 0 {
			n++
		}
	}
	return n
}

// answersDeaths reports whether one more death, or one less, could set anything off.
func (r *review) answersDeaths() bool {
	return holders(r.standing(core.North), onDeaths...)+holders(r.standing(core.South), onDeaths...) > 0
}

// triggersBy are those that a card's trigger can have, by the rule that it cites.
var triggersBy = map[core.RuleID][]wyrdstone.Trigger{
	"WYRD-2.3": {wyrdstone.TurnStart},
	"WYRD-2.4": {wyrdstone.TurnStart},
	"WYRD-2.5": {wyrdstone.TurnStart},
	"WYRD-3.1": {""},
	"WYRD-3.2": {""},
	"WYRD-5.1": {wyrdstone.OnDeath},
	"WYRD-5.2": onDeaths[1:],
	"WYRD-5.3": onDeaths[1:],
	"WYRD-5.4": onDeaths[1:],
	"WYRD-6.4": onEnergy,
	"WYRD-R16": onEnergy,
	"WYRD-R21": {wyrdstone.OnSummon},
}

// effectsAt returns those that a trigger, a scroll or a rune has set off.
func (r *review) effectsAt(e blame.Event) []wyrdstone.Effect {
	if !e.Is("trigger", "scroll", "rune") {
		return nil
	}
	return effectsOf(r.card(e.Card), triggersBy[e.Rule]...)
}

// did reports whether an effect that passes a test was set off in some events.
func (r *review) did(events blame.Log, test func(wyrdstone.Effect) bool) bool {
	return slices.ContainsFunc(events, func(e blame.Event) bool { return slices.ContainsFunc(r.effectsAt(e), test) })
}

// isPlain reports whether the step has nothing in it but ordinary strikes.
func (r *review) isPlain() bool {
	return !r.Events.Has("trigger", "skip", "wrath") && len(r.Events.By("WYRD-4.4", "WYRD-2.2")) == 0 &&
		!r.after.Outcome.Over() && len(r.temporaries(r.mover))+len(r.temporaries(r.waiter)) == 0
}

// temporaries returns the poisons, stuns and buffs that p had when the step began, by holder.
func (r *review) temporaries(p core.Player) (all [][]wyrdstone.Temporary) {
	m := r.before.Side(p)
	all = append(all, m.Effects)
	for _, c := range m.Lanes {
		all = append(all, c.Effects)
	}
	return slices.DeleteFunc(all, func(effects []wyrdstone.Temporary) bool { return len(effects) == 0 })
}

func keyAt(spot core.Spot, path ...string) blame.Key {
	return blame.Key(strings.Join(append([]string{spot.Side, spot.Zone, strconv.Itoa(spot.Place)}, path...), "."))
}
