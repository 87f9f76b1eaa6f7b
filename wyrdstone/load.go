package wyrdstone

import (
	"cmp"
	"errors"
	"slices"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/engine/ability"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/fieldcheck"
	"github.com/duelrules/duelrules/internal/engine/question"
	"github.com/duelrules/duelrules/internal/engine/referee"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/engine/zones"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
)

// Load builds a game at a position; nil cards mean the samples. A name that no card has
// may be a stat line, such as "4/10", which stands for a plain creature. An error names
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
	if isOpen {
		g.ref.Unknown.Expect()
	}
	err = mistake.First(
		g.loadTurn(&at),
		mistake.At(g.loadSide(core.North, &at.North), "north"),
		mistake.At(g.loadSide(core.South, &at.South), "south"),
	)
	if err != nil {
		return nil, mistake.At(err, "position")
	}
	return g, nil
}

// loadTurn is the first step of loading a new battle.
func (g *Game) loadTurn(at *Position) error {
	if err := g.ref.Resume(at.Active, at.Outcome, at.Chance, at.Actions); err != nil {
		return err
	}
	at.Turn = cmp.Or(at.Turn, 1)
	g.turn = int32(at.Turn)
	g.active = at.Active
	g.roundEnding = at.RoundEnding
	g.runeUsed = at.RuneUsed
	g.clock = int32(at.Clock)
	switch {
	case at.Turn > lastTurn || at.Turn == lastTurn && g.options.WrathFirst && !g.ref.Over():
		return referee.ImpossibleAt("turn", "WYRD-8.3", "the battle is drawn before a mage can act on turn %d", at.Turn)
	case at.RoundEnding && !g.options.CountRounds:
		return referee.ImpossibleAt("round_ending", "WYRD-R3", "there are rounds only with the option count_rounds")
	case at.Clock >= turnSeconds && !g.ref.Over():
		return referee.ImpossibleAt("clock", "WYRD-3.5", "the turn's time has run out at %d seconds", turnSeconds)
	}
	return mistake.First(mistake.Range("turn", at.Turn, 1, lastTurn), mistake.Range("clock", at.Clock, 0, turnSeconds))
}

var (
	scrollZone = referee.Zone[Kind]{
		Rule:   "WYRD-1.4",
		Name:   "a deck of scrolls",
		Kinds:  []Kind{CreatureCard, SpellCard},
		Size:   maxDeck,
		Hidden: true,
	}
	laneZone     = referee.Zone[Kind]{Rule: "WYRD-3.2", Name: "a lane", Kinds: []Kind{CreatureCard, TokenCard}}
	skillZone    = referee.Zone[Kind]{Rule: "WYRD-1.7", Name: "the skills", Kinds: []Kind{SkillCard}}
	artifactZone = referee.Zone[Kind]{Rule: "WYRD-1.7", Name: "the artifacts", Kinds: []Kind{ArtifactCard}}
	tavernZone   = referee.Zone[Kind]{Rule: "WYRD-1.7", Name: "the tavern effects", Kinds: []Kind{TavernCard}}
)

var runeKinds = []Kind{RuneCard}

func beltZone(options Options) referee.Zone[Kind] {
	if options.lenient {
		options.BeltSize = maxBelt
	}
	return referee.Zone[Kind]{
		Rule:    "WYRD-R17",
		Name:    "a belt",
		Kinds:   runeKinds,
		Size:    options.BeltSize,
		Hidden:  true,
		StandIn: unknown.Reserve,
	}
}

func (g *Game) loadSide(p core.Player, from *Mage) error {
	var room cardRoom
	cards, err := g.findCards(&room, from)
	if err != nil {
		return err
	}
	return g.loadMage(p, from, &cards)
}

// mageCards are the lists of a mage of a position.
type mageCards struct{ scrolls, skills, artifacts, belt, played []cardset.ID }

// cardRoom holds them, most often without an allocation.
type cardRoom struct {
	scrolls, played         [maxDeck]cardset.ID
	skills, artifacts, belt [maxBelt]cardset.ID
}

// loadout returns a copy of the lists that a battle keeps, which share one allocation.
func (c *mageCards) loadout() *loadout {
	all := slices.Concat(c.scrolls, c.skills, c.artifacts)
	skills := len(c.scrolls)
	artifacts := skills + len(c.skills)
	return &loadout{scrolls: all[:skills], skills: all[skills:artifacts], artifacts: all[artifacts:], equipment: all[skills:]}
}

func (g *Game) findCards(room *cardRoom, from *Mage) (mageCards, error) {
	find, playedZone := g.finder(), scrollZone
	playedZone.Hidden = false
	cards := mageCards{
		scrolls:   find.Append(room.scrolls[:0], "scrolls", from.Scrolls, scrollZone),
		skills:    find.Append(room.skills[:0], "skills", from.Skills, skillZone),
		artifacts: find.Append(room.artifacts[:0], "artifacts", from.Artifacts, artifactZone),
		belt:      find.Append(room.belt[:0], "belt", from.Belt, beltZone(g.options)),
		played:    find.Append(room.played[:0], "played", from.Played, playedZone),
	}
	return cards, find.Err()
}

// loadMage takes the lists from cards, and the rest from the position.
func (g *Game) loadMage(p core.Player, from *Mage, cards *mageCards) error {
	m := &g.mages[p]
	m.loadout = cards.loadout()
	g.abilities.Equip(p, m.equipment)
	copy(m.belt[:], cards.belt)
	m.health = int32(from.Health.Or(startingHealth))
	m.energy = from.Energy.counters()
	return mistake.First(
		g.checkDifferent(m.scrolls),
		m.loadPlayed(cards.played),
		mistake.Most("skills", len(from.Skills), limit.Loadout),
		mistake.Most("artifacts", len(from.Artifacts), limit.Loadout),
		g.checkVitals(from),
		g.loadTemporary(p, onMage, from.Effects),
		g.abilities.LoadLasting(ability.PlayerRef(p), from.Lasting),
		g.abilities.LoadThisTurn(p, &from.ThisTurn),
		mistake.At(g.loadLanes(p, from.Lanes), "lanes"),
	)
}

func (g *Game) checkDifferent(scrolls []cardset.ID) error {
	var seen zones.Seen
	for i := range scrolls {
		if seen.Repeats(scrolls, i) && !g.options.lenient && !g.ref.Names.IsStandIn(scrolls[i]) {
			return referee.ImpossibleAt("scrolls", "WYRD-R11", "the scrolls of a deck are all different")
		}
	}
	return nil
}

func (m *mage) loadPlayed(played []cardset.ID) error {
	for i, card := range played {
		place := slices.Index(m.scrolls, card)
		if place < 0 {
			return mistake.At(referee.Impossible("WYRD-1.6", "a played scroll is still among the mage's scrolls"),
				"played", i)
		}
		m.played.add(place)
	}
	return nil
}

func (g *Game) checkVitals(m *Mage) error {
	health := m.Health.Or(startingHealth)
	energy := m.Energy.list()
	least := 0
	if g.options.HealthBelowZero {
		least = -limit.Sum
	}
	switch {
	case health < 0 && !g.options.HealthBelowZero, health <= 0 && !g.ref.Over():
		return referee.ImpossibleAt("health", "WYRD-8.1", "a mage loses at 0 health, so play cannot go on at %d",
			health)
	case slices.Min(energy[:]) < 0:
		return referee.ImpossibleAt("energy", "WYRD-R9", "energy stops at 0, so it cannot be %d", slices.Min(energy[:]))
	}
	return mistake.First(
		mistake.Range("health", health, least, limit.Sum),
		mistake.At(m.Energy.check(limit.Sum), "energy"),
	)
}

func (g *Game) loadLanes(p core.Player, lanes []Creature) error {
	if len(lanes) > g.options.Lanes {
		return referee.Impossible("WYRD-R2", "a side has %d lanes, not %d", g.options.Lanes, len(lanes))
	}
	for lane := range lanes {
		from := &lanes[lane]
		isMarked := from.Arrived || len(from.Effects)+len(from.Lasting) > 0
		if from.Card == "" && from.Wounds == 0 && from.AttackChange == 0 && !isMarked {
			continue
		}
		if err := g.loadCreature(p, lane, from); err != nil {
			return mistake.At(err, lane)
		}
	}
	return nil
}

func (g *Game) loadCreature(p core.Player, lane int, from *Creature) error {
	find := g.finder()
	c := g.place(p, lane, find.One("card", from.Card, laneZone))
	c.wounds = int32(from.Wounds)
	c.attackChange = int32(from.AttackChange)
	if m := &g.mages[p]; from.Arrived {
		m.arrived = m.arrived.With(uint8(lane))
	}
	var dead error
	if d := g.def(c.card); from.Wounds >= d.Health {
		dead = referee.ImpossibleAt("wounds", "WYRD-R6", "%s has %d health, and dies of %d wounds",
			d.Name, d.Health, from.Wounds)
	}
	return mistake.First(
		find.Err(),
		dead,
		mistake.Range("wounds", from.Wounds, 0, limit.Stat),
		mistake.Range("attack_change", from.AttackChange, -limit.Sum, limit.Sum),
		g.loadTemporary(p, lane, from.Effects),
		g.abilities.LoadLasting(c.ref(p, lane), from.Lasting),
	)
}

func (g *Game) loadTemporary(p core.Player, lane int, effects []Temporary) error {
	for i, from := range effects {
		t := temporary{side: p, lane: int8(lane), amount: int32(from.Amount), turns: int32(from.Turns)}
		err := mistake.At(temporaryNames.Unmarshal(&t.kind, []byte(from.Kind)), "kind")
		leastAmount, leastTurns := -limit.Stat, 0
		if t.kind == poisoned {
			leastAmount, leastTurns = 1, 1
		} else if lane == onMage {
			err = errors.New("only a poison can be on a mage")
		}
		err = mistake.First(
			err,
			fieldcheck.Number("amount", "a stun", from.Amount, t.kind != stunned, leastAmount),
			mistake.Range("turns", from.Turns, leastTurns, limit.Stat),
		)
		g.temporary = append(g.temporary, t)
		if err != nil {
			return mistake.At(err, "effects", i)
		}
	}
	return mistake.Most("effects", len(g.temporary), limit.Lasting)
}
