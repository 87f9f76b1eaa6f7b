package sharedboard

import (
	"fmt"
	"slices"
	"sync"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// An Arena answers what an attack does, with one set of cards and options. It sets
// the beings up in a game and plays the attack there. It is safe for concurrent use.
//
// A being is a card's name or ATTACK/HEALTH, and then any of fever, surfaced (it has
// attacked before), the keywords of beings such as guard, a boost such as +2 or +2/+1, and
// wounds=N. Given rows, which may have auras too, it answers with the best order of attacks.
type Arena struct {
	cards   *Cards
	options Options
	dialect question.Dialect
	// stock returns the cards and the extras, or nil if they cannot be one set.
	stock func() *Cards
}

// An Answer is what one attack does. In JSON it is what "duelrules combat" prints.
type Answer struct {
	combat.Answer
}

// NewArena returns an arena whose questions may name some cards; nil means the samples.
func NewArena(cards *Cards, options Options) (*Arena, error) {
	if _, err := options.resolved(); err != nil {
		return nil, err
	}
	cards = orSamples(cards)
	dialect := cardDialect(cards)
	dialect.Words["fever"] = "fever"
	dialect.Words["surfaced"] = "surfaced"
	dialect.Changes = 2
	dialect.Numbers = []string{question.Wounds}
	return &Arena{cards, options, dialect, sync.OnceValue(cards.withExtras)}, nil
}

// The extras see to it that neither side loses for want of life or cards that a question did not give.
var (
	extraHero = Card{Name: "hero", Kind: HeroCard, Life: limit.Stat}
	extraCard = Card{Name: "a card", Kind: BeingCard, Health: 1}
)

func (c *Cards) withExtras() *Cards {
	if c.set.Find(extraHero.Name) != cardset.None || c.set.Find(extraCard.Name) != cardset.None {
		return nil
	}
	with, _ := c.With(extraHero, extraCard) // nil for a set that is full
	return with
}

// Ask returns what an attack does. One that the rules forbid is an answer that is not
// legal; an error is about a question that cannot be read or set up.
func (a *Arena) Ask(q combat.Question) (Answer, error) {
	if a.cards == nil {
		return Answer{}, question.ErrNoArena
	}
	answer, err := a.ask(q)
	if err == nil && q.TryOptions && !answer.BestFound {
		question.AddAlternatives(answerForm, &answer, a.alternatives(), func(options Options) (Answer, error) {
			other := *a
			other.options = options
			return other.ask(q)
		})
	}
	return answer, err
}

// alternatives returns those that can bear on an attack.
func (a *Arena) alternatives() []inquiry.Alternative[Options] {
	return inquiry.Alternatives(Rules(), a.options, append([]string{"unspent_energy_hurts"}, apartFromTurn...)...)
}

var answerForm = question.Form[Answer]{Common: func(a *Answer) *combat.Answer { return &a.Answer }, Unit: "life"}

func (a *Arena) ask(q combat.Question) (Answer, error) {
	newBout := func(how *unknown.Case) *bout {
		return &bout{Arena: a, Draft: question.NewDraft(q), cast: a.newCast(), how: how}
	}
	if a.dialect.HasRows(q) {
		return newBout(new(unknown.Case)).answerRows()
	}
	return answerForm.OverCases(func(how *unknown.Case) (Answer, error) {
		b := newBout(how)
		if err := b.setUp(b.placeFighters); err != nil {
			return Answer{}, err
		}
		return b.answer()
	})
}

// Roster returns those of the named cards that can fight, as a grid's attackers and
// targets. With no names it takes all the arena's cards. An unknown name is an error.
func (a *Arena) Roster(names ...string) (attackers, targets []string, err error) {
	cards := orSamples(a.cards)
	attackers, err = question.Roster(cards.set.Index, names, func(card cardset.ID) bool {
		return cards.defs[card].being
	})
	return attackers, slices.Clone(attackers), err
}

// Grid returns every attacker against every target, for up to 250,000 pairs.
func (a *Arena) Grid(attackers, targets []string) (combat.Grid, error) {
	return question.Grid(a.Ask, attackers, targets, legend)
}

const attacking, defending = question.Attacking, question.Defending

func (a *Arena) newCast() question.Cast[Card] {
	return question.Cast[Card]{Name: func(c *Card) *string { return &c.Name }, Set: a.cards.set, IsStock: a.isStock}
}

func (a *Arena) isStock(card Card) bool {
	stock := a.stock()
	if stock == nil {
		return false
	}
	d := &stock.defs[stock.set.Find(card.Name)]
	return card.Kind != "" && card.Kind == d.Kind && len(card.Keywords) == len(d.Keywords)
}

// A bout is a question set up on the board. A lone attacker and its target are each in place 1.
type bout struct {
	*Arena
	question.Draft
	cast  question.Cast[Card]
	at    Position
	first [2]question.Creature // the attacker and the target
	game  *Game
	// how is the case of chance in which the next attack is played.
	how *unknown.Case
}

func (b *bout) setUp(placeAll func() error) error {
	life, badLife := question.Life(b.Question, limit.Stat, limit.Stat)
	ownLife, badOwnLife := question.OwnLife(b.Question, limit.Stat, limit.Stat)
	turn, badTurn := question.Turn(b.Question, 3, limit.Sum)
	if err := mistake.First(question.CheckCrowd(b.Beside), badLife, badOwnLife, badTurn); err != nil {
		return err
	}
	if err := placeAll(); err != nil {
		return err
	}
	hero := b.cast.Add(extraHero)
	deck := slices.Repeat([]string{b.cast.Add(extraCard)}, 10)
	for _, side := range [...]*Side{&b.at.North, &b.at.South} {
		side.Hero = hero
		side.Deck = deck
	}
	b.at.Turn = turn
	b.at.North.Life = core.Given(ownLife)
	b.at.South.Life = core.Given(life)
	cards, err := b.castCards()
	if err != nil {
		return err
	}
	b.game, err = Load(cards, b.options, b.at)
	if err != nil {
		return mistake.Cause(err)
	}
	if cards.scripts.Rolls {
		b.game.ref.Unknown.OpenRolls(b.game.ref.Names, b.how)
	}
	return nil
}

// castCards returns a set that has the question's cards.
func (b *bout) castCards() (*Cards, error) {
	if b.cast.StockServes() {
		return b.stock(), nil
	}
	cards, err := newCards(b.cards.deeds, cardfile.ListOf(b.cast.All()...))
	if err != nil {
		return nil, err
	}
	b.cast.Alias(cards.scripts.Alias, cards.set.Index)
	return cards, nil
}

func (b *bout) placeFighters() error {
	b.cast.Apart = true
	errs := []error{b.place(attacking, "attacker", b.Attacker)}
	if b.Target != "" {
		errs = append(errs, b.place(defending, "target", b.Target))
	}
	for _, text := range b.Beside {
		errs = append(errs, b.place(defending, "bystander", text))
	}
	return mistake.First(errs...)
}

func (b *bout) place(p core.Player, role, text string) error {
	c, card, err := b.contender(role, text, role == "bystander")
	if err != nil {
		return err
	}
	if len(b.at.Side(p).Board) == 0 {
		b.first[p] = c
	}
	b.put(p, b.cast.Add(card), c)
	return nil
}

// put adds a creature to a board, under the name that it plays with.
func (b *bout) put(p core.Player, name string, c question.Creature) {
	side := b.at.Side(p)
	side.Board = append(side.Board, Permanent{
		Card:         name,
		Fever:        c.Has("fever"),
		Surfaced:     c.Has("surfaced"),
		Damage:       c.Numbers[question.Wounds],
		AttackChange: c.Changes[0],
		HealthChange: c.Changes[1],
	})
	b.Sample = b.Sample || c.Sample
}

func (a *Arena) contender(role, text string, mayBeAura bool) (c question.Creature, card Card, err error) {
	c, err = a.dialect.Read(role, text)
	if err != nil {
		return c, card, err
	}
	if c.Name == "" {
		card.Name = role
		card.Attack, card.Health, err = a.dialect.Body(role, text, c)
	} else {
		card = a.cards.set.Card(c.Card)
		standsBy := mayBeAura && card.Kind == AuraCard
		if !card.Kind.isBeing() && !standsBy {
			err = fmt.Errorf("%s: the %s %s is no being", role, card.Kind, card.Name)
		}
	}
	card.Keywords = question.WithWords(card.Keywords, c, fightingKeywords)
	return c, card, err
}

func (b *bout) answer() (Answer, error) {
	action := b.game.action(move{verb: attack}, target{})
	if b.Target != "" {
		action.target.zone = enemyBoard
	}
	if refusal := b.game.check(attacking, action).Refusal(); refusal != nil {
		b.Forbid(refusal)
		b.noteHealth()
		return Answer{b.Answer}, nil
	}
	before := b.game.Clone()
	b.game.ref.Log = &referee.Log{Listener: b.hear} // an answer needs no changes
	if err := b.game.Apply(attacking, action); err != nil {
		return Answer{}, err
	}
	if outcome := b.game.Outcome(); outcome.Result == core.Aborted {
		return Answer{}, question.Aborted(outcome)
	}
	b.Legal = true
	b.Settle(b.game.players[defending].life <= 0)
	b.AttackerIsOut = b.game.Life(attacking) <= 0 && question.HasOwnLife(b.Question)
	b.noteHealth()
	b.explain(before)
	return Answer{b.Answer}, nil
}

func (b *bout) hear(e core.Event) {
	switch e.Kind {
	case "afterlife", "doom":
	case "damage":
		b.HearDamage(e)
	case "heal":
		b.HearLife(e, "regains")
	case "destroy":
		b.Fallen[e.Player] = append(b.Fallen[e.Player], e.Card)
		if b.isFighter(e.Player, e.Card) {
			b.Falls[e.Player] = true
		}
		b.Hear(e)
	default:
		b.Hear(e)
	}
}

// isFighter reports whether one of p's cards is the attacker or the target. Each
// card of the question has a name of its own.
func (b *bout) isFighter(p core.Player, name string) bool {
	board := b.at.Side(p).Board
	return (p == attacking || b.Target != "") && len(board) > 0 && name == board[0].Card
}

func (b *bout) noteHealth() {
	b.AttackerHealth = b.healthLeft(attacking)
	if b.Target != "" {
		b.TargetHealth = b.healthLeft(defending)
	}
}

func (b *bout) healthLeft(p core.Player) core.Optional {
	for _, c := range b.game.players[p].board() {
		if !b.Falls[p] && b.isFighter(p, b.game.def(c.card).Name) {
			return core.Given(int(c.healthLeft()))
		}
	}
	return core.Given(0)
}
