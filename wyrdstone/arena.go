package wyrdstone

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// An Arena answers what an attack does, with one set of cards and options. It sets
// the creatures up in a battle and plays the attack there. It is safe for concurrent use.
//
// A creature is a card's name or ATTACK/HEALTH, and then any of stunned, the keywords, a
// boost such as +2, and wounds=N. A row has a place for each lane.
//
// A question with a turn needs no attacker. Each mage then has 60 health unless it says
// otherwise, and the battle is played on to its [Answer.Ending].
type Arena struct {
	cards   *Cards
	options Options
	dialect question.Dialect
}

// An Answer is what one attack phase does. In JSON it is what "duelrules combat" prints.
type Answer struct {
	combat.Answer
	Strikes []Preview `json:"strikes,omitzero"`
	// StrikesToKill is the number that one attacker needs in all, traits aside.
	StrikesToKill core.Optional `json:"strikes_to_kill,omitzero"`
	// Ending is for a question with a turn, unless chance decides it.
	Ending Ending `json:"ending,omitzero"`
}

// An Ending is how a battle ends if both mages only pass, while their creatures and the Wrath strike.
type Ending struct {
	Outcome core.Outcome `json:"outcome"`
	Turn    int          `json:"turn"`
	// NorthHealth is what the attacking mage has left, and SouthHealth the defending one.
	NorthHealth int `json:"north_health"`
	SouthHealth int `json:"south_health"`
}

// NewArena returns an arena whose questions may name some cards; nil means the samples.
func NewArena(cards *Cards, options Options) (*Arena, error) {
	if _, err := options.resolved(); err != nil {
		return nil, err
	}
	cards = orSamples(cards)
	dialect := cardDialect(cards)
	dialect.Words["stunned"] = "stunned"
	dialect.Changes = 1
	dialect.Numbers = []string{question.Wounds}
	return &Arena{cards, options, dialect}, nil
}

// Ask returns what an attack phase does. One without a strike is an answer that is
// not legal; an error is about a question that cannot be read or set up.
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
	return inquiry.Alternatives(Rules(), a.options, "belt_size")
}

var answerForm = question.Form[Answer]{
	Common: func(a *Answer) *combat.Answer { return &a.Answer },
	Unit:   "health",
	Ending: func(a Answer) string { return a.Ending.winner() },
	Forget: func(a *Answer, other Answer) {
		if !reflect.DeepEqual(a.Strikes, other.Strikes) || a.StrikesToKill != other.StrikesToKill {
			a.Strikes, a.StrikesToKill = nil, core.Optional{}
		}
		if a.Ending != other.Ending {
			a.Ending = Ending{}
		}
	},
}

func (a *Arena) ask(q combat.Question) (Answer, error) {
	return answerForm.OverCases(func(how *unknown.Case) (Answer, error) {
		b := &bout{Arena: a, Draft: question.NewDraft(q), how: how}
		_, b.playsOn = q.Turn.Get()
		if b.playsOn {
			b.Life = core.Given(q.Life.Or(startingHealth))
			b.OwnLife = core.Given(q.OwnLife.Or(startingHealth))
		}
		if err := b.setUp(); err != nil {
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
		return cards.defs[card].creature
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
	d := &a.cards.defs[a.cards.set.Find(card.Name)]
	return d.creature && card.Kind == d.Kind && len(card.Keywords) == len(d.Keywords)
}

// A bout is a question set up in the lanes.
type bout struct {
	*Arena
	question.Draft
	cast    question.Cast[Card]
	at      Position
	titles  [2][]string // of each side's creatures, by lane
	rows    bool        // as opposed to one attacker and its target
	lanes   [2]int      // of each side's creature that began in the first
	game    *Game
	playsOn bool // after the attacks, to the end of the battle
	// how is the case of chance in which it is played.
	how *unknown.Case
}

func (b *bout) setUp() error {
	attackers := b.dialect.SplitRow(b.Attacker)
	targets := b.dialect.SplitRow(b.Target)
	if strings.Join(attackers, "") == "" && !b.playsOn {
		return b.dialect.NoAttacker(b.Question)
	}
	life, badLife := question.Life(b.Question, limit.Sum, limit.Sum)
	ownLife, badOwnLife := question.OwnLife(b.Question, limit.Sum/2, limit.Sum)
	turn, badTurn := question.Turn(b.Question, 1, lastTurn)
	tooMany := question.CheckCrowd(attackers, targets, b.Beside)
	if err := mistake.First(tooMany, badLife, badOwnLife, badTurn); err != nil {
		return err
	}
	b.cast = b.newCast()
	b.at.Turn = turn
	b.at.North.Health = core.Given(ownLife)
	b.at.South.Health = core.Given(life)
	b.rows = len(attackers) > 1 || len(targets) > 1 || strings.Join(attackers, "") == ""
	if len(b.Beside) > 0 { // in lanes that no attacker faces
		gap := make([]string, max(0, len(attackers)-len(targets)))
		targets = slices.Concat(targets, gap, b.Beside)
	}
	if err := b.fill(attacking, "attacker", attackers); err != nil {
		return err
	}
	if err := b.fill(defending, "target", targets); err != nil {
		return err
	}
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
		return b.cards, nil
	}
	cards, err := newCards(b.cards.deeds, cardfile.ListOf(b.cast.All()...))
	if err != nil {
		return nil, err
	}
	b.cast.Alias(cards.scripts.Alias, cards.set.Index)
	return cards, nil
}

func (b *bout) fill(p core.Player, role string, texts []string) error {
	lanes := make([]Creature, len(texts))
	b.at.Side(p).Lanes = lanes
	b.titles[p] = make([]string, len(texts))
	cards := make([]Card, len(texts))
	for lane, text := range texts {
		if text == "" {
			continue
		}
		c, card, err := b.contender(role, text)
		if err != nil {
			return err
		}
		b.titles[p][lane] = c.Title(max(0, card.Attack+c.Changes[0]), card.Health-c.Numbers[question.Wounds])
		if c.Name == "" && b.rows {
			card.Name = c.Title(card.Attack, card.Health)
		}
		cards[lane] = card
		lanes[lane] = Creature{Wounds: c.Numbers[question.Wounds], AttackChange: c.Changes[0]}
		if c.Has("stunned") {
			lanes[lane].Effects = []Temporary{{Kind: Stun, Turns: 1}}
		}
		b.Sample = b.Sample || c.Sample
	}
	for lane, text := range texts {
		if text != "" {
			lanes[lane].Card = b.cast.AddInRow(cards, lane)
		}
	}
	return nil
}

var allKeywords = vocabulary.Words(keywordWords, nil)

func (a *Arena) contender(role, text string) (c question.Creature, card Card, err error) {
	c, err = a.dialect.Read(role, text)
	if err != nil {
		return c, card, err
	}
	if c.Name == "" {
		card.Name = role
		card.Attack, card.Health, err = a.dialect.Body(role, text, c)
	} else {
		card = a.cards.set.Card(c.Card)
		if !card.Kind.isCreature() {
			err = fmt.Errorf("%s: the %s %s is no creature", role, card.Kind, card.Name)
		}
	}
	card.Keywords = question.WithWords(card.Keywords, c, allKeywords)
	return c, card, err
}

func (b *bout) answer() (Answer, error) {
	var before *Game
	if b.playsOn {
		before = b.game.Clone()
	}
	strikes := []Preview{}
	b.game.strikes = &strikes                       // which also ends the turn after its attacks
	b.game.ref.Log = &referee.Log{Listener: b.hear} // an answer needs no changes
	if err := b.game.Apply(attacking, b.game.action(move{verb: pass}, target{})); err != nil {
		return Answer{}, err
	}
	if outcome := b.game.Outcome(); outcome.Result == core.Aborted {
		return Answer{}, question.Aborted(outcome)
	}
	lethal := b.game.mages[defending].health <= 0
	if !question.HasLife(b.Question) { // every strike has been played
		lethal = lethal || b.Damage[defending] >= startingHealth
	}
	b.Legal = len(strikes) > 0
	b.Settle(lethal)
	for i, s := range strikes {
		strikes[i].Attacker = b.cast.OwnName(s.Attacker)
		strikes[i].Target = b.cast.OwnName(s.Target)
	}
	verdict, toKill := b.explain(strikes)
	answer := Answer{Strikes: strikes, StrikesToKill: toKill}
	if b.playsOn && !b.game.ref.Over() {
		return b.playOn(before, verdict, answer)
	}
	if b.playsOn {
		answer.Ending = b.game.ending()
	}
	b.AttackerIsOut = b.game.Life(attacking) <= 0 && question.HasOwnLife(b.Question)
	b.Conclude(verdict, "health")
	answer.Answer = b.Answer
	return answer, nil
}

func (b *bout) hear(e core.Event) {
	switch e.Kind {
	case "pass", "doom":
	case "damage":
		b.HearDamage(e)
	case "heal":
		b.HearLife(e, "gains")
	case "move":
		if b.fighter(e.Player).card == cardset.None && !b.Falls[e.Player] {
			b.lanes[e.Player] = e.Target.Place - 1
		}
		b.Hear(e)
	case "death":
		b.Fallen[e.Player] = append(b.Fallen[e.Player], e.Card)
		if b.rows || e.Target.Place == b.lanes[e.Player]+1 {
			b.Falls[e.Player] = true
		}
		b.Hear(e)
	default:
		b.Hear(e)
	}
}

// fighter returns a side's creature of the first lane, wherever it has moved.
func (b *bout) fighter(p core.Player) *creature { return &b.game.mages[p].lanes[b.lanes[p]] }
