package wyrdstonetest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/blame"
	"github.com/duelrules/duelrules/conformance/internal/invariant"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/wyrdstone"
)

// How a step can break a written rule on strikes, the Wrath or the end. The rulebook does not
// say when in a turn creatures strike, or when the Wrath does, so these are bounds.

func aliveAtZero(s shown, p core.Player) string {
	health := s.after.Side(p).Health.Or(1)
	goesOn := s.After.Has(blame.Result) && !s.after.Outcome.Over()
	return invariant.If(goesOn && s.After.HasOf(p, "health") && health <= 0,
		"The battle goes on, though %v has %d health.", p, health)
}

// beyondTheLastTurn spares an engine that was put into turn 70, as a reading may never play that turn.
func beyondTheLastTurn(s shown) string {
	if len(s.Earlier) == 0 || s.before.Turn > lastTurn || s.before.Turn == lastTurn && s.Previous.Action == "" {
		return ""
	}
	goesOn := s.After.Has(blame.Result, "turn") && !s.after.Outcome.Over()
	return invariant.If(goesOn && s.after.Turn > lastTurn, "The battle goes on in turn %d.", s.after.Turn)
}

func moveAfterTheEnd(s shown, p core.Player) string {
	health := s.before.Side(p).Health.Or(1)
	return invariant.If(health <= 0 && s.Before.HasOf(p, "health"), "%v moves, though %v has %d health.", s.Player, p, health)
}

// loss returns the health that a mage has lost in a step that ends a turn, if that has been shown.
func (s shown) loss(p core.Player) (lost int, isKnown bool) {
	before, after := s.before.Side(p).Health, s.after.Side(p).Health
	isKnown = s.Is("summon", "cast", "pass") && s.BothHave(p, "health") && s.Before.Has("turn")
	return before.Or(0) - after.Or(0), isKnown && before.Or(0) > 0 && !s.AnyCardHas("do:skip-turn")
}

func wrathOn(turn int) int { return max(0, turn-wrathTurn+1) }

func wrathTooWeak(s shown, p core.Player) string {
	lost, isKnown := s.loss(p)
	isDue := s.passesTurn() && s.After.Has("turn") && s.after.Turn > s.before.Turn && s.before.Turn >= wrathTurn
	if !isKnown || !isDue {
		return ""
	}
	healing, isBounded := s.most(p, wyrdstone.Heal)
	isShielded := s.mayDoTo(p, wyrdstone.Prevent, wyrdstone.Cap, wyrdstone.Redirect) || s.AnyCardHas("key:lasts key:uses")
	return invariant.If(isBounded && !isShielded && lost < wrathOn(s.before.Turn)-healing,
		"%v loses %d health as turn %d ends, and the Wrath takes %d.", p, lost, s.before.Turn, wrathOn(s.before.Turn))
}

// most returns the most that cards can have done of a deed to a mage, unless there is no telling.
func (s shown) most(p core.Player, deed wyrdstone.Deed) (sum int, isBounded bool) {
	copies := len(creaturesOf(&s.before.North)) + len(creaturesOf(&s.before.South)) + 1
	acts := s.acts()
	for _, a := range acts {
		switch {
		case a.Do != deed || !a.reaches(p):
		case a.Parts != parts.Parts{} || !s.Before.Has("*."+laneCards, "*.skills", "*.artifacts"):
			return 0, false
		case a.When == "":
			sum += a.Amount
		case a.When == wyrdstone.TurnStart:
			sum += a.Amount * s.holdersOf(a)
		case slices.Contains(onDeaths, a.When) && !slices.ContainsFunc(acts, summons):
			sum += a.Amount * s.holdersOf(a) * min(copies, s.mostDeaths())
		default:
			return 0, false
		}
	}
	return sum, true
}

func summons(a act) bool { return a.Do == wyrdstone.Summon || a.To != "" }

// holdersOf counts the cards of an act's owner that can have it: those in play, and one that comes.
func (s shown) holdersOf(a act) (n int) {
	m := s.before.Side(a.owner)
	for _, name := range slices.Concat(cardsIn(m.Lanes), m.Skills, m.Artifacts, []string{s.Named(s.Move)}) {
		if slices.Contains(s.card(name).Effects, a.Effect) {
			n++
		}
	}
	if slices.ContainsFunc(s.acts(), func(other act) bool { return other.Card != "" }) {
		n += len(m.Lanes) + 1
	}
	return n
}

// mostDeaths counts the creatures that are no longer there, where no card summons any.
func (s shown) mostDeaths() int {
	deaths := len(creaturesOf(&s.before.North)) + len(creaturesOf(&s.before.South))
	if s.Is("summon") {
		deaths++
	}
	if s.After.Has("*." + laneCards) {
		deaths -= len(creaturesOf(&s.after.North)) + len(creaturesOf(&s.after.South))
	}
	return max(0, deaths)
}

// struck returns the least of a mage's loss that strikes must have dealt, if that can be told.
func (s shown) struck(p core.Player) (least int, isKnown bool) {
	lost, isKnown := s.loss(p)
	isShown := s.Before.Has("*."+laneCards, "*.lanes.*.attack_change", "*.lanes.*.effects", blame.Of(p, "effects"))
	if !isKnown || !isShown || s.mayDoTo(p, wyrdstone.Poison) || s.AnyCardHas(strikeWords) {
		return 0, false
	}
	damage, isBounded := s.most(p, wyrdstone.Damage)
	for _, poison := range s.before.Side(p).Effects {
		damage += poison.Amount
	}
	mayBeCapped := s.mayDoTo(p, wyrdstone.Heal) && s.before.Side(p).Health.Or(0) > leastHealthCap &&
		slices.Contains([]int{15, 20, 25, 30, 40, 45, 50, 60}, s.after.Side(p).Health.Or(0))
	return lost - damage - wrathOn(s.before.Turn+1), isBounded && !mayBeCapped
}

// strikeWords change a strike in ways that a position need not show.
const strikeWords = "when:passive do:set-attack do:amplify do:expose do:redirect do:move keyword:twice key:lasts " +
	"do:strike do:aim do:copy do:attach do:lose when:replace"

// strikers returns, by lane, the most that each of a mage's creatures can strike for. It has none
// if cards can raise an attack or bring a creature in the step.
func (s shown) strikers(p core.Player) (attacks []int, isKnown bool) {
	alters := func(a act) bool {
		return a.Card != "" || a.Tagged != "" || a.Do == wyrdstone.Buff || a.Do == wyrdstone.Strengthen
	}
	if slices.ContainsFunc(s.acts(), alters) {
		return nil, false
	}
	lanes := slices.Clone(s.before.Side(p).Lanes)
	if lane := laneOf(s.Move); lane > 0 && lane <= mostLanes && s.Player == p {
		lanes = append(lanes, make([]wyrdstone.Creature, max(0, lane-len(lanes)))...)
		lanes[lane-1] = wyrdstone.Creature{Card: s.Named(s.Move), AttackChange: max(0, s.card(lanes[lane-1].Card).Attack)}
	}
	for _, c := range lanes {
		attack := s.card(c.Card).Attack + c.AttackChange
		for _, e := range c.Effects {
			if e.Kind == wyrdstone.Buff {
				attack += max(0, e.Amount)
			}
		}
		attacks = append(attacks, max(0, attack))
	}
	return attacks, true
}

// mostLanes is more than any side has.
const mostLanes = 100

// laneOf returns the lane of a summon, or 0.
func laneOf(m blame.Move) (lane int) {
	if i := strings.LastIndex(strings.ToLower(m.Action), " lane "); i >= 0 && m.Verb() == "summon" {
		_, _ = fmt.Sscan(m.Action[i+len(" lane "):], &lane) // what is no number is no lane
	}
	return lane
}

func wrathTooStrong(s shown, p core.Player) string {
	least, isKnown := s.struck(p)
	isBare := len(creaturesOf(s.before.Side(p.Opponent()))) == 0 && !s.Is("summon") && !slices.ContainsFunc(s.acts(), summons)
	lost, _ := s.loss(p)
	return invariant.If(isKnown && isBare && least > 0 && s.before.Turn >= wrathTurn-2,
		"%v loses %d health as turn %d ends, which is more than the Wrath takes.", p, lost, s.before.Turn)
}

func struckTooHard(s shown, p core.Player) string {
	least, isKnown := s.struck(p)
	attacks, areKnown := s.strikers(p.Opponent())
	total := 0
	for _, attack := range attacks {
		total += attack
	}
	return invariant.If(isKnown && areKnown && least > total,
		"%v loses %d health to creatures whose attacks add up to %d.", p, least, total)
}

// struckThroughCreatures tries both ways in which lanes can face each other. Only a creature that
// has stood through the step is sure to have stopped its strike whole.
func struckThroughCreatures(s shown, p core.Player) string {
	least, isKnown := s.struck(p)
	attacks, areKnown := s.strikers(p.Opponent())
	if !isKnown || !areKnown || !s.After.HasOf(p, laneCards) || s.mayBeOver() {
		return ""
	}
	lanes := cmp.Or(blame.OptionsOf[wyrdstone.Options](s.Setup).Lanes, 6)
	before, after := cardsIn(s.before.Side(p).Lanes), cardsIn(s.after.Side(p).Lanes)
	hasStood := func(lane int) bool {
		name := blame.ItemAt(before, lane)
		return name != "" && name == blame.ItemAt(after, lane) &&
			len(property.Census(before)) <= len(property.Census(after)) &&
			(s.Player != p || laneOf(s.Move) == 0 || len(property.Census(before)) < len(property.Census(after)))
	}
	straight, mirrored, total := 0, 0, 0
	for i, attack := range attacks {
		total += attack
		if !hasStood(i + 1) {
			straight += attack
		}
		if !hasStood(lanes - i) {
			mirrored += attack
		}
	}
	return invariant.If(least > max(straight, mirrored) && least <= total,
		"%v loses %d health, and the creatures that nothing faces strike for %d.", p, least, straight)
}

// isBare reports whether only the Wrath can have done harm in the step.
func (s shown) isBare() bool {
	hasAnything := func(p core.Player) bool {
		m := s.before.Side(p)
		return len(creaturesOf(m))+len(m.Effects) > 0 || !s.Before.HasOf(p, laneCards, "effects", "health") ||
			s.mayDoTo(p, wyrdstone.Damage, wyrdstone.Poison, wyrdstone.Lose)
	}
	return s.Is("pass") && s.Before.Has("turn") && !slices.ContainsFunc(players[:], hasAnything) &&
		!slices.ContainsFunc(s.acts(), summons)
}

func wrathSparesOne(s shown) string {
	_, hasWon := s.after.Outcome.Winner()
	if !hasWon || !s.After.Has(blame.Result) || !s.isBare() || s.AnyCardHas("do:heal do:prevent do:cap") &&
		len(s.acts()) > 0 {
		return ""
	}
	killsBoth := max(s.before.North.Health.Or(0), s.before.South.Health.Or(0)) <= wrathOn(s.before.Turn)
	return invariant.If(killsBoth, "The Wrath kills both mages, and %v.", s.after.Outcome)
}

func survivorDoesNotWin(byWrath bool) func(shown) string {
	return func(s shown) string {
		if !s.After.Has(blame.Result, "*.health") || s.after.Outcome.Result != core.Draw &&
			s.after.Outcome.Result != core.NorthWins &&
			s.after.Outcome.Result != core.SouthWins || s.isBare() != byWrath {
			return ""
		}
		for _, p := range players {
			winner, hasWon := s.after.Outcome.Winner()
			isAlone := s.after.Side(p).Health.Or(0) > 0 && s.after.Side(p.Opponent()).Health.Or(1) <= 0
			if isAlone && (!hasWon || winner != p) && !s.mayDoTo(p, wyrdstone.Heal) {
				return fmt.Sprintf("Only %v has health left, and does not win.", p)
			}
		}
		return ""
	}
}

func endWithoutCause(s shown) string {
	outcome := s.after.Outcome
	bothLive := s.After.Has(blame.Result, "*.health") && min(s.after.North.Health.Or(0), s.after.South.Health.Or(0)) > 0
	if !bothLive || !outcome.Over() || outcome.Result == core.Aborted || s.Is("wait", "concede") || !s.After.Has("turn") {
		return ""
	}
	mayHaveRecovered := s.mayDoTo(core.North, wyrdstone.Heal) || s.mayDoTo(core.South, wyrdstone.Heal)
	isDue := outcome.Result == core.Draw && s.after.Turn >= lastTurn
	return invariant.If(!isDue && !mayHaveRecovered,
		"Both mages are alive on turn %d, and the result is %v.", s.after.Turn, outcome.Result)
}
