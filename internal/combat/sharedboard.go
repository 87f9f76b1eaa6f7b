package combat

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/sharedboard"
)

type boardArena struct {
	dialect
	cards   *sharedboard.Cards
	options sharedboard.Options
}

// Sharedboard returns that game's arena.
func Sharedboard(cards *sharedboard.Cards, options sharedboard.Options, names *Names) Arena {
	return &boardArena{cards: cards, options: options, dialect: dialect{
		Names: names, stats: [2]string{"attack", "health"}, form: "3/2,aerial",
		words: map[string]string{"guard": "guard", "aerial": "aerial", "burrow": "burrow", "fever": "fever"},
	}}
}

// A boardFight is a question set up on the board. The attacker and the target
// are each in place 1.
type boardFight struct {
	*boardArena
	Question
	cast   cast[sharedboard.Card]
	sides  [2]sharedboard.Side
	first  [2]creature // the attacker and the target
	sample bool
}

func (b *boardArena) setUp(q Question) (*boardFight, *sharedboard.Game, error) {
	if err := checkCrowd(q.Beside); err != nil {
		return nil, nil, err
	}
	f := &boardFight{boardArena: b, Question: q}
	f.cast = cast[sharedboard.Card]{name: func(c *sharedboard.Card) *string { return &c.Name }, apart: true}
	life := q.Life.Or(limit.Stat)
	errs := []error{mistake.Range("--life", life, 1, limit.Stat), f.place(attacking, "attacker", q.Attacker)}
	if q.Target != "" {
		errs = append(errs, f.place(defending, "target", q.Target))
	}
	for _, text := range q.Beside {
		errs = append(errs, f.place(defending, "bystander", text))
	}
	// Neither side is to lose for want of life or cards that the question did not give.
	hero, filler := f.cast.add(sharedboard.Card{Name: "hero", Kind: sharedboard.HeroCard, Life: limit.Stat}), f.cast.add(sharedboard.Card{Name: "a card", Health: 1})
	for p := range f.sides {
		f.sides[p].Hero, f.sides[p].Deck = hero, slices.Repeat([]string{filler}, 10)
	}
	f.sides[defending].Life = core.Given(life)
	set, err := sharedboard.NewCards(f.cast.cards...)
	if err := mistake.First(append(errs, err)...); err != nil {
		return nil, nil, err
	}
	game, err := sharedboard.Load(set, b.options, sharedboard.Position{Turn: 3, North: f.sides[attacking], South: f.sides[defending]})
	_, err = mistake.Split(err)
	return f, game, err
}

func (f *boardFight) place(p core.Player, role, text string) error {
	c, err := f.read(role, text)
	if err != nil {
		return err
	}
	card := sharedboard.Card{Name: role}
	if c.name == "" {
		card.Attack, card.Health, err = f.body(role, text, c)
	} else if card, _ = f.cards.Find(c.name); card.Health == 0 && (role != "bystander" || card.Kind != sharedboard.AuraCard) { // read has found it
		err = fmt.Errorf("%s: the %s %s is no being", role, card.Kind, card.Name)
	}
	card.Keywords = withWords(card.Keywords, c, sharedboard.Guard, sharedboard.Aerial, sharedboard.Burrow)
	side := &f.sides[p]
	if f.sample = f.sample || f.isSample(c); len(side.Board) == 0 {
		f.first[p] = c
	}
	side.Board = append(side.Board, sharedboard.Permanent{Card: f.cast.add(card), Fever: c.has("fever")})
	return err
}

// Ask implements Arena.
func (b *boardArena) Ask(q Question) (Answer, error) {
	f, game, err := b.setUp(q)
	if err != nil {
		return Answer{}, err
	}
	text := "attack 1 directly"
	if q.Target != "" {
		text = "attack 1 at 1"
	}
	attack, err := game.ParseAction(text)
	if err != nil {
		return Answer{}, err
	}
	a, before := Answer{Attacker: q.Attacker, Target: q.Target, Sample: f.sample}, game.View(attacking)
	var t tally
	game.Listen(func(e core.Event) {
		a.hear(q, e)
		t.count(e, e.Kind == "destroy" && e.Card == f.sides[e.Player].Board[0].Card && (e.Player == attacking || q.Target != ""))
	})
	var refusal *core.Refusal
	switch err := game.Apply(attacking, attack); {
	case errors.As(err, &refusal):
		a.forbid(refusal)
	case err != nil:
		return a, err
	case game.Outcome().Result == core.Aborted:
		return a, aborted(game.Outcome())
	default:
		a.Legal, a.Result = true, t.result(game.Position().South.Life.Or(1) <= 0)
	}
	after := game.View(attacking)
	if a.AttackerHealth = f.healthLeft(attacking, after.North, t.falls); q.Target != "" {
		a.TargetHealth = f.healthLeft(defending, after.South, t.falls)
	}
	if a.Legal {
		f.explain(&a, before)
	}
	return a, nil
}

func (f *boardFight) healthLeft(p core.Player, side sharedboard.SeenSide, falls [2]bool) *int {
	left := 0
	for place, c := range side.Board {
		if !falls[p] && c.Card == f.sides[p].Board[0].Card {
			left = side.Current[place].Health
		}
	}
	return &left
}

func (f *boardFight) explain(a *Answer, before sharedboard.View) {
	ours := before.North.Current[0]
	verdict := f.first[attacking].title(ours.Attack, ours.Health)
	if f.Target == "" {
		a.Cell = fmt.Sprintf("deals %d", *a.TargetOwnerDamage)
		a.conclude(f.Question, "life", fmt.Sprintf("%s attacks the player, who takes %d%s", verdict, *a.TargetOwnerDamage, explainKeywords(a, before, false)))
		return
	}
	theirs := before.South.Current[0]
	verdict += fmt.Sprintf(" attacks %s: %s, and %s", f.first[defending].title(theirs.Attack, theirs.Health),
		fate("the target", *a.TargetFalls, *a.TargetHealth), fate("the attacker", *a.AttackerFalls, *a.AttackerHealth))
	if f.options.NoStrikeBack {
		verdict += ", as nothing strikes back"
	}
	if *a.AttackerOwnerDamage+*a.TargetOwnerDamage > 0 {
		verdict += fmt.Sprintf("; triggers cost the attacker's player %d and the target's %d", *a.AttackerOwnerDamage, *a.TargetOwnerDamage)
	}
	a.Cell = map[[2]bool]string{{true, true}: "both fall", {true, false}: "loses", {false, true}: "wins", {false, false}: "both stand"}[[2]bool{*a.AttackerFalls, *a.TargetFalls}]
	a.conclude(f.Question, "life", verdict+explainKeywords(a, before, true))
}

// explainKeywords cites the rulings that have let a legal attack through, and
// returns the end of its verdict.
func explainKeywords(a *Answer, before sharedboard.View, onBeing bool) string {
	var remarks []string
	remark := func(rule core.RuleID, text string) {
		if a.cite(rule); !slices.Contains(remarks, text) {
			remarks = append(remarks, text)
		}
	}
	aerial := slices.Contains(before.North.Current[0].Keywords, sharedboard.Aerial)
	for place, enemy := range before.South.Current {
		has := func(k sharedboard.Keyword) bool { return slices.Contains(enemy.Keywords, k) }
		switch isTarget := onBeing && place == 0; {
		case isTarget && has(sharedboard.Aerial):
			remark("BOARD-R13", "Aerial reaches Aerial")
		case isTarget || !has(sharedboard.Guard):
		case has(sharedboard.Burrow):
			remark("BOARD-R14", "a Guard with Burrow binds nobody yet")
		case has(sharedboard.Aerial) != aerial:
			remark("BOARD-R13", "a Guard binds only if both or neither are Aerial")
		default:
			remark("BOARD-R12", "the target is itself a Guard")
		}
	}
	if len(remarks) == 0 {
		return ""
	}
	return " (" + strings.Join(remarks, "; ") + ")"
}

// Roster implements Arena.
func (b *boardArena) Roster(names []string) (attackers, targets []string) {
	for _, name := range names {
		if card, err := b.cards.Find(name); err == nil && card.Health > 0 {
			attackers = append(attackers, name)
		}
	}
	return attackers, attackers
}

// Legend implements Arena.
func (b *boardArena) Legend() string {
	return "wins: only the target falls. loses: only the attacker falls. Fights and keywords rest on rulings, which are not official (BOARD-R11 to R14)."
}
