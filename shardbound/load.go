package shardbound

import (
	"cmp"
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Load builds a game at a position; nil cards mean the samples. A name that no card has
// may be a stat line, such as "1700/1000", which stands for a plain creature. An error names
// the field at fault, and wraps a *core.Refusal if a rule makes it impossible.
func Load(cards *Cards, options Options, at Position) (*Game, error) {
	return loadAny(cards, options, at, false)
}

// loadAny is Load for a position that may, if it is open, have cards that are not known.
func loadAny(cards *Cards, options Options, at Position, isOpen bool) (*Game, error) {
	g, err := load(cards, options, at, isOpen)
	if question.LacksStatLine(err) {
		return loadStatLines(orSamples(cards), options, at, isOpen)
	}
	return g, err
}

func load(cards *Cards, options Options, at Position, isOpen bool) (*Game, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	g := newGame(orSamples(cards), options)
	g.ref.DeckLeftOut = [...]bool{at.North.Deck == nil && at.Actions == 0, at.South.Deck == nil && at.Actions == 0}
	if isOpen {
		g.ref.Unknown.Expect()
	}
	err = mistake.First(
		g.loadTurn(&at),
		mistake.At(g.loadSide(&at, core.North), "north"),
		mistake.At(g.loadSide(&at, core.South), "south"),
	)
	if err != nil {
		return nil, mistake.At(err, "position")
	}
	if err := g.loadPending(at.Pending); err != nil {
		return nil, err
	}
	return g, nil
}

// loadTurn is the first step of loading a new game.
func (g *Game) loadTurn(at *Position) error {
	turn := cmp.Or(at.Turn, 1)
	g.turn = int32(turn)
	g.active = at.Active
	g.phase = at.Phase
	g.allowanceSpent = at.AllowanceSpent
	return mistake.First(
		mistake.Range("turn", turn, 1, limit.Sum),
		mistake.At(phaseNames.Check(at.Phase), "phase"),
		g.ref.Resume(at.Active, at.Outcome, at.Chance, at.Actions),
	)
}

// loadPending is the last step.
func (g *Game) loadPending(steps []Step) error {
	if err := g.loadSteps(steps); err != nil {
		return mistake.At(err, "position", "pending")
	}
	return nil
}

var mainKinds = []Kind{CreatureCard, SpellCard, TrapCard}

var (
	mainZone     = referee.Zone[Kind]{Rule: "SHARD-7.1", Name: "the hand or the main deck", Kinds: mainKinds, Hidden: true}
	fusionZone   = hiddenZone("SHARD-7.1", "the Fusion Deck", unknown.Reserve, FusionCard)
	dustZone     = referee.Zone[Kind]{Rule: "SHARD-8.1", Name: "the Dust", Kinds: kinds}
	fieldZone    = referee.Zone[Kind]{Rule: "SHARD-2.6", Name: "a creature's place", Kinds: creatureKinds}
	setZone      = hiddenZone("SHARD-2.6", "a creature's place", unknown.Creature, creatureKinds...)
	trapZone     = hiddenZone("SHARD-6.4", "a trap's place", unknown.Trap, TrapCard)
	materialZone = referee.Zone[Kind]{Rule: "SHARD-7.4", Name: "a Fusion's materials", Kinds: creatureKinds}
)

func hiddenZone(rule core.RuleID, name string, standIn unknown.Class, kinds ...Kind) referee.Zone[Kind] {
	return referee.Zone[Kind]{Rule: rule, Name: name, Kinds: kinds, Hidden: true, StandIn: standIn}
}

// away returns p's cards that are in none of p's zones.
func (at *Position) away(p core.Player) []string {
	cards := resolvingCards(at.Pending, p)
	for _, c := range at.Side(p.Opponent()).Field {
		if c.Borrowed && !c.Token {
			cards = append(cards, c.Card)
		}
	}
	return cards
}

func (g *Game) loadSide(at *Position, p core.Player) error {
	var room pileRoom
	cards, err := g.findPiles(&room, at.Side(p), at.away(p))
	if err != nil {
		return err
	}
	return g.loadBinder(p, at.Side(p), &cards)
}

// piles are a Binder's cards that are not in play on their side. The deck has its top card first.
type piles struct{ hand, deck, dust, fusions, gone, away []cardset.ID }

// pileRoom holds them without an allocation.
type pileRoom struct {
	hand, deck, dust, fusions [zones.PileCapacity]cardset.ID
}

func (g *Game) findPiles(room *pileRoom, from *Binder, away []string) (piles, error) {
	find := g.finder()
	cards := piles{
		hand:    find.Append(room.hand[:0], "hand", from.Hand, mainZone),
		deck:    find.Append(room.deck[:0], "deck", from.Deck, mainZone),
		dust:    find.Append(room.dust[:0], "dust", from.Dust, dustZone),
		fusions: find.Append(room.fusions[:0], "fusion_deck", from.FusionDeck, fusionZone),
		gone:    find.All("gone", from.Gone, dustZone),
	}
	for _, name := range away {
		cards.away = append(cards.away, g.ref.Names.Find(name)) // an unknown one is refused where it stands
	}
	return cards, find.Err()
}

// loadBinder takes the piles from cards, and the rest from the position.
func (g *Game) loadBinder(p core.Player, from *Binder, cards *piles) error {
	b := &g.binders[p]
	b.hand = zones.PileOf(cards.hand)
	b.deck = zones.DeckOf(cards.deck)
	b.dust = zones.PileOf(cards.dust)
	b.fusionDeck = zones.PileOf(cards.fusions)
	b.gone = zones.PileOf(cards.gone)
	return mistake.First(
		g.loadCore(b, from.Core.Or(startingCore)),
		mistake.At(g.loadField(p, from.Field), "field"),
		mistake.At(g.loadTraps(p, from.Traps), "traps"),
		g.abilities.LoadLasting(ability.PlayerRef(p), from.Lasting),
		g.abilities.LoadThisTurn(p, &from.ThisTurn),
		g.checkCardCount(b, cards),
	)
}

func (g *Game) loadCore(b *binder, amount int) error {
	switch {
	case amount < 0 && !g.options.CoreBelowZero:
		return referee.ImpossibleAt("core", "SHARD-R17", "Core stops at 0, so it cannot be %d", amount)
	case amount <= 0 && !g.ref.Over():
		return referee.ImpossibleAt("core", "SHARD-1.2", "a Binder with no Core has lost")
	}
	b.core = int32(amount)
	if g.options.CoreBelowZero {
		return mistake.Range("core", amount, -limit.Sum, limit.Sum)
	}
	return mistake.Range("core", amount, 0, limit.Sum)
}

func (g *Game) loadField(p core.Player, field []Creature) error {
	if len(field) > g.options.CreaturePlaces {
		return referee.Impossible("SHARD-R2", "a field has %d places, not %d", g.options.CreaturePlaces, len(field))
	}
	for place := range field {
		from := &field[place]
		if from.isEmpty() {
			continue
		}
		if err := g.loadCreature(p, uint8(place), from); err != nil {
			return mistake.At(err, place)
		}
	}
	return nil
}

// isEmpty reports whether an entry of a field says nothing at all.
func (c *Creature) isEmpty() bool {
	marked := c.Arrived || c.Attacked || c.Changed || c.marks() != 0 || len(c.Materials)+len(c.Lasting) > 0
	return c.Card == "" && c.Stance == AttackPosition && c.PowerChange == 0 && c.TurnChange == 0 && !marked
}

func (g *Game) loadCreature(p core.Player, place uint8, from *Creature) error {
	b, find := &g.binders[p], g.finder()
	zone := fieldZone
	if from.Stance == FaceDown {
		zone = setZone
	}
	card := find.One("card", from.Card, zone)
	var room materials
	materials := find.Append(room[:0], "materials", from.Materials, materialZone)
	g.serials++
	c := creature{
		serial:      g.serials,
		marks:       from.marks(),
		card:        card,
		stance:      from.Stance,
		arrived:     from.Arrived,
		attacked:    from.Attacked,
		changed:     from.Changed,
		powerChange: int32(from.PowerChange),
		turnChange:  int32(from.TurnChange),
	}
	copy(c.materials[:], materials)
	g.put(p, place, c)
	var impossible error
	switch d := g.def(card); {
	case d.Kind == FusionCard && c.stance == FaceDown:
		impossible = referee.Impossible("SHARD-R13", "a Fusion creature is never face-down")
	case c.marks.has(created|borrowed) && (c.stance == FaceDown || len(materials) > 0):
		impossible = referee.Impossible("SHARD-R35", "a token, or the opponent's card, is face-up and has no materials")
	case len(materials) > len(d.recipe):
		impossible = referee.Impossible("SHARD-R13", "%s cannot have %d materials", d.Name, len(materials))
	case slices.ContainsFunc(materials, func(m cardset.ID) bool { return b.claims(m) > b.dust.Count(m) }):
		impossible = referee.Impossible("SHARD-R23", "the materials of %s are not all in the Dust", d.Name)
	}
	return mistake.First(
		find.Err(),
		impossible,
		g.abilities.LoadLasting(b.field[place].ref(), from.Lasting),
		mistake.At(stanceNames.Check(from.Stance), "position"),
		mistake.Range("power_change", from.PowerChange, -limit.Sum, limit.Sum),
		mistake.Range("turn_change", from.TurnChange, -limit.Sum, limit.Sum),
	)
}

func (g *Game) loadTraps(p core.Player, traps []Trap) error {
	if len(traps) > trapPlaces {
		return referee.Impossible("SHARD-6.4", "the trap zone has %d places, not %d", trapPlaces, len(traps))
	}
	for place, from := range traps {
		if from == (Trap{}) {
			continue
		}
		find := g.finder()
		card := find.One("card", from.Card, trapZone)
		err := find.Err()
		if err == nil && from.Unarmed && p != g.active {
			err = referee.Impossible("SHARD-6.5", "a trap is armed in the opponent's turn")
		}
		if err != nil {
			return mistake.At(err, place)
		}
		g.putTrap(p, place, trap{card: card, unarmed: from.Unarmed})
	}
	return nil
}

// checkCardCount checks that a Binder has no more cards than two decks supply,
// which is also what keeps every pile within its capacity. Where cards can be gained, it checks just that.
func (g *Game) checkCardCount(b *binder, cards *piles) error {
	if g.cards.scripts.Adds {
		return cards.checkCapacity()
	}
	main := len(cards.hand) + len(cards.deck) + b.trapped().Count()
	fusions := len(cards.fusions)
	count := func(card cardset.ID) {
		if g.def(card).Kind == FusionCard {
			fusions++
		} else {
			main++
		}
	}
	for _, card := range cards.dust {
		count(card)
	}
	for _, card := range slices.Concat(cards.gone, cards.away) {
		count(card)
	}
	for _, place := range b.occupied.List() {
		if c := &b.field[place]; !c.marks.has(created | borrowed) {
			count(c.card)
		}
	}
	switch {
	case main > maxDeck:
		return referee.Impossible("SHARD-9.1", "a Binder has at most %d main-deck cards in all zones, not %d",
			maxDeck, main)
	case fusions > maxFusionDeck:
		return referee.Impossible("SHARD-9.3", "a Binder has at most %d Fusion creatures in all zones, not %d",
			maxFusionDeck, fusions)
	}
	return nil
}

func (cards *piles) checkCapacity() error {
	return mistake.First(
		mistake.Most("hand", len(cards.hand), zones.PileCapacity),
		mistake.Most("deck", len(cards.deck), zones.PileCapacity),
		mistake.Most("dust", len(cards.dust), zones.PileCapacity),
		mistake.Most("fusion_deck", len(cards.fusions), zones.PileCapacity),
		mistake.Most("gone", len(cards.gone), zones.PileCapacity),
	)
}

var errStep = errors.New("the duel cannot have reached this step; leave \"pending\" out of a position that you edit")

func (g *Game) loadSteps(steps []Step) error {
	for i, from := range steps {
		if from.Kind == stepNames.String(resolving) {
			if err := g.loadTask(from); err != nil {
				return mistake.At(err, i, "task")
			}
			continue
		}
		s := step{player: from.Player, place: uint8(from.Place - 1), target: uint8(from.Target - 1)}
		if err := stepNames.Unmarshal(&s.kind, []byte(from.Kind)); err != nil {
			return mistake.At(err, i, "kind")
		}
		if !s.hasCreature() {
			s.place = 0
		}
		if !s.isAttack() {
			s.target = 0
		} else if from.Target == 0 {
			s.target = direct
		}
		isTask := s.kind == resolving || from.Task.Card != ""
		if isTask || s.player > core.South || !g.reachable(s) || s.kind == fusing && !g.loadFusion(from) {
			return mistake.At(errStep, i)
		}
		g.pending.push(s)
		if saved := g.saveStep(s); saved.Place != from.Place || saved.Target != from.Target {
			return mistake.At(errStep, i)
		}
	}
	if !g.awaitTasks() {
		return errStep
	}
	if g.pending.size > 0 && (g.ref.Over() || !g.waits(g.pending.top())) {
		return errStep
	}
	return nil
}

// reachable reports whether play could have put a step on top of those loaded.
func (g *Game) reachable(s step) bool {
	below := g.pending.steps[:g.pending.size]
	present := g.binders[s.player].occupied.Has(s.place)
	switch s.kind {
	case fusing:
		return len(below) == 0 && g.mayBuild(s.player)
	case discarding:
		return len(below) == 0 && s.player == g.active && g.phase == EndPhase
	case fighting:
		return len(below) == 0 && s.player == g.active && g.phase == BattlePhase && present &&
			g.binders[s.player].field[s.place].stance == AttackPosition &&
			(s.target == direct || g.binders[s.player.Opponent()].occupied.Has(s.target))
	case attackWindow:
		s.kind = fighting
		return len(below) == 1 && below[0] == s
	}
	return present && g.binders[s.player].field[s.place].stance != FaceDown &&
		!slices.Contains(below, s) && (len(below) == 0 || below[0].hasCreature() || below[0].kind == discarding) // by a trigger
}

func (g *Game) loadFusion(from Step) bool {
	b, names := &g.binders[from.Player], g.ref.Names
	g.fusion = fusion{spell: names.Find(from.Spell), creature: names.Find(from.Creature)}
	spell := g.def(g.fusion.spell)
	if !b.hand.Has(g.fusion.spell) || !b.fusionDeck.Has(g.fusion.creature) || !spell.fuses() {
		return false
	}
	a := g.assignPicked()
	picked := zones.Pile{}
	for i, name := range from.Picked {
		card := names.Find(name)
		picked.Push(card)
		inDust := b.claims(card)+picked.Count(card) <= b.dust.Count(card)
		if !g.assign(&a, card) || g.materialsFrom() == HandOrField && !inDust {
			return false
		}
		g.fusion.picked[i] = card
	}
	return g.checkCompletion(b, g.materialsFrom(), a, target{}).Allowed()
}
