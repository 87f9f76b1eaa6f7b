package combat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/wyrdstone"
)

// A Strike is one strike of a Wyrdstone attack phase.
type Strike = wyrdstone.Preview

const startingHealth = 60 // WYRD-R1

type wyrdArena struct {
	dialect
	cards   *wyrdstone.Cards
	options wyrdstone.Options
}

// Wyrdstone returns that game's arena.
func Wyrdstone(cards *wyrdstone.Cards, options wyrdstone.Options, names *Names) Arena {
	return &wyrdArena{cards: cards, options: options, dialect: dialect{
		Names: names, stats: [2]string{"attack", "health"}, form: "4/10", words: map[string]string{"stunned": "stunned", "first": "first"},
	}}
}

// lanes splits a row. An empty lane is "".
func (w *wyrdArena) lanes(row string) (lanes []string) {
	for row, more := spelling.Tidy(row), strings.TrimSpace(row) != ""; more; {
		_, afterName := w.leadingName(row)
		words, rest, found := strings.Cut(afterName, "|")
		lane := strings.TrimSpace(row[:len(row)-len(afterName)] + words)
		if lane == "_" {
			lane = ""
		}
		lanes, row, more = append(lanes, lane), strings.TrimSpace(rest), found
	}
	return lanes
}

// A wyrdBattle is a question set up in the lanes.
type wyrdBattle struct {
	*wyrdArena
	Question
	cast   cast[wyrdstone.Card]
	at     wyrdstone.Position
	titles [2][]string // of each side's creatures, by lane
	rows   bool        // as opposed to one attacker and its target
	sample bool
}

func (w *wyrdArena) setUp(q Question) (*wyrdBattle, error) {
	b := &wyrdBattle{wyrdArena: w, Question: q}
	b.cast.name = func(c *wyrdstone.Card) *string { return &c.Name }
	life, err := q.life(limit.Sum)
	b.at.North.Health, b.at.South.Health = core.Given(limit.Sum/2), core.Given(life)
	attackers, targets := w.lanes(q.Attacker), w.lanes(q.Target)
	if strings.Join(attackers, "") == "" {
		return nil, fmt.Errorf("attacker %s: give a card's name or stats such as %s", spelling.Quote(q.Attacker), w.form)
	}
	if err := checkCrowd(attackers, targets, q.Beside); err != nil {
		return nil, err
	}
	b.rows = len(attackers) > 1 || len(targets) > 1
	if len(q.Beside) > 0 { // in lanes that no attacker faces
		targets = slices.Concat(targets, make([]string, max(0, len(attackers)-len(targets))), q.Beside)
	}
	return b, mistake.First(err, b.fill(attacking, &b.at.North, "attacker", attackers), b.fill(defending, &b.at.South, "target", targets))
}

func (b *wyrdBattle) fill(p core.Player, side *wyrdstone.Mage, role string, lanes []string) error {
	side.Lanes, b.titles[p] = make([]wyrdstone.Creature, len(lanes)), make([]string, len(lanes))
	for lane, text := range lanes {
		if text == "" {
			continue
		}
		c, err := b.read(role, text)
		if err != nil {
			return err
		}
		card, err := b.card(role, text, c)
		if err != nil {
			return err
		}
		if c.name == "" && b.rows {
			card.Name = c.title(card.Attack, card.Health)
		}
		card.Keywords = withWords(card.Keywords, c, wyrdstone.First)
		side.Lanes[lane].Card, b.titles[p][lane] = b.cast.add(card), c.title(card.Attack, card.Health)
		if b.sample = b.sample || b.isSample(c); c.has("stunned") {
			side.Lanes[lane].Effects = []wyrdstone.Temporary{{Kind: wyrdstone.Stun, Turns: 1}}
		}
	}
	return nil
}

func (w *wyrdArena) card(role, text string, c creature) (card wyrdstone.Card, err error) {
	if c.name == "" {
		card.Name = role
		card.Attack, card.Health, err = w.body(role, text, c)
	} else if card, _ = w.cards.Find(c.name); card.Health == 0 { // read has found it
		err = fmt.Errorf("%s: the %s %s is no creature", role, card.Kind, card.Name)
	}
	return card, err
}

// load builds the game, with every card that its creatures can bring.
func (b *wyrdBattle) load() (*wyrdstone.Game, error) {
	brought := map[string]string{"": ""}
	for i := 0; i < len(b.cast.cards); i++ {
		for j, e := range b.cast.cards[i].Effects {
			if _, known := brought[e.Card]; !known {
				card, _ := b.cards.Find(e.Card) // the set has checked it
				brought[e.Card] = b.cast.add(card)
			}
			b.cast.cards[i].Effects[j].Card = brought[e.Card]
		}
	}
	set, err := wyrdstone.NewCards(b.cast.cards...)
	if err != nil {
		return nil, err
	}
	game, err := wyrdstone.Load(set, b.options, b.at)
	_, err = mistake.Split(err)
	return game, err
}

// Ask implements Arena.
func (w *wyrdArena) Ask(q Question) (Answer, error) {
	b, err := w.setUp(q)
	if err != nil {
		return Answer{}, err
	}
	game, err := b.load()
	if err != nil {
		return Answer{}, err
	}
	a := Answer{Attacker: q.Attacker, Target: q.Target, Sample: b.sample}
	pass, _ := game.ParseAction("pass")          // which is always readable
	a.Strikes, _ = game.Preview(attacking, pass) // and legal
	var t tally
	var after *wyrdstone.Position // the attacks, and before the next turn
	stop := func() {
		if after == nil {
			position := game.Position()
			after = &position
		}
	}
	game.Listen(func(e core.Event) {
		if e.Kind == "turn" {
			stop()
		} else if after == nil && e.Kind != "pass" {
			a.hear(q, e)
			t.count(e, e.Kind == "death" && (b.rows || e.Card == inFirstLane(e.Player, game)))
		}
	})
	if err := game.Apply(attacking, pass); err != nil {
		return a, err
	}
	if stop(); after.Outcome.Result == core.Aborted {
		return a, aborted(after.Outcome)
	}
	// Without --life every strike is played, and their sum is set against a mage's starting health.
	a.Legal, a.Result = len(a.Strikes) > 0, t.result(after.South.Health == core.Given(0) || !q.hasLife() && t.damage[defending] >= startingHealth)
	b.explain(&a, after)
	return a, nil
}

// inFirstLane returns the name of the creature in a side's first lane, if any.
func inFirstLane(p core.Player, game *wyrdstone.Game) string {
	at := game.Position()
	return append(at.Side(p).Lanes, wyrdstone.Creature{})[0].Card
}

// Roster implements Arena.
func (w *wyrdArena) Roster(names []string) (attackers, targets []string) {
	for _, name := range names {
		if card, err := w.cards.Find(name); err == nil && card.Health > 0 {
			attackers = append(attackers, name)
		}
	}
	return attackers, attackers
}
