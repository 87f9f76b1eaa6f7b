package shardboundtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/conformance/internal/generate"
	"github.com/duelrules/duelrules/conformance/internal/property"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/read/strictjson"
	"github.com/duelrules/duelrules/shardbound"
)

type step = property.Step[shardbound.Position]

// Properties implements property.Checks.
func (Checks) Properties() []property.Property {
	return []property.Property{
		property.EachStep("every card is in exactly one zone", cardsStay),
		property.EachStep("zones keep their limits", zonesKeepLimits),
		property.Always("Power is never negative", powerIsNeverNegative),
		property.EachStep("Guard never changes", guardNeverChanges),
		{Name: "combat agrees with a naive oracle", Check: combatAgrees},
		property.OfOurLog("the log agrees with the position", logAgrees),
		property.OfOurLog("a view marks as hidden just the opponent's set cards", setCardsAreHidden),
	}
}

func binders(at shardbound.Position) [2]shardbound.Binder {
	return [...]shardbound.Binder{at.North, at.South}
}

func cardsStay(t *property.Trial, s step) {
	if !t.Exact && t.HasParts() {
		return // another engine need not report its tokens, or the cards that are resolving
	}
	for p := range core.Player(2) {
		t.Same(p.String()+"'s set of cards", cardsOf(s.Before, p), cardsOf(s.After, p))
	}
}

// cardsOf returns the cards that p owns, wherever they are.
func cardsOf(at shardbound.Position, p core.Player) []string {
	var inPlay []string
	for side, b := range binders(at) {
		for _, c := range b.Field {
			if !c.Token && c.Borrowed == (core.Player(side) != p) {
				inPlay = append(inPlay, c.Card)
			}
		}
	}
	b := at.Side(p)
	return property.Census(b.Hand, b.Deck, b.Dust, b.FusionDeck, trapsIn(b.Traps), inPlay, resolving(at, p))
}

// resolving returns p's spells and traps that are in no zone, as their effects wait.
func resolving(at shardbound.Position, p core.Player) (cards []string) {
	for _, step := range at.Pending {
		if step.Player == p && ability.IsSpent(step.Task) {
			cards = append(cards, step.Task.Card)
		}
	}
	return cards
}

func zonesKeepLimits(t *property.Trial, s step) {
	places := cmp.Or(property.Options[shardbound.Options](t).CreaturePlaces, 5)
	for _, b := range binders(s.After) {
		t.Holds(len(b.Field) <= places && len(b.Traps) <= 5, "a side has %d creature places and %d trap places",
			len(b.Field), len(b.Traps))
		for _, name := range slices.Concat(b.Hand, b.Deck) {
			t.Holds(card(t, name).Kind != shardbound.FusionCard, "the Fusion creature %s is in a hand or main deck",
				name)
		}
	}
	if s.After.Active != s.Before.Active && !t.Uses("when:turn-start when:enemy-turn-start") {
		hand := s.After.Side(s.Before.Active).Hand
		t.Holds(len(hand) <= 6, "a turn ended with %d cards in hand", len(hand))
	}
}

// The words that change a Power, or a fight, in ways that the oracle does not know.
const (
	ofPower  = "when:passive key:lasts"
	ofFights = ofPower + " do:grant do:prevent do:cap do:expose do:amplify do:summon do:control do:deploy " +
		"keyword:unyielding keyword:no-attack when:attack when:attacked when:fought when:kill when:deals-damage " +
		"when:any-damaged when:any-death when:destroyed when:to-dust when:leave"
)

func powerIsNeverNegative(t *property.Trial, at shardbound.Position) {
	for p, b := range binders(at) {
		seen := property.View[shardbound.View](t, core.Player(p))
		for i, c := range seen.Side(core.Player(p)).Field {
			t.Holds(c.Card == "" || c.Power.Or(-1) >= 0, "%s has the Power %v", c.Card, c.Power)
			if c.Card != "" && !t.Uses(ofPower) {
				t.Same("the Power of "+c.Card, fighterOf(t, b.Field[i]).power, c.Power.Or(-1))
			}
		}
	}
}

// Guard shows only in a fight, so this wants every fight with a defender, after
// whatever effects, to go by printed Guard.
func guardNeverChanges(t *property.Trial, s step) {
	var from, to int
	enemy := s.Before.Side(s.Player.Opponent())
	n, _ := fmt.Sscanf(s.Action, "attack %d at %d", &from, &to)
	if n == 2 && !t.Uses(ofFights) && len(property.Census(trapsIn(enemy.Traps))) == 0 {
		checkFight(t, s, from, to)
	}
}

func logAgrees(t *property.Trial, s step) {
	for _, e := range s.Told("damage") {
		t.Holds(e.Amount > 0, "the log tells of no damage: %v", e)
	}
	for _, e := range s.Told("on-summon") {
		t.Holds(len(card(t, e.Card).Effects) > 0, "the log tells of an effect that the card lacks: %v", e)
	}
	if s.After.Outcome.Over() {
		return
	}
	waiting := func(at shardbound.Position, kind string) int {
		return len(slices.DeleteFunc(slices.Clone(at.Pending), func(p shardbound.Step) bool { return p.Kind != kind }))
	}
	attacks := waiting(s.Before, "fight") + len(s.Told("attack")) - waiting(s.After, "fight")
	t.Same("the number of attacks that have ended", attacks, len(s.Told("compare", "no-fight")))
	spent := waiting(s.Before, "fusion") + len(s.Told("cast", "spring")) - waiting(s.After, "fusion")
	for p := range core.Player(2) {
		spent += len(resolving(s.Before, p)) - len(resolving(s.After, p))
	}
	t.Same("the number of cards spent", spent, len(s.Told("dust")))
}

func setCardsAreHidden(t *property.Trial, s step) {
	view := property.View[shardbound.View](t, s.Player)
	for _, p := range []core.Player{core.North, core.South} {
		side, seen := s.After.Side(p), view.Side(p)
		for place, c := range side.Field {
			t.Same("a creature's mark", p != s.Player && c.Stance == shardbound.FaceDown, seen.Field[place].Hidden)
		}
		for place, trap := range side.Traps {
			t.Same("a trap's mark", p != s.Player && trap.Card != "", seen.Traps[place].Hidden)
		}
	}
}

// A naiveFighter is a creature as the rulebook describes it.
type naiveFighter struct {
	power, guard                int
	defends, piercing, crushing bool
}

func fighterOf(t *property.Trial, c shardbound.Creature) naiveFighter {
	printed := card(t, c.Card)
	return naiveFighter{
		power:    max(0, printed.Power+c.PowerChange+c.TurnChange),
		guard:    printed.Guard,
		defends:  c.Stance != shardbound.AttackPosition,
		piercing: slices.Contains(printed.Keywords, shardbound.Piercing),
		crushing: slices.Contains(printed.Keywords, shardbound.Crushing),
	}
}

// naiveFight is the rulebook's table, cell by cell. It shares nothing with the engine.
func naiveFight(a, t naiveFighter) (f shardbound.Fight) {
	guard := t.guard
	if a.crushing {
		guard = (t.guard - t.guard%2) / 2
	}
	if !t.defends && a.power > t.power {
		f.TargetFalls = true
		f.TargetOwnerDamage = a.power - t.power
	}
	if !t.defends && a.power == t.power {
		f.TargetFalls, f.AttackerFalls = true, true
	}
	if !t.defends && a.power < t.power {
		f.AttackerFalls = true
		f.AttackerOwnerDamage = t.power - a.power
	}
	if t.defends && a.power > guard {
		f.TargetFalls = true
	}
	if t.defends && a.power > guard && a.piercing {
		f.TargetOwnerDamage = a.power - guard
	}
	if t.defends && a.power < guard {
		f.AttackerOwnerDamage = guard - a.power
	}
	return f
}

// checkFight compares an attack that no trap met with the oracle.
func checkFight(t *property.Trial, s step, from, to int) {
	own := s.Before.Side(s.Player)
	enemy := s.Before.Side(s.Player.Opponent())
	ownNow := s.After.Side(s.Player)
	enemyNow := s.After.Side(s.Player.Opponent())
	want := naiveFight(fighterOf(t, own.Field[from-1]), fighterOf(t, enemy.Field[to-1]))
	want.AttackerOwnerDamage = min(want.AttackerOwnerDamage, own.Core.Or(8000))
	want.TargetOwnerDamage = min(want.TargetOwnerDamage, enemy.Core.Or(8000))
	t.Same("the fight", want, shardbound.Fight{
		AttackerFalls:       len(ownNow.Dust) > len(own.Dust),
		TargetFalls:         len(enemyNow.Dust) > len(enemy.Dust),
		AttackerOwnerDamage: own.Core.Or(8000) - ownNow.Core.Or(8000),
		TargetOwnerDamage:   enemy.Core.Or(8000) - enemyNow.Core.Or(8000),
	})
}

func combatAgrees(t *property.Trial) {
	creatures := namesOf(undertest.OwnCards[shardbound.Card](t.Cards), shardbound.CreatureCard)
	creatures = slices.DeleteFunc(creatures, func(name string) bool {
		return slices.ContainsFunc(definition{}.Card(card(t, name)).Words, func(word string) bool {
			return slices.Contains(strings.Fields(ofFights), word)
		})
	})
	side := func(stance shardbound.Stance) shardbound.Binder {
		change := generate.Pick(t.Chance, []int{0, 0, 1, -1, 500, -500, -3000})
		c := shardbound.Creature{Card: generate.Pick(t.Chance, creatures), Stance: stance, PowerChange: change}
		return shardbound.Binder{Field: []shardbound.Creature{c}}
	}
	for range 20 {
		s := step{Move: property.Move{Player: core.North, Action: "attack 1 at 1"}}
		s.Before = shardbound.Position{
			Turn:  3,
			Phase: shardbound.BattlePhase,
			North: side(0),
			South: side(shardbound.Stance(t.Chance.IntN(3))),
		}
		t.Logf("position: %s", strictjson.Encode(s.Before))
		t.Load(s.Before)
		t.Apply(s.Move)
		s.After = property.Position[shardbound.Position](t)
		checkFight(t, s, 1, 1)
	}
}

func card(t *property.Trial, name string) shardbound.Card {
	return property.Card[shardbound.Card](t, name)
}

func cardsIn(field []shardbound.Creature) (names []string) {
	for _, c := range field {
		names = append(names, c.Card)
	}
	return names
}

func trapsIn(traps []shardbound.Trap) (names []string) {
	for _, c := range traps {
		names = append(names, c.Card)
	}
	return names
}
