package ability_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/parts"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// Cards that combine parts at random are played, and each position is held against naive_test.go.

type cardMaker struct {
	game
	dice *core.Chance
}

func pick[T any](m cardMaker, among ...T) T { return among[m.dice.IntN(len(among))] }

func (m cardMaker) stat() parts.Word {
	if m.hasHealth {
		return pick[parts.Word](m, "attack", "health", "printed-attack", "cost")
	}
	return pick[parts.Word](m, "attack", "printed-attack")
}

func (m cardMaker) filter() (f parts.Filter) {
	for range m.dice.IntN(3) {
		pick(m,
			func() { f.Tag = "beast" },
			func() { f.NotTag = "bird" },
			func() { f.Not = "self" },
			func() { f.Keyword = parts.Word(pick(m, m.keywords...)) },
			func() { f.Stat, f.AtLeast, f.AtMost = m.stat(), core.Given(2), core.Given(2+m.dice.IntN(6)) },
			func() { f.Highest, f.Lowest = m.stat(), "" },
			func() { f.Highest, f.Lowest = "", m.stat() },
		)()
	}
	return f
}

func (m cardMaker) count() parts.Count {
	return parts.Count{
		Read:   pick(m, "", m.stat()),
		Of:     pick[parts.Word](m, "own", "enemy", "all"),
		Filter: m.filter(),
		Times:  pick(m, 0, 0, 2),
		Divide: pick(m, 0, 0, 3),
		Plus:   pick(m, 0, 0, -1, 1),
		Max:    4,
	}
}

func (m cardMaker) effect() effect {
	e := effect{When: "passive", Do: pick(m, m.deeds...), Target: pick(m, "self", "own", "enemy", "all")}
	switch e.Do {
	case "boost":
		e.Amount = pick(m, -2, 1, 2)
		if m.changesHealth {
			e.Health = pick(m, 0, -1, 2)
		}
	case "set-attack":
		e.Amount = pick(m, 1, 3, 5)
	case "grant":
		e.Keyword = pick(m, m.keywords...)
	case "cost", "bar":
		e.Target = pick(m, "owner", "opponent")
		e.Cards.Tag = pick[parts.Word](m, "beast", "bird")
	default:
		e.When = "turn-start"
	}
	if e.Do == "cost" {
		e.Amount = pick(m, -1, 2)
	}
	if e.Amount != 0 && e.Do != "set-attack" && m.dice.IntN(3) == 0 {
		e.Count = m.count()
	}
	if m.dice.IntN(3) == 0 || e.Target == "self" {
		e.If = parts.Condition{Count: m.count(), AtLeast: core.Given(1 + m.dice.IntN(2))}
	}
	if slices.Contains([]string{"own", "enemy", "all"}, e.Target) {
		e.Filter = m.filter()
	}
	if slices.Contains([]string{"boost", "grant", "cost", "control"}, e.Do) && m.dice.IntN(4) == 0 {
		e.When = "turn-start"
		e.Lasts = pick(m, 1, 3)
	}
	return e
}

func (m cardMaker) cards() map[string]card {
	cards := map[string]card{}
	for _, name := range names {
		c := card{Name: name, Tags: []string{pick(m, "beast", "bird")}, Attack: m.dice.IntN(4)}
		if m.hasHealth {
			c.Cost = 1 + m.dice.IntN(4)
			c.Health = 3 + m.dice.IntN(8)
		}
		for range m.dice.IntN(4) {
			c.Effects = append(c.Effects, m.effect())
		}
		cards[name] = c
	}
	return cards
}

var names = []string{"A", "B", "C", "D", "E", "F"}

// The keys of all three games' positions and views.
type (
	seenCreature struct {
		Card           string
		Damage, Wounds int
		AttackChange   int `json:"attack_change"`
		HealthChange   int `json:"health_change"`
		PowerChange    int `json:"power_change"`
		Power          int
		Granted        []string
		Lasting        []parts.Lasting
		Silenced       bool
	}
	seenSide struct {
		Board, Lanes, Field []seenCreature
		Hand, Scrolls       []string
		Energy              any
		Cheat               int
		Lasting             []parts.Lasting
		Current             []struct {
			Attack, Health int
			Keywords       []string
		}
	}
	view struct{ North, South seenSide }
)

func (s *seenSide) inPlay() []seenCreature { return slices.Concat(s.Board, s.Lanes, s.Field) }

// energy returns what the side can pay: its energy and Cheat, or else its Fire.
func (s *seenSide) energy() int {
	energy := s.Energy
	if elements, hasElements := energy.(map[string]any); hasElements {
		energy = elements["fire"]
	}
	amount, _ := energy.(float64) // none is left out
	return int(amount) + s.Cheat
}

func tableOf(cards map[string]card, sides []*seenSide) *table {
	t := &table{cards: cards}
	for p, side := range sides {
		t.lasting[p] = side.Lasting
		for place, c := range side.inPlay() {
			if c.Card != "" {
				t.creatures = append(t.creatures, &creature{
					card: cards[c.Card], side: p, place: place,
					wounds: c.Damage + c.Wounds, attackChange: c.AttackChange + c.PowerChange, healthChange: c.HealthChange,
					granted: c.Granted, lasting: c.Lasting, silenced: c.Silenced,
				})
			}
		}
	}
	return t
}

// differences returns where the engine departs from the naive table, for the player to act.
func (g game) differences(t *table, sides []*seenSide, p core.Player, actions []string) (all []string) {
	differ := func(what string, got, want any) {
		if fmt.Sprint(got) != fmt.Sprint(want) {
			all = append(all, fmt.Sprintf("%s is %v, and not %v", what, got, want))
		}
	}
	inPlay := 0
	for _, c := range t.creatures {
		side, what := sides[c.side], fmt.Sprintf("of side %d, place %d, the ", c.side, c.place+1)
		if c.side == int(p) {
			inPlay++
		}
		if !g.hasHealth {
			differ(what+"Power", side.Field[c.place].Power, t.attack(c, settled))
			continue
		}
		now := side.Current[c.place]
		differ(what+"attack", now.Attack, t.attack(c, settled))
		differ(what+"health", now.Health, t.health(c, settled)-c.wounds)
		if g.changesHealth {
			differ(what+"keywords", slices.Sorted(slices.Values(now.Keywords)), t.keywords(c, settled))
		}
	}
	if !g.hasHealth || inPlay >= 6 || !slices.Contains(actions, g.endsTurn) {
		return all
	}
	for _, name := range slices.Concat(sides[p].Hand, sides[p].Scrolls) {
		price, isBarred := t.price(int(p), t.cards[name])
		isListed := slices.ContainsFunc(actions, func(a string) bool { return strings.HasPrefix(a, g.plays+" "+name) })
		differ(fmt.Sprintf("whether %s can be played for %d", name, price), isListed, !isBarred && price <= sides[p].energy())
	}
	return all
}

// playGenerated returns the first differences in a game. Edit may change the cards that the naive table has.
func (g game) playGenerated(t *testing.T, seed int, edit func(map[string]card)) []string {
	dice := core.Chance(seed)
	m := cardMaker{g, &dice}
	cards := m.cards()
	engine := g.newEngine()
	list := g.spell(cards)
	gametest.Must(t, engine.Load(core.Setup{Cards: list}, json.RawMessage(g.position)))
	edit(cards)
	for range 40 {
		p, actions, err := engine.Actions()
		gametest.Must(t, err)
		if len(actions) == 0 {
			break
		}
		data, err := engine.(core.Viewer).View(p)
		gametest.Must(t, err)
		var seen view
		gametest.Must(t, json.Unmarshal(data, &seen))
		sides := []*seenSide{&seen.North, &seen.South}
		if found := g.differences(tableOf(cards, sides), sides, p, actions); found != nil {
			return append(found, string(list), string(data))
		}
		// A set creature is read otherwise, which the scenarios cover.
		actions = slices.DeleteFunc(actions, func(a string) bool { return strings.HasPrefix(a, "set ") })
		gametest.Must(t, engine.Apply(p, pick(m, actions...)))
	}
	return nil
}

// spell returns the cards in the game's own words.
func (g game) spell(cards map[string]card) json.RawMessage {
	var list []any
	for _, name := range names {
		c := cards[name]
		keys := map[string]any{"name": name, "tags": c.Tags, "attack": c.Attack, "effects": c.Effects}
		if g.hasHealth {
			keys["cost"], keys["health"] = c.Cost, c.Health
		}
		list = append(list, keys)
	}
	return json.RawMessage(g.words.Replace(string(strictjson.Encode(list))))
}

func TestWhatIsInForceIsWhatANaiveTableFinds(t *testing.T) {
	seeds := 100
	if gametest.Sweeping() {
		seeds = 400
	}
	eachGame(t, func(t *testing.T, g game) {
		for seed := range seeds {
			if found := g.playGenerated(t, seed, func(map[string]card) {}); found != nil {
				t.Fatalf("seed %d:\n%s", seed, strings.Join(found, "\n"))
			}
		}
	})
}

func TestTheNaiveTableNoticesADeedThatIsLeftOut(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		for _, deed := range g.deeds {
			forget := func(cards map[string]card) {
				for _, c := range cards {
					for i, e := range c.Effects {
						if e.Do == deed && e.When == "passive" {
							c.Effects[i].When = "never"
						}
					}
				}
			}
			isNoticed := !slices.Contains([]string{"boost", "set-attack", "grant", "cost", "bar"}, deed)
			isNoticed = isNoticed || deed == "grant" && !g.hasHealth // Shardbound's views have no keywords
			for seed := 0; seed < 100 && !isNoticed; seed++ {
				isNoticed = g.playGenerated(t, seed, forget) != nil
			}
			if !isNoticed {
				t.Errorf("a passive %q can be left out", deed)
			}
		}
	})
}
