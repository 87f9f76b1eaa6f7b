package shardbound

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/vocabulary"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
)

// An Arena answers what an attack does, with one set of cards and options. It sets
// the creatures up in a duel and plays the attack there. It is safe for concurrent use.
//
// A creature is a card's name, POWER/GUARD, or POWER where Guard plays no part; and
// then any of attack, defense, facedown, the keywords, and changes of Power
// such as +500.
//
// Given rows, it answers with the best order of attacks. A set creature may be just facedown, or "?".
// [Answer.Guards] then says how high its Guard may be, and the odds are over the arena's creatures.
type Arena struct {
	cards   *Cards
	options Options
	dialect question.Dialect
	wall    wall
}

// An Answer is what one attack does. In JSON it is what "duelrules combat" prints.
type Answer struct {
	combat.Answer
	// PowerToWin is the least Power that would fell the target and survive.
	PowerToWin core.Optional `json:"power_to_win,omitzero"`
	// Ranges are the results against a set creature whose Guard was not given. The
	// rules put no bound on Guard, so WorstLoss is the attacker's owner's loss against
	// the highest among your cards or, if you have no creature, among the samples.
	Ranges    []Preview     `json:"ranges,omitempty"`
	WorstLoss core.Optional `json:"worst_loss,omitzero"`
	// Guards are for an order whose result depends on set creatures whose Guard was not given.
	// It wins, or deals the most damage, if none has more than this.
	Guards []GuardLimit `json:"guards,omitempty"`
}

// A GuardLimit is the highest printed Guard that a set creature may have.
type GuardLimit struct {
	// Place counts from 1.
	Place    int `json:"place"`
	MaxGuard int `json:"max_guard"`
}

// NewArena returns an arena whose questions may name some cards; nil means the samples.
func NewArena(cards *Cards, options Options) (*Arena, error) {
	if _, err := options.resolved(); err != nil {
		return nil, err
	}
	cards = orSamples(cards)
	dialect := cardDialect(cards)
	dialect.Form = "1700/1000,+500,piercing"
	dialect.Changes = 1
	maps.Copy(dialect.Words, map[string]string{
		"attack": "attack", "defense": "defense", "defence": "defense", "def": "defense",
		"facedown": "face-down", "face-down": "face-down", "set": "face-down",
	})
	return &Arena{cards, options, dialect, cards.highestGuard()}, nil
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
	return inquiry.Alternatives(Rules(), a.options,
		"one_sacrifice_level", "two_sacrifices_level", "summon_in_build_only", "summon_in_defense", "several_traps",
		"traps_first", "core_below_zero")
}

var answerForm = question.Form[Answer]{
	Common: func(a *Answer) *combat.Answer { return &a.Answer },
	Unit:   "Core",
	Forget: func(a *Answer, other Answer) {
		if a.PowerToWin != other.PowerToWin {
			a.PowerToWin = core.Optional{}
		}
	},
}

func (a *Arena) ask(q combat.Question) (Answer, error) {
	if a.dialect.HasRows(q) {
		return a.askRows(q)
	}
	var fields [2][]contender
	answer, err := answerForm.OverCases(func(how *unknown.Case) (_ Answer, err error) {
		b := &bout{Arena: a, Draft: question.NewDraft(q), how: how}
		if fields, err = b.readFighters(); err == nil {
			err = b.setUp(fields, startingCore)
		}
		if err != nil {
			return Answer{}, err
		}
		return b.answer()
	})
	if err == nil && q.Target != "" && fields[defending][0].isUnknown() {
		a.weighSetCreatures(&answer.Answer, fields, isLoneAttackOrAnswer)
	}
	return answer, err
}

// Roster returns those of the named cards that can fight, as a grid's attackers and
// targets. With no names it takes all the arena's cards. An unknown name is an error.
func (a *Arena) Roster(names ...string) (attackers, targets []string, err error) {
	cards := orSamples(a.cards)
	attackers, err = question.Roster(cards.set.Index, names, func(card cardset.ID) bool {
		return cards.defs[card].Kind.isCreature()
	})
	for _, name := range attackers {
		targets = append(targets, name+",attack", name+",defense")
	}
	return attackers, targets, err
}

// Grid returns every attacker against every target, for up to 250,000 pairs.
func (a *Arena) Grid(attackers, targets []string) (combat.Grid, error) {
	return question.Grid(a.Ask, attackers, targets, legend)
}

var allKeywords = vocabulary.Words(keywordWords, nil)

// A contender is a creature of a question, ready for the field.
type contender struct {
	question.Creature
	card   Card
	stance Stance
}

func (c contender) hasGuard() bool { return c.Name != "" || len(c.Stats) == 2 }

func (a *Arena) contender(role, text string) (c contender, err error) {
	rest, isUnknown := strings.CutPrefix(spelling.Tidy(text), cardset.StandInName)
	if isUnknown && a.cards.set.Find(text) == cardset.None {
		text = "facedown" + rest
	}
	c.Creature, err = a.dialect.Read(role, text)
	if err != nil {
		return c, err
	}
	var stats [2]int
	copy(stats[:], c.Stats)
	c.card = Card{Name: role, Power: stats[0], Guard: stats[1]}
	if c.Name != "" {
		card := a.cards.set.Card(c.Card)
		if !card.Kind.isCreature() {
			return c, fmt.Errorf("%s: %s is a %s, not a creature", role, card.Name, card.Kind)
		}
		c.card = card
		if card.Kind == FusionCard { // so that it can be set, and needs no materials
			c.card.Kind, c.card.Recipe = CreatureCard, nil
		}
	}
	c.card.Keywords = question.WithWords(c.card.Keywords, c.Creature, allKeywords)
	if err := c.takeStance(role == "target", a.dialect.Form); err != nil {
		return c, fmt.Errorf("%s %s: %w", role, spelling.Quote(text), err)
	}
	return c, nil
}

func (c *contender) takeStance(isTarget bool, form string) error {
	var given []Stance
	for _, stance := range [...]Stance{AttackPosition, DefensePosition, FaceDown} {
		if c.Has(stance.String()) {
			given = append(given, stance)
			c.stance = stance
		}
	}
	switch {
	case len(given) > 1:
		return fmt.Errorf("a creature has one position; give %v or %v", given[0], given[1])
	case isTarget && c.stance == DefensePosition && !c.hasGuard():
		return fmt.Errorf("a face-up defender needs its Guard; give POWER/GUARD, as in %d/2000,defense", c.card.Power)
	case c.Name == "" && len(c.Stats) == 0 && c.stance == AttackPosition:
		return fmt.Errorf("give a card's name or stats first, as in %s", form)
	}
	return nil
}

const attacking, defending = question.Attacking, question.Defending

func (a *Arena) newCast() question.Cast[Card] {
	return question.Cast[Card]{Name: func(c *Card) *string { return &c.Name }, Set: a.cards.set, IsStock: a.isStock}
}

func (a *Arena) isStock(card Card) bool {
	d := &a.cards.defs[a.cards.set.Find(card.Name)]
	return d.summoned && d.script.IsIdle(ability.Summoned) && card.Kind == d.Kind && len(card.Keywords) == len(d.Keywords)
}

// A bout is a question set up on the field. A lone attacker and its target are each in place 1.
type bout struct {
	*Arena
	question.Draft
	attacker, target contender
	cast             question.Cast[Card]
	at               Position
	game             *Game
	// fought has the attacker and the target as they were compared, if they were.
	fought []Fighter
	// isPlain says that no effect can bear on the attack.
	isPlain bool
	// hidesSet has a stand-in for each set creature that is not given, in a set with all the arena's cards.
	hidesSet bool
	// how is the case of chance in which the next attack is played.
	how *unknown.Case
}

// setUp takes each side's creatures by place, and the defender's Core if the question has none.
func (b *bout) setUp(fields [2][]contender, usualCore int) error {
	life, badLife := question.Life(b.Question, usualCore, limit.Sum)
	ownLife, badOwnLife := question.OwnLife(b.Question, limit.Sum, limit.Sum)
	turn, badTurn := question.Turn(b.Question, 3, limit.Sum)
	if err := mistake.First(badLife, badOwnLife, badTurn); err != nil {
		return err
	}
	b.cast = b.newCast()
	b.at = Position{Turn: turn, Phase: BattlePhase}
	b.at.North.Core = core.Given(ownLife)
	b.at.South.Core = core.Given(life)
	b.place(attacking, fields[attacking])
	b.place(defending, fields[defending])
	if !b.cast.StockServes() { // no Binder is to lose for want of cards that the question did not give
		deck := slices.Repeat([]string{b.cast.Add(Card{Name: "a card"})}, 10)
		b.at.North.Deck, b.at.South.Deck = deck, deck
	}
	cards, err := b.castCards()
	if err != nil {
		return err
	}
	b.game, err = loadAny(cards, b.options, b.at, b.hidesSet)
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
	list := cardfile.ListOf(b.cast.All()...)
	if b.hidesSet {
		list = b.cards.set.After(list)
	}
	cards, err := newCards(b.cards.deeds, list)
	if err != nil {
		return nil, err
	}
	b.cast.Alias(cards.scripts.Alias, cards.set.Index)
	return cards, nil
}

// readFighters returns the fields of a question about one attack.
func (b *bout) readFighters() (fields [2][]contender, err error) {
	read := func(p core.Player, role, text string) contender {
		c, badText := b.contender(role, text)
		fields[p] = append(fields[p], c)
		err = mistake.First(err, badText)
		return c
	}
	if err := question.CheckCrowd(b.Beside); err != nil {
		return fields, err
	}
	b.attacker = read(attacking, "attacker", b.Attacker)
	if b.Target != "" {
		b.target = read(defending, "target", b.Target)
	}
	for _, text := range b.Beside {
		read(defending, "bystander", text)
	}
	return fields, err
}

// place fills a field. A contender without a card is an empty place.
func (b *bout) place(p core.Player, field []contender) {
	cards := make([]Card, len(field))
	for i, c := range field {
		cards[i] = c.card
	}
	side := b.at.Side(p)
	side.Field = make([]Creature, len(field))
	for i, c := range field {
		if b.hidesSet && p == defending && c.isUnknown() {
			side.Field[i] = Creature{Card: cardset.StandInName, Stance: FaceDown}
		} else if c.card.Name != "" {
			side.Field[i] = Creature{Card: b.cast.AddInRow(cards, i), Stance: c.stance, PowerChange: c.Changes[0]}
			b.Sample = b.Sample || c.Sample
		}
	}
}

// fighter returns the attacker or the target as combat sees it.
func (b *bout) fighter(p core.Player) Fighter { return b.game.fighter(&b.game.binders[p].field[0]) }

func (b *bout) answer() (Answer, error) {
	action := b.game.action(move{verb: attack}, target{})
	if b.Target != "" {
		action.target.zone = enemyField
	}
	if refusal := b.game.check(attacking, action).Refusal(); refusal != nil {
		b.Forbid(refusal)
		return Answer{Answer: b.Answer}, nil
	}
	b.Legal = true
	b.isPlain = b.game.fightsPlainly()
	if b.Target != "" && b.target.isUnknown() {
		return b.explainRanges(b.fighter(attacking)), nil
	}
	judge := orderJudge{start: b.game}
	if !b.isPlain {
		judge.start = b.game.Clone()
	}
	b.game.ref.Log = &referee.Log{Listener: b.hear} // an answer needs no changes
	if err := b.game.Apply(attacking, action); err != nil {
		return Answer{}, err
	}
	if err := b.answerQuestions(judge); err != nil {
		return Answer{}, err
	}
	b.Settle(b.game.Outcome().Result == core.NorthWins)
	b.AttackerIsOut = b.game.Life(attacking) == 0 && question.HasOwnLife(b.Question)
	if b.fought == nil {
		return b.explainNoFight(), nil
	}
	return b.explainFight(b.fought[attacking], b.fought[defending]), nil
}

// answerQuestions has each Binder give their best answer to each effect that asks.
func (b *bout) answerQuestions(judge orderJudge) error {
	for g := b.game; g.pending.size > 0; {
		p, answer := g.ToAct(), judge.bestAnswer(g)
		b.noteAnswer(p, answer)
		if err := g.Apply(p, answer); err != nil {
			return err
		}
	}
	if outcome := b.game.Outcome(); outcome.Result == core.Aborted {
		return question.Aborted(outcome)
	}
	return nil
}

func (b *bout) noteAnswer(p core.Player, a Action) {
	b.Add("SHARD-R36", fmt.Sprintf("An effect asks %v, whose best answer is %q", p, a))
}

func (b *bout) hear(e core.Event) {
	switch e.Kind {
	case "damage":
		b.HearDamage(e)
	case "heal":
		b.HearLife(e, "gains")
	case "compare":
		b.fought = []Fighter{b.fighter(attacking), b.fighter(defending)}
		b.Hear(e)
	case "destroy":
		b.Fallen[e.Player] = append(b.Fallen[e.Player], e.Card)
		field := b.at.Side(e.Player).Field
		if len(field) > 0 && field[0].Card == e.Card && !b.game.binders[e.Player].occupied.Has(0) {
			b.Falls[e.Player] = true
		}
		b.Hear(e)
	default:
		b.Hear(e)
	}
}
