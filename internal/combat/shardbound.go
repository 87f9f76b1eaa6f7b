package combat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/shardbound"
)

type shardArena struct {
	dialect
	cards   *shardbound.Cards
	options shardbound.Options
	wall    shardbound.Card // see highestGuard
}

// Shardbound returns that game's arena.
func Shardbound(cards *shardbound.Cards, options shardbound.Options, names *Names) Arena {
	return &shardArena{cards: cards, options: options, dialect: dialect{
		Names: names, stats: [2]string{"Power", "Guard"}, form: "1700/1000,+500,piercing", changes: true,
		words: map[string]string{
			"attack": "attack", "defense": "defense", "defence": "defense", "def": "defense",
			"facedown": "face-down", "face-down": "face-down", "set": "face-down", "piercing": "piercing", "crushing": "crushing",
		},
	}}
}

// A shardCreature is a creature of a question, ready for the field.
type shardCreature struct {
	creature
	card   shardbound.Card
	stance shardbound.Stance
}

func (c shardCreature) hasGuard() bool { return c.name != "" || len(c.stats) == 2 }

func (s *shardArena) creature(role, text string) (c shardCreature, err error) {
	if c.creature, err = s.read(role, text); err != nil {
		return c, err
	}
	stats := slices.Concat(c.stats, []int{0, 0})
	c.card = shardbound.Card{Name: cmp.Or(c.name, role), Power: stats[0], Guard: stats[1]}
	if c.name != "" {
		card, _ := s.cards.Find(c.name) // read has found it
		if card.Level == 0 {
			return c, fmt.Errorf("%s: %s is a %s, not a creature", role, card.Name, card.Kind)
		}
		c.card.Power, c.card.Guard, c.card.Keywords = card.Power, card.Guard, card.Keywords
	}
	c.card.Keywords = withWords(c.card.Keywords, c.creature, shardbound.Piercing, shardbound.Crushing)
	stances := slices.DeleteFunc([]shardbound.Stance{shardbound.AttackPosition, shardbound.DefensePosition, shardbound.FaceDown},
		func(stance shardbound.Stance) bool { return !c.has(stance.String()) })
	if len(stances) > 1 {
		return c, fmt.Errorf("%s %s: a creature has one position; give %v or %v", role, spelling.Quote(text), stances[0], stances[1])
	}
	c.stance = append(stances, shardbound.AttackPosition)[0]
	switch {
	case role == "target" && c.stance == shardbound.DefensePosition && !c.hasGuard():
		return c, fmt.Errorf("target %s: a face-up defender needs its Guard; give POWER/GUARD, as in %d/2000,defense", spelling.Quote(text), stats[0])
	case c.name == "" && len(c.stats) == 0 && c.stance == shardbound.AttackPosition:
		return c, fmt.Errorf("%s %s: give a card's name or stats first, as in %s", role, spelling.Quote(text), s.form)
	}
	return c, nil
}

// A shardDuel is a question set up on the field.
type shardDuel struct {
	*shardArena
	Question
	attacker, target shardCreature
	game             *shardbound.Game
	attack           shardbound.Action
	life             int
	sample           bool
}

func (s *shardArena) setUp(q Question) (d shardDuel, err error) {
	d.shardArena, d.Question = s, q
	d.life, err = q.life(8000)
	if err := mistake.First(err, checkCrowd(q.Beside)); err != nil {
		return d, err
	}
	cards := cast[shardbound.Card]{name: func(c *shardbound.Card) *string { return &c.Name }}
	at := shardbound.Position{Turn: 3, Phase: shardbound.BattlePhase}
	at.North.Core, at.South.Core = core.Given(limit.Sum), core.Given(d.life)
	place := func(side *shardbound.Binder, role, text string) shardCreature {
		c, bad := s.creature(role, text)
		err, d.sample = mistake.First(err, bad), d.sample || s.isSample(c.creature)
		side.Field = append(side.Field, shardbound.Creature{Card: cards.add(c.card), Stance: c.stance, PowerChange: c.change})
		return c
	}
	d.attacker = place(&at.North, "attacker", q.Attacker)
	action := "attack 1 directly"
	if q.Target != "" {
		d.target, action = place(&at.South, "target", q.Target), "attack 1 at 1"
	}
	for _, text := range q.Beside {
		place(&at.South, "bystander", text)
	}
	set, badCards := shardbound.NewCards(cards.cards...)
	if err := mistake.First(err, badCards); err != nil {
		return d, err
	}
	if d.game, err = shardbound.Load(set, s.options, at); err != nil {
		_, err = mistake.Split(err)
		return d, err
	}
	d.attack, err = d.game.ParseAction(action)
	return d, err
}

// Ask implements Arena.
func (s *shardArena) Ask(q Question) (Answer, error) {
	d, err := s.setUp(q)
	if err != nil {
		return Answer{}, err
	}
	a := Answer{Attacker: q.Attacker, Target: q.Target, Sample: d.sample}
	previews, err := d.game.Preview(attacking, d.attack)
	if refusal := new(core.Refusal); errors.As(err, &refusal) {
		a.forbid(refusal)
		return a, nil
	} else if err != nil {
		return a, err
	}
	a.Legal = true
	if d.target.stance == shardbound.FaceDown && !d.target.hasGuard() {
		d.explainRanges(&a, previews)
		return a, nil
	}
	return a, d.play(&a)
}

// fighter returns a creature as combat sees it, with the game's current Power.
func (d *shardDuel) fighter(p core.Player, c shardCreature) shardbound.Fighter {
	view := d.game.View(p)
	return shardbound.Fighter{
		Power: view.Side(p).Field[0].Power.Or(0), Guard: c.card.Guard, Stance: c.stance,
		Piercing: slices.Contains(c.card.Keywords, shardbound.Piercing), Crushing: slices.Contains(c.card.Keywords, shardbound.Crushing),
	}
}

func (d *shardDuel) play(a *Answer) error {
	attacker, target := d.fighter(attacking, d.attacker), shardbound.Fighter{}
	if d.Target != "" {
		target = d.fighter(defending, d.target)
	}
	var t tally
	d.game.Listen(func(e core.Event) {
		a.hear(d.Question, e)
		t.count(e, e.Kind == "destroy")
	})
	if err := d.game.Apply(attacking, d.attack); err != nil {
		return err
	}
	a.Result = t.result(d.game.Outcome().Result == core.NorthWins)
	f := shardbound.Fight{
		AttackerFalls: t.falls[attacking], TargetFalls: t.falls[defending], AttackerOwnerDamage: t.damage[attacking], TargetOwnerDamage: t.damage[defending],
	}
	a.Cell = shardCell(f)
	if d.Target == "" {
		a.conclude(d.Question, "Core", fmt.Sprintf("%s attacks directly: the opponent takes %d", d.attacker.power(attacker), f.TargetOwnerDamage))
		return nil
	}
	// Against Power 0 the attacker's owner loses all that the target puts up.
	weakest := attacker
	weakest.Power = 0
	met := shardbound.Resolve(weakest, target).AttackerOwnerDamage
	a.conclude(d.Question, "Core", d.verdict(attacker, target, met, f))
	least := sort.Search(limit.Sum+2, func(power int) bool {
		attacker.Power = power
		f := shardbound.Resolve(attacker, target)
		return f.TargetFalls && !f.AttackerFalls
	})
	a.PowerToWin, a.Remarks = &least, []string{fmt.Sprintf("The least Power that would win is %d.", least)}
	return nil
}

// Roster implements Arena.
func (s *shardArena) Roster(names []string) (attackers, targets []string) {
	for _, name := range names {
		if card, err := s.cards.Find(name); err == nil && card.Level > 0 {
			attackers, targets = append(attackers, name), append(targets, name+",attack", name+",defense")
		}
	}
	return attackers, targets
}
